package knight

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"dogleg/solvers/board"
	"dogleg/solvers/internal/say"
	"dogleg/solvers/internal/textfile"
)

// Facts are what a file says in words.
type Facts struct {
	Size    board.Size // a side that is not stated is 0
	Returns bool       // the route ends on its start
	Skipped int        // lines of other text
	// Lists holds squares under the headings start, treasures, walls and route, or under none.
	Lists map[string][]Listed

	heading   string
	sizeAt    word
	blankEdge bool
}

// A Listed square knows where it was written.
type Listed struct {
	board.Square
	line, column int32
}

// Errorf names that place.
func (s Listed) Errorf(format string, args ...any) error {
	return textfile.Errorf(int(s.line), int(s.column), format, args...)
}

const filler = "filler"

var headings = func() map[string]string {
	table := map[string]string{}
	for _, words := range []string{
		"size board", "width cols columns files", "height rows ranks", "start starts starting knight from begin",
		"treasures treasure targets target goals goal gold", "walls wall obstacles obstacle blocked", "route prefix moves path visited",
		"return closed", "no false off open", "free empty",
		filler + " the is are at on and to none yes true square squares position quest tour",
	} {
		for word := range strings.FieldsSeq(words) {
			table[word], _, _ = strings.Cut(words, " ")
		}
	}
	return table
}()

// wordsOf gives the first few runs of letters and digits before any comment.
func wordsOf(l textfile.Line, most int) (found []word) {
	text, _, _ := strings.Cut(l.Text, "#")
	text, _, _ = strings.Cut(text, "//")
	if strings.Trim(text, "0123456789-/:. ") == "" && strings.ContainsAny(text, "-/:.") {
		return nil // a date or a time
	}
	start, column := -1, l.Indent
	for i, r := range text + " " {
		column++
		if inWord := !isApart(r) && !strings.ContainsRune("`*&?!", r); inWord && start < 0 {
			if len(found) == most {
				break
			}
			start, found = i, append(found, word{"", l.Number, column})
		} else if !inWord && start >= 0 {
			found[len(found)-1].text, start = text[start:i], -1
		}
	}
	return found
}

// cutSize reads "6x5", "6 x 5" or "6 by 5", and gives how many words that takes.
func cutSize(words []word) (files, ranks, taken int) {
	var text string
	for i, w := range words[:min(len(words), 3)] {
		text += strings.Replace(strings.Replace(strings.ToLower(w.text), "×", "x", 1), "by", "x", 1) + " "
		if a, b, _ := strings.Cut(text, "x"); isDigits(strings.TrimSpace(a)) && isDigits(strings.TrimSpace(b)) {
			return number(strings.TrimSpace(a)), number(strings.TrimSpace(b)), i + 1
		}
	}
	return 0, 0, 0
}

func number(digits string) int {
	n, _ := strconv.ParseInt(digits, 10, 32) // too large gives the largest, which is past every limit
	return int(n)
}

// sides reads a line that is a size and nothing else.
func sides(words []word) (files, ranks int, ok bool) {
	files, ranks, taken := cutSize(words)
	if len(words) == 2 && isDigits(words[0].text) && isDigits(words[1].text) {
		files, ranks, taken = number(words[0].text), number(words[1].text), 2
	}
	return files, ranks, taken == len(words) && files > 1 && ranks > 1
}

func squareOf(w word) (board.Square, error) { return board.ParseSquare(withoutPiece(w.text)) }

func namesSquare(l textfile.Line) bool {
	return slices.ContainsFunc(wordsOf(l, 100), func(w word) bool {
		s, err := squareOf(w)
		return err == nil && s.File < 26 // not a title's HW2
	})
}

// isCode spots a title such as "HW2" or "Lab3 quest", which would be a square far from the next.
func isCode(words []word) bool {
	if len(words) == 0 || len(words) > 2 || len(words) == 2 && headings[strings.ToLower(words[1].text)] != filler {
		return false
	}
	s, err := squareOf(words[0])
	return err == nil && s.File >= 2*26
}

// strangerIn gives the first word that states nothing, or −1.
func strangerIn(words []word) int {
	for i := 0; i < len(words); i++ {
		if s, err := squareOf(words[i]); err == nil && s.File < 26*26*26 || headings[strings.ToLower(words[i].text)] != "" {
			continue
		}
		if _, _, taken := cutSize(words[i:]); taken > 0 {
			i += taken - 1
		} else if !isDigits(words[i].text) {
			return i
		}
	}
	return -1
}

// readLists reads a file without a drawing. It may have titles above and remarks below.
func (f Format) readLists(lines []textfile.Line) (Facts, error) {
	facts := Facts{Lists: map[string][]Listed{}}
	var passed error // a remark, which is a fault if more squares follow
	for i, l := range lines {
		words := wordsOf(l, f.MaxSide*f.MaxSide+1)
		at := strangerIn(words)
		if at < 0 && len(facts.Lists) == 0 && facts.Size.Files == 0 && isCode(words) && slices.ContainsFunc(lines[i+1:min(i+4, len(lines))], namesSquare) {
			facts.Skipped++
			continue
		} else if at < 0 {
			if passed != nil && namesSquare(l) {
				return facts, passed
			}
			if err := facts.take(f, words, len(facts.Lists) > 0); err != nil {
				return facts, err
			}
			continue
		}
		_, err := board.ParseSquare(words[at].text)
		err = words[at].errorf("%w", err)
		if begun := len(facts.Lists) > 0; namesSquare(l) || begun && strings.ContainsAny(l.Text, "0123456789") {
			return facts, err
		} else if facts.Skipped++; begun {
			passed = cmp.Or(passed, err)
		}
	}
	if len(facts.Lists) == 0 {
		return facts, textfile.Errorf(1, 1, "no board here: list squares such as a8 c7, or draw rows with %s", f.Help)
	}
	return facts, nil
}

