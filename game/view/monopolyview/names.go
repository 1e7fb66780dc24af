package monopolyview

import (
	"strings"

	"dogleg/game/view"
	"dogleg/solvers/monopoly"
)

// A naming is the value of the names parameter.
type naming string

const (
	atlanticCity naming = "streets"
	london       naming = "london"
)

var londonNames = strings.Split("Go,Old Kent Road,Community Chest,Whitechapel Road,Income Tax,King’s Cross Station,"+
	"The Angel Islington,Chance,Euston Road,Pentonville Road,Jail,Pall Mall,Electric Company,Whitehall,Northumberland Avenue,"+
	"Marylebone Station,Bow Street,Community Chest,Marlborough Street,Vine Street,Free Parking,Strand,Chance,Fleet Street,"+
	"Trafalgar Square,Fenchurch St Station,Leicester Square,Coventry Street,Water Works,Piccadilly,Go to Jail,Regent Street,"+
	"Oxford Street,Community Chest,Bond Street,Liverpool St Station,Chance,Park Lane,Super Tax,Mayfair", ",")

func (n naming) spelt() bool { return n == atlanticCity || n == london }

func (n naming) full(q monopoly.Square) string {
	if n == london {
		return londonNames[q]
	}
	return q.Name()
}

// of names a square in a sentence.
func (n naming) of(q monopoly.Square) string {
	if n.spelt() {
		return n.full(q)
	}
	return q.String()
}

var abbreviations = strings.NewReplacer(" Avenue", "", " Railroad", " RR", " Station", "", "Community ", "", "The Angel ", "", " Road", " Rd",
	" Street", " St", " Square", " Sq", "Charles Place", "Charles", "James Place", "James", " Company", " Co")

var shortNames = func() (names [2][monopoly.Squares]string) {
	for q := range monopoly.Square(monopoly.Squares) {
		names[0][q], names[1][q] = abbreviations.Replace(q.Name()), abbreviations.Replace(londonNames[q])
		if g := q.Group(); g == monopoly.Chance || g == monopoly.Chest {
			names[0][q] += " " + q.String()[2:]
			names[1][q] = names[0][q]
		}
	}
	return names
}()

// short names a square in a label.
func (n naming) short(q monopoly.Square) string {
	switch n {
	case atlanticCity:
		return shortNames[0][q]
	case london:
		return shortNames[1][q]
	}
	return q.String()
}

// A word that is too wide for its square may be broken after one of these.
var syllables = strings.Fields("Mediter Connec Pennsyl Tennes Board Ken Vir White Penton Northum Maryle Marl Trafal Fen Leices Coven Picca Liver Isling")

// lines sets a square's name in at most two lines, or else gives its code.
func (n naming) lines(q monopoly.Square, font view.Font, width float64) []string {
	name := n.short(q)
	fits := func(lines []string) bool {
		return len(lines) <= 2 && font.Width(lines[0]) <= width && font.Width(lines[len(lines)-1]) <= width
	}
	if lines := font.Wrap(name, width); fits(lines) {
		return lines
	}
	for _, first := range syllables {
		if rest, ok := strings.CutPrefix(name, first); ok && fits([]string{first + "-", rest}) {
			return []string{first + "-", rest}
		}
	}
	return []string{q.String()}
}
