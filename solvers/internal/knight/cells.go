package knight

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"dogleg/solvers/board"
	"dogleg/solvers/internal/textfile"
)

// What a cell of a drawing holds, if not a number from 0 up. While a file is read, a mark is its
// character negated.
const (
	MinusOne = -1 - iota
	Wall
	Knight
	Free
	Treasure
	blank // nothing between two separators
	unreadable
)

// The marks, in lower case. What x, o and * mean depends on their company.
const (
	freeMarks     = ".·•-_□⬜"
	wallMarks     = "#w█■▓⬛🧱"
	knightMarks   = "nks@♘♞🐴🐎"
	treasureMarks = "t$◆♦★⭐💎💰"
	looseMarks    = "x×o*"

	separators = ",;\t|"
	brackets   = "[]{}()\"':"
)

// A Cell is one square of a drawing.
type Cell struct{ Value, column int32 }

// A word is a piece of a line, with where it stands.
type word struct {
	text         string
	line, column int
}

func (w word) errorf(format string, args ...any) error {
	return textfile.Errorf(w.line, w.column, format, args...)
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// isDate spots 2024-03-05 and 5/3/2024.
func isDate(text string) bool {
	parts := strings.FieldsFunc(textfile.Head(text, 20), func(r rune) bool { return r == '-' || r == '/' || r == '.' })
	return len(parts) > 1 && len(text) <= 10 && isDigits(strings.Join(parts, "")) &&
		slices.ContainsFunc(parts, func(part string) bool { return len(part) == 4 && "2010" < part && part < "2100" })
}

// plain gives a line with one kind of bar, and without a quotation's > or a remark to its right.
func plain(text string) string {
	text = strings.Map(func(r rune) rune {
		switch r {
		case '│', '┃', '║':
			return '|'
		case '\ufe0f': // asks for an emoji's coloured form
			return -1
		}
		return r
	}, text)
	if strings.HasPrefix(text, ">") {
		text = " " + text[1:]
	}
	for _, remark := range []string{" <", " ←", " //"} {
		text, _, _ = strings.Cut(text, remark)
	}
	// In [x][ ][N] the brackets are the sides of squares.
	if from, to := strings.IndexByte(text, '['), strings.LastIndexByte(text, ']'); strings.Contains(text, "][") && from < to-1 {
		text = text[:from] + "|" + strings.ReplaceAll(text[from+1:to], "][", "| ") + "|" + text[to+1:]
	}
	return text
}

// split parts a line at separators and spaces, up to a few more words than a row can have. Two
// separators in a row stand for a blank cell.
func (f Format) split(l textfile.Line) (words []word) {
	start, column, filled := -1, l.Indent, false
	for i, r := range l.Text + " " {
		column++
		apart := strings.ContainsRune(separators, r)
		if len(words) > 2*f.MaxSide {
			break
		} else if !apart && !unicode.IsSpace(r) && !strings.ContainsRune(brackets, r) {
			if start < 0 {
				start, words = i, append(words, word{"", l.Number, column})
			}
			continue
		}
		if start >= 0 {
			words[len(words)-1].text, start, filled = l.Text[start:i], -1, true
		}
		if apart {
			if !filled && (r != '|' || strings.TrimSpace(l.Text[:i]) != "") {
				words = append(words, word{"", l.Number, column})
			}
			filled = false
		}
	}
	if end := strings.TrimRight(l.Text, " "); !strings.ContainsAny(end, "]})") && strings.TrimRight(end, ",;\t") != end {
		words = append(words, word{"", l.Number, column})
	}
	return words
}

// spread splits a row that is one run of marks, as in "..#.N", with or without rank numbers beside it.
// It also gives the run.
func (r *reader) spread(words []word) (cells []word, run string) {
	at := -1
	for i, w := range words {
		zeros := isDigits(w.text) && (len(w.text) > 2 || w.text == "00" && !r.Numbered) && (w.text[0] == '0' || strings.Contains(w.text, "00") && len(words) == 1)
		if r.value(w.text, len(words) > 1) == unreadable || zeros && (len(words) == 1 || !r.Numbered) {
			at = i
		}
	}
	if at < 0 || at > 1 || len(words) > at+2 || at == 1 && r.value(words[0].text, true) == unreadable {
		return words, ""
	}
	w, known := words[at], 0
	for _, c := range w.text {
		if last := len(cells) - 1; last > 2*r.MaxSide {
			break
		} else if !r.Numbered && last >= 0 && unicode.IsDigit(c) && isDigits(cells[last].text) && cells[last].text != "0" && len(cells[last].text) < 3 {
			cells[last].text += string(c) // a rank's number
		} else {
			cells = append(cells, word{string(c), w.line, w.column})
		}
		if w.column++; r.value(string(c), false) != unreadable {
			known++
		}
	}
	if _, err := board.ParseSquare(w.text); err == nil || 2*known <= len(cells) {
		return words, ""
	}
	return slices.Concat(words[:at], cells, words[at+1:]), w.text
}

// value reads a cell. Where it is spaced from others, a mark may be doubled to be as wide as a number.
func (r *reader) value(text string, spaced bool) int32 {
	text = strings.ToLower(text)
	switch c, size := utf8.DecodeRuneInString(text); {
	case text == "":
		return blank
	case text == "none" || text == "null" || text == "nan":
		return -'.'
	case '0' <= c && c <= '9':
	case size == len(text) || spaced && r.Numbered && text[size:] == text[:size]:
		if r.legend[c] != 0 || strings.ContainsRune(freeMarks+wallMarks+knightMarks+looseMarks, c) || !r.Numbered && strings.ContainsRune(treasureMarks, c) {
			return -c
		}
	}
	// Numerical programs save whole numbers as 1.0 or 1.0e+00.
	n, err := strconv.ParseFloat(strings.Replace(strings.Replace(text, "−", "-", 1), "–", "-", 1), 64)
	if err != nil || n < MinusOne || n > 1<<30 || n != math.Trunc(n) {
		return unreadable
	}
	return int32(n)
}

// isRule spots a line drawn between rows, such as +---+---+. Dashes alone may be free squares instead.
func isRule(text string) bool {
	return !onlyDashes(text) && strings.Trim(text, " \t+-=_|:─━═┌┐└┘├┤┬┴┼╔╗╚╝┏┓┗┛") == "" &&
		(strings.ContainsAny(text, "+=─━═") || strings.Contains(text, "---") || strings.Contains(text, "|--") || strings.Contains(text, ":-") || strings.Contains(text, "___"))
}

func onlyDashes(text string) bool { return strings.Trim(strings.TrimSpace(text), "-_") == "" }

// headingOf gives a line's words, or the characters of its only word, without blanks.
func headingOf(words []word) (names []string) {
	for _, w := range words {
		if w.text != "" {
			names = append(names, strings.ToLower(w.text))
		}
	}
	if len(names) == 1 && len(names[0]) <= 26 {
		return strings.Split(names[0], "")
	}
	return names
}

// namesFiles spots the labels a b c…, or …c b a from Black's side.
func namesFiles(names []string) (found, backwards bool) {
	backwards = len(names) > 1 && names[0] != "a"
	for i, name := range names {
		if backwards {
			i = len(names) - 1 - i
		}
		if name+"1" != (board.Square{File: int32(i)}).String() {
			return false, false
		}
	}
	return len(names) > 0, backwards
}

// countsColumns spots a heading such as 1 2 3 4. Move numbers never run so: squares that touch are not
// a knight's move apart.
func countsColumns(names []string) bool {
	first := 0
	if len(names) > 0 && names[0] == "1" {
		first = 1
	}
	for i, name := range names {
		if name != strconv.Itoa(first+i) {
			return false
		}
	}
	return len(names) > 2
}
