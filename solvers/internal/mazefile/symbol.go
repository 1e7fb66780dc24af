package mazefile

import (
	"strings"
	"unicode/utf8"

	"dogleg/solvers/internal/say"
)

// A role is what a symbol stands for.
type role uint8

const (
	undecided role = iota
	wall
	open
	start
	goal
)

// A symbol is the text of a cell; a blank cell's is empty.
type symbol struct {
	text  string
	count int
	first int // the first cell that holds it
	role  role
}

func (s symbol) isMark() bool { return s.role >= start }

func (s symbol) weight() byte {
	switch {
	case s.role == wall:
		return 0
	case s.role == open && isWeight(s.text):
		return s.text[0] - '0'
	}
	return 1
}

func (s symbol) name() string {
	if s.text == "" {
		return "blank"
	}
	return say.Quote(s.text)
}

// isWeight leaves out 1, which is as often wall.
func isWeight(text string) bool { return len(text) == 1 && '2' <= text[0] && text[0] <= '9' }

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isNumber(text string) bool { return text != "" && strings.TrimFunc(text, isDigit) == "" }

func oneOf(set, text string) bool {
	r, size := utf8.DecodeRuneInString(text)
	return size > 0 && size == len(text) && strings.ContainsRune(set, r)
}

// markOf gives the end that a symbol usually marks.
func markOf(text string) role {
	switch {
	case oneOf("SAPsap🐭🐁🚶🏃🤖🟢", text):
		return start
	case oneOf("EGBDFegbdf$🧀🏁🚩🎯🚪🔴", text):
		return goal
	case len(text) > 2 && roleWords(text) >= start:
		return roleWords(text)
	}
	return undecided
}

// roleWords gives the meaning of a lower-case word in a legend, a header or a cell.
func roleWords(word string) role {
	switch strings.TrimSuffix(word, "s") {
	case "wall", "blocked", "obstacle":
		return wall
	case "open", "path", "floor", "free", "empty", "passage", "corridor", "walkable":
		return open
	case "start", "starting", "origin", "begin", "entrance", "entry", "source":
		return start
	case "goal", "end", "ending", "exit", "finish", "target", "destination":
		return goal
	}
	return undecided
}

// How much a symbol looks like a wall. Only pale and dark count as a custom to go by.
const (
	pale = iota
	palish
	neutral
	darkish
	dark
)

func shadeOf(text string) int {
	r, _ := utf8.DecodeRuneInString(text)
	switch {
	case text == "" || oneOf(".·_,░□◻▫⬜・", text) || roleWords(text) == open:
		return pale
	case oneOf("0Oo-FfPp", text) || text == "false":
		return palish
	case oneOf("1+▒", text) || text == "true":
		return darkish
	case oneOf("#Xx*%@WwHB=|■◼▪⬛🧱🌲🌳", text) || text == "-1" || isBox(r) || '▀' <= r && r <= '▓' || roleWords(text) == wall:
		return dark
	}
	return neutral
}

func isBox(r rune) bool { return '─' <= r && r <= '╿' }

// isWide tells the emoji and East Asian characters that take two columns.
func isWide(r rune) bool { return r >= 0x1f000 || 0x2b1b <= r && r <= 0xd7a3 }

// isSilent tells what changes the look of the character before it, and takes no column.
func isSilent(r rune) bool { return r == 0xfe0f || r == 0xfe0e || 0x1f3fb <= r && r <= 0x1f3ff }

// tidy gives the symbol in a table's cell, without its quotes and in one spelling.
func tidy(cell string) string {
	if len(cell) == 1 && cell > " " {
		return cell
	}
	cell = strings.TrimSpace(strings.TrimRightFunc(cell, isSilent))
	if n := len(cell); n >= 2 && cell[0] == cell[n-1] && (cell[0] == '"' || cell[0] == '\'') {
		cell = strings.TrimSpace(cell[1 : n-1])
	}
	if at := strings.IndexAny(cell, ".eE"); at > 0 && isNumber(strings.TrimPrefix(cell[:at], "-")) && strings.Trim(cell[at:], ".0eE+") == "" {
		return cell[:at]
	}
	if utf8.RuneCountInString(cell) > 1 {
		return strings.ToLower(cell)
	}
	return strings.Map(narrowed, cell)
}

// narrowed gives the ASCII twin of a full-width character.
func narrowed(r rune) rune {
	if '！' <= r && r <= '～' {
		return r - '！' + '!'
	}
	return r
}

// isSymbol tells whether a tidy cell could be a maze's, or the number of a row or column.
func isSymbol(text string) bool {
	return utf8.RuneCountInString(text) <= 1 || text == "-1" || len(text) <= 4 && isNumber(text) ||
		text == "true" || text == "false" || roleWords(text) != undecided
}
