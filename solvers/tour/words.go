package tour

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"dogleg/solvers/board"
)

// What a cell of a drawing holds, if not a number from 0 up.
const (
	minusOneCell = -1 - iota
	wallCell
	knightCell
	freeCell
	emptyCell // nothing between two separators
)

const (
	freeMarks   = ".*_-·•o□"
	wallMarks   = "#x█■"
	knightMarks = "nks@♞♘"
	separators  = ",;\t|│"
	brackets    = "[]{}()\"'║"
)

// mostWords is enough to know that a row is too long.
const mostWords = 2 * maxSide

type word struct {
	text   string
	column int32
}

// splitRow parts a line at separators and spaces. With cells set, two separators in a row stand for an
// empty cell, and marks run together, as in "..#.N", are a cell each.
func splitRow(line string, cells bool) (words []word) {
	start, column, filled := -1, int32(0), false
	for i, r := range line + " " {
		column++
		apart := strings.ContainsRune(separators, r)
		if len(words) > mostWords {
			break
		} else if !apart && !unicode.IsSpace(r) && !strings.ContainsRune(brackets, r) {
			if start < 0 {
				start, words = i, append(words, word{column: column})
			}
			continue
		}
		if start >= 0 {
			words[len(words)-1].text, start, filled = line[start:i], -1, true
		}
		if apart {
			if outerBar := r == '|' || r == '│'; cells && !filled && !(outerBar && len(words) == 0 && strings.TrimSpace(line[:i]) == "") {
				words = append(words, word{"", column})
			}
			filled = false
		}
	}
	if !cells {
		return words
	}
	if end := strings.TrimRight(line, " "); !strings.ContainsAny(line, "]})") && strings.TrimRight(end, ",;\t") != end {
		words = append(words, word{"", column})
	}
	return spreadMarks(words)
}

// spreadMarks splits a row that is one run of marks, with or without rank numbers beside it.
func spreadMarks(words []word) []word {
	run := -1
	for i, w := range words {
		if _, ok := readCell(w.text); !ok || len(words) == 1 && len(w.text) > 2 && w.text[0] != '-' && strings.Contains(w.text, "00") {
			run = i
		}
	}
	if run < 0 || run > 1 || len(words) > run+2 {
		return words
	}
	var marks []word
	known := 0
	for _, r := range words[run].text {
		if len(marks) > mostWords {
			break
		}
		marks = append(marks, word{string(r), words[run].column + int32(len(marks))})
		if _, ok := readCell(string(r)); ok && !unicode.IsDigit(r) || r == '0' {
			known++
		}
	}
	if _, err := board.ParseSquare(words[run].text); err == nil || 2*known <= len(marks) {
		return words
	}
	return append(append(words[:run:run], marks...), words[run+1:]...)
}

func readCell(text string) (value int32, ok bool) {
	text = strings.ToLower(text)
	if r, size := utf8.DecodeRuneInString(text); text == "" {
		return emptyCell, true
	} else if size == len(text) || size*2 == len(text) && text[size:] == text[:size] && strings.ContainsRune(".-_#█", r) {
		for i, marks := range [...]string{wallMarks, knightMarks, freeMarks} {
			if strings.ContainsRune(marks, r) {
				return wallCell - int32(i), true
			}
		}
	}
	// Numerical programs save whole numbers as 1.0 or 1.0e+00.
	n, err := strconv.ParseFloat(strings.Replace(strings.Replace(text, "−", "-", 1), "–", "-", 1), 64)
	if err != nil || n < minusOneCell || n > 1<<30 || n != math.Trunc(n) {
		return 0, false
	}
	return int32(n), true
}

// readCells gives the first word that is no cell, if there is one, and how many are written cells.
func readCells(words []word) (cells []cell, bad *word, known int) {
	cells = make([]cell, len(words))
	for i, w := range words {
		value, ok := readCell(w.text)
		if ok && w.text != "" {
			known++
		} else if !ok && bad == nil {
			bad = &words[i]
		}
		cells[i] = cell{value, w.column}
	}
	return cells, bad, known
}

// isRule spots a line drawn between rows, such as +---+---+. Dashes alone may be free squares instead.
func isRule(line string) bool {
	return !onlyDashes(line) && strings.Trim(line, " \t+-=_|:─━═┌┐└┘├┤┬┴┼╔╗╚╝") == "" && (strings.ContainsAny(line, "+=─━═") || strings.Contains(line, "---") || strings.Contains(line, "___"))
}

func onlyDashes(line string) bool { return strings.Trim(strings.TrimSpace(line), "-_") == "" }

// isFileLetters spots the labels a b c…
func isFileLetters(words []word) bool {
	var letters strings.Builder
	for _, w := range words {
		letters.WriteString(strings.ToLower(w.text))
	}
	rest := letters.String()
	for file := int32(0); rest != ""; file++ {
		var found bool
		if rest, found = strings.CutPrefix(rest, strings.TrimSuffix(board.Square{File: file}.String(), "1")); !found {
			return false
		}
	}
	return letters.Len() > 0
}
