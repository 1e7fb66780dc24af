package quest

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"dogleg/solvers/board"
)

// The characters of a drawn board, in lower case.
const (
	emptyMarks    = "*.·•-_0□"
	treasureMarks = "x×t$o◆♦★"
	wallMarks     = "#w█■▓"
	knightMarks   = "nks@♘♞"
	allMarks      = emptyMarks + treasureMarks + wallMarks + knightMarks

	cellBreaks = "|│,;\t"
	ruleMarks  = "+=─═┌┬┐├┼┤└┴┘╔╗╚╝:"
)

// A lineSort is the part that a line plays in a drawing.
type lineSort uint8

const (
	blankLine lineSort = iota // or a ruled one
	textLine
	filesLine
	rowLine
)

func isBreak(r rune) bool { return strings.ContainsRune(cellBreaks+`"[]'`, r) }

func sortLine(line string) lineSort {
	line = strings.ToLower(line)
	bare := strings.TrimFunc(line, func(r rune) bool { return unicode.IsSpace(r) || isBreak(r) })
	switch {
	case bare == "", strings.Trim(bare, ruleMarks+"-| ") == "" && strings.ContainsAny(bare, ruleMarks):
		return blankLine
	case fileLabels(line) != nil:
		return filesLine
	case isSize(strings.ReplaceAll(bare, " ", "")) && !strings.Contains(bare, "0 ") && strings.Count(bare, "x") <= 1:
		return textLine
	}
	if hasWords(line) && !mostlyMarks(line) || !strings.ContainsAny(bare, allMarks) || strings.Trim(bare, "-") == "" && len(bare) > 2 {
		return textLine
	}
	return rowLine
}

// hasWords reports whether a line holds prose or the name of a square. One stray letter does not count, so
// that it can be named as a fault in its row; nor does a mark that touches a rank's number, as in "3..x3".
func hasWords(line string) bool {
	drawn := strings.ContainsAny(line, "*.#·")
	for _, w := range words(line, 0, 2*MaxSide, notAlphanumeric) {
		strange := 0
		for _, r := range w.text {
			if unicode.IsLetter(r) && !strings.ContainsRune(allMarks, r) {
				strange++
			}
		}
		letters := strings.TrimRight(w.text, "0123456789")
		numbered := letters != w.text && letters != "" && !strings.ContainsAny(letters, "0123456789")
		if strange > 1 || numbered && (strange > 0 || !drawn && w.text[len(letters)] != '0' && !startsWithDigit(line)) {
			return true
		}
	}
	return false
}

// mostlyMarks tells a row with a slip in it, which must be named, from a title, which is passed over.
func mostlyMarks(line string) bool {
	found, lead := words(line, 0, 2*MaxSide, isBreak), 0
	if len(found) == 1 {
		for _, r := range found[0].text {
			if lead--; strings.ContainsRune("*.#", r) {
				lead += 2
			}
		}
		return lead > 0
	}
	for _, w := range found {
		if isMark(w.text) {
			lead++
		} else if !startsWithDigit(w.text) {
			lead--
		}
	}
	return lead > 0
}

func isMark(text string) bool {
	return utf8.RuneCountInString(text) == 1 && strings.Contains(allMarks, strings.ToLower(text))
}

func startsWithDigit(line string) bool {
	return strings.IndexAny(strings.TrimSpace(line), "0123456789") == 0
}

// fileLabels reads a line such as "a b c d" or "hgfedcba", or gives nil.
func fileLabels(line string) (files []int32) {
	found := words(strings.ToLower(line), 0, 2*MaxSide, isBreak)
	var names []string
	for _, w := range found {
		names = append(names, w.text)
	}
	if len(names) == 1 && len(names[0]) <= 26 {
		names = strings.Split(names[0], "")
	}
	for i, name := range names {
		s, err := board.ParseSquare(name + "1")
		if err != nil || s.Rank != 0 || int(s.File) != i && int(s.File) != len(names)-1-i {
			return nil
		}
		files = append(files, s.File)
	}
	if !slices.Contains(files, 0) {
		return nil
	}
	return files
}

// A row is one line of a drawing: its squares, and the rank's number if it has one.
type row struct {
	cells []word
	label word
	end   word // just past its last square
}

// splitRow finds the squares of a row. With a break character, what lies between two is a square even if
// blank; without, every other character that is not a space is one.
func splitRow(text string, line int, breaks rune) (r row) {
	cells := marksOf(text, line)
	if breaks != 0 {
		cells = cellsOf(text, line, breaks)
	}
	isLabel := func(w word) bool { return w.text != "" && w.text[0] != '0' && strings.Trim(w.text, "0123456789") == "" }
	if len(cells) > 1 && isLabel(cells[0]) {
		r.label, cells = cells[0], cells[1:]
	}
	if last := len(cells) - 1; last > 0 && isLabel(cells[last]) && (r.label.text == "" || r.label.text == cells[last].text) {
		r.label, cells = cells[last], cells[:last]
	}
	r.cells, r.end = cells, word{"", line, 1}
	if len(cells) > 0 {
		r.end.column = cells[len(cells)-1].column + 1
	}
	return r
}

// mostCells is where the reading of an overlong row stops.
const mostCells = MaxSide + 8

// marksOf gives a line's characters one by one, but keeps a number at either end whole.
func marksOf(text string, line int) (cells []word) {
	column, number := 0, false
	for _, r := range text {
		column++
		switch digit := '0' <= r && r <= '9'; {
		case unicode.IsSpace(r) || isBreak(r):
			number = false
		case digit && number && len(cells[len(cells)-1].text) < 3:
			cells[len(cells)-1].text += string(r)
		case len(cells) == mostCells:
			return cells
		default:
			cells, number = append(cells, word{string(r), line, column}), digit && r != '0'
		}
	}
	return cells
}

func cellsOf(text string, line int, breaks rune) (cells []word) {
	column := 1
	for _, part := range strings.SplitN(text, string(breaks), mostCells) {
		indent := len(part) - len(strings.TrimLeft(part, " "))
		cells = append(cells, word{strings.Trim(part, " \t\"'"), line, column + indent})
		column += len([]rune(part)) + 1
	}
	if breaks == '|' || breaks == '│' { // these also stand at the ends
		if cells[0].text == "" {
			cells = cells[1:]
		}
		if last := len(cells) - 1; last >= 0 && cells[last].text == "" {
			cells = cells[:last]
		}
	}
	return cells
}