// readNotes reads the text round a drawing, where only squares under a heading count.
func (f Format) readNotes(lines []textfile.Line) (Facts, error) {
	facts := Facts{Lists: map[string][]Listed{}}
	for _, l := range lines {
		words := wordsOf(l, f.MaxSide*f.MaxSide+1)
		if facts.heading = ""; strangerIn(words) >= 0 {
			facts.Skipped++
		} else if err := facts.take(f, words, false); err != nil {
			return facts, err
		}
	}
	delete(facts.Lists, "")
	return facts, nil
}

// take reads a line in which every word has a meaning. In a list, a number must have one too.
func (facts *Facts) take(f Format, words []word, listing bool) error {
	if files, ranks, ok := sides(words); ok && len(facts.Lists) == 0 {
		return facts.setSize(f, words[0], files, ranks)
	}
	if len(words) == 2 && strings.Contains(" start treasures walls ", " "+headings[strings.ToLower(words[1].text)]+" ") {
		words[0], words[1] = words[1], words[0] // as in "c4 wall"
	}
	setting := "" // the heading that a number or a no belongs to
	for i := 0; i < len(words); i++ {
		w, err := words[i], error(nil)
		heading, n := headings[strings.ToLower(w.text)], number(w.text)
		s, notSquare := squareOf(w)
		files, ranks, taken := 0, 0, 0
		if unicode.IsDigit(rune(w.text[0])) {
			files, ranks, taken = cutSize(words[i:])
		}
		switch {
		case taken > 0:
			err, i = facts.setSize(f, w, files, ranks), i+taken-1
		case notSquare == nil:
			err, setting = facts.add(f, Listed{s, int32(w.line), int32(w.column)}), ""
		case heading == filler || heading == "free":
		case heading == "no":
			facts.Returns = facts.Returns && setting != "return"
		case heading == "return":
			setting, facts.Returns = heading, i == 0 || headings[strings.ToLower(words[i-1].text)] != "no"
		case heading == "size" || heading == "width" || heading == "height":
			setting = heading
		case heading != "":
			if setting != "return" || heading != "start" { // as in "return to the start"
				facts.heading, setting = heading, ""
			}
		case setting == "return":
			facts.Returns = n != 0
		case setting == "size" && len(words) == 2 && strings.EqualFold(words[0].text, "board") && w.column == words[0].column+len("board "):
			// "Board 2" is a title.
		case setting == "size":
			err, setting = facts.setSize(f, w, n, n), "height"
		case setting == "width":
			err = facts.setSize(f, w, n, facts.Size.Ranks)
		case setting == "height":
			err = facts.setSize(f, w, facts.Size.Files, n)
		case listing && !numbersSquare(words, i):
			err = w.errorf("%w", notSquare)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// numbersSquare tells "3. e4" from a rank whose file was forgotten.
func numbersSquare(words []word, i int) bool {
	return i+1 < len(words) && !isDigits(words[i+1].text) && (i == 0 || i >= 2 && isDigits(words[i-2].text))
}

func (facts *Facts) setSize(f Format, at word, files, ranks int) error {
	if max(files, ranks) > f.MaxSide+2*f.Border {
		return at.errorf("this size is past the limit of %s a side", say.Number(f.MaxSide))
	}
	facts.Size, facts.sizeAt = board.Size{Files: files, Ranks: ranks}, at
	return nil
}

func (facts *Facts) add(f Format, s Listed) error {
	list := facts.Lists[facts.heading]
	switch {
	case int(max(s.File, s.Rank)) >= f.MaxSide:
		return s.Errorf("%s is past the limit of %s a side", s.Square, say.Number(f.MaxSide))
	case facts.heading == "start" && len(list) > 0:
		return s.Errorf("a second start; the first is %s", list[0].Square)
	case len(list) > f.MaxSide*f.MaxSide:
		return s.Errorf("past the limit of %s", say.Count(len(list)-1, "square"))
	}
	if facts.Lists[facts.heading] = append(list, s); facts.heading == "start" {
		facts.heading = ""
	}
	return nil
}

// Reach is the least board that holds every listed square, and a chessboard.
func (facts *Facts) Reach() board.Size {
	size := board.Size{Files: 8, Ranks: 8}
	for _, list := range facts.Lists {
		for _, s := range list {
			size = board.Size{Files: max(size.Files, int(s.File)+1), Ranks: max(size.Ranks, int(s.Rank)+1)}
		}
	}
	return size
}

// Squares gives those under some headings, which must be on the board, and where each is written.
func (facts *Facts) Squares(size board.Size, headings ...string) (squares []board.Square, places []Listed, err error) {
	for _, heading := range headings {
		places = append(places, facts.Lists[heading]...)
	}
	for _, s := range places {
		if !size.Holds(s.Square) {
			return nil, nil, s.Errorf("%s is off the %s board", s.Square, size)
		}
		squares = append(squares, s.Square)
	}
	return squares, places, nil
}

// Remarks words what a note on the reading should end with.
func (facts *Facts) Remarks() (text string) {
	if facts.Returns {
		text = " The file asks to end on the start."
	}
	if facts.blankEdge {
		text += " Empty rows at the top or bottom count as squares."
	}
	if facts.Skipped > 0 {
		text += " Passed over " + say.Count(facts.Skipped, "line") + " of text."
	}
	return text
}
