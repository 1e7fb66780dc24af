package mazefile

import (
	"slices"
	"strings"
	"unicode"

	"dogleg/solvers/internal/textfile"
)

// notes are what the lines around a drawing say about it.
type notes struct {
	legend        []symbol
	size          pair
	ends          [2]pair // the start, then the goal
	halves        [2]pair // one number of each, which waits for the other
	bare          []figure
	rowsFirst     bool // the form's custom, where nothing else tells the order of a pair
	width, height figure
}

// A figure is a number in a header.
type figure struct {
	value int
	at    place
}

// A pair is a size or a cell, whose order may be unknown.
type pair struct {
	a, b  int
	at    place
	order order
}

func (p pair) given() bool { return p.at.line > 0 }

type order uint8

const (
	eitherOrder order = iota
	xFirst
	yFirst
)

func (n notes) placesEnds() bool { return n.ends[0].given() || n.ends[1].given() || len(n.bare) > 2 }

func readNotes(above, below []line) notes {
	var n notes
	for _, l := range slices.Concat(above, below) {
		l.text = labelFirst(textfile.Head(l.text, 1000))
		switch {
		case isRuler(firstCells(strings.NewReplacer(",", " ", ";", " ", `"`, " ").Replace(l.text), bySpaces)) || isRuler(firstCells(l.text, byCharacter)):
		case isNumbers(l.text):
			for _, value := range numbersIn(l.text) {
				n.bare = append(n.bare, figure{value, l.at(0)})
			}
		default:
			n.readLabels(l)
			n.readLegend(l.text)
		}
	}
	if n.width.at.line > 0 && n.height.at.line > 0 {
		n.size = pair{n.width.value, n.height.value, n.width.at, xFirst}
	}
	return n
}

// labelFirst turns "1 1 // start" into "start 1 1".
func labelFirst(text string) string {
	at := strings.IndexAny(text, "#/<")
	if at < 0 || !isNumbers(text[:at]) {
		return text
	}
	for _, word := range wordsOf(text[at:]) {
		if roleWords(word) >= start || word == "size" {
			return word + " " + text[:at]
		}
	}
	return text
}

// wordsOf cuts a line into runs of letters, runs of digits and commas.
func wordsOf(text string) []string {
	var spaced strings.Builder
	last := ' '
	for _, r := range strings.ToLower(text) {
		if !unicode.IsLetter(r) && !isDigit(r) && r != ',' {
			r = ' '
		}
		if isDigit(r) != isDigit(last) || r == ',' || last == ',' {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
		last = r
	}
	return strings.Fields(spaced.String())
}

// readLabels finds "start: 1,1", "goal at row 3, column 4", "size 9x7" and "width = 9".
func (n *notes) readLabels(l line) {
	words := wordsOf(l.text)
	for i, word := range words {
		numbers, order := numbersAfter(words[i+1:])
		end := roleWords(word)
		if len(words) <= 4 && i == 0 { // as in "S 1,1"
			end = markOf(word)
		}
		if word == "from" && slices.Contains(words[i:], "to") {
			end = start
		} else if word == "to" && slices.Contains(words[:i], "from") {
			end = goal
		}
		if len(numbers) == 1 && end >= start && order != eitherOrder { // as in "start_x = 3"
			if half := &n.halves[end-start]; half.given() && half.order != order {
				n.ends[end-start] = pair{half.a, numbers[0], half.at, half.order}
			} else {
				*half = pair{numbers[0], 0, l.at(0), order}
			}
		} else if len(numbers) == 2 && end >= start {
			n.ends[end-start] = pair{numbers[0], numbers[1], l.at(0), order}
		} else if len(numbers) == 2 && (word == "size" || word == "dimensions") {
			n.size = pair{numbers[0], numbers[1], l.at(0), order}
		} else if i+1 < len(words) && isNumber(words[i+1]) {
			switch side := (figure{numbersIn(words[i+1])[0], l.at(0)}); word {
			case "width", "cols", "columns":
				n.width = side
			case "height", "rows":
				n.height = side
			}
		}
	}
}

func numbersAfter(words []string) (numbers []int, o order) {
	for _, word := range words {
		named := eitherOrder
		switch word {
		case "x", "col", "column":
			named = xFirst
		case "y", "row":
			named = yFirst
		case ",", "at", "is", "by", "cell", "pos", "position", "point":
		default:
			if !isNumber(word) {
				return numbers, o
			}
			numbers = append(numbers, numbersIn(word)[0])
		}
		if o == eitherOrder && len(numbers) == 0 {
			o = named
		}
	}
	return numbers, o
}

// readLegend finds "# = wall", "1 is a wall" and "wall: #".
func (n *notes) readLegend(text string) {
	text = strings.NewReplacer("' '", " space ", `" "`, " space ", "=", " = ", ":", " = ", "(", " ", ")", " ", ",", " , ", ";", " , ").Replace(text)
	words := slices.DeleteFunc(strings.Fields(text), func(word string) bool { return word == "a" || word == "an" || word == "the" })
	for i := 1; i+1 < len(words) && len(n.legend) < maxSymbols; i++ {
		if !slices.Contains([]string{"=", "is", "are", "means", "marks", "-", "–", "->", "→"}, words[i]) {
			continue
		}
		text, meaning := words[i-1], words[i+1]
		if legendRole(meaning) == undecided {
			if text, meaning = meaning, text; isNumber(text) && legendRole(meaning) >= start && slices.ContainsFunc(words[i+2:min(i+4, len(words))], isNumber) {
				continue // a cell, not a symbol
			}
		}
		if text = tidy(text); text == "space" || text == "spaces" || text == "blank" {
			text = ""
		}
		if r := legendRole(meaning); r != undecided {
			n.legend = append(n.legend, symbol{text: text, role: r})
		}
	}
}

func legendRole(word string) role {
	return roleWords(strings.ToLower(strings.Trim(word, `."'`)))
}
