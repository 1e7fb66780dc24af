package mazefile

import (
	"strings"
	"unicode/utf8"

	"dogleg/solvers/internal/textfile"
)

const (
	wideSpace = '\u3000'
	glance    = 400 // the bytes of a line that tell what kind it is
)

// A splitter calls cell with each symbol of a row, and the number of characters before it.
type splitter func(text string, cell func(symbol string, offset int))

// byCharacter makes each character a cell. A tab reaches the next multiple of eight.
func byCharacter(text string, cell func(string, int)) {
	offset, x := 0, 0
	for i, r := range text {
		switch {
		case r == '\t':
			for ; x%8 != 7; x++ {
				cell("", offset)
			}
			cell("", offset)
		case r == ' ' || r == wideSpace:
			cell("", offset)
		case isSilent(r):
			x--
		case narrowed(r) != r:
			cell(string(narrowed(r)), offset)
		default:
			cell(text[i:i+utf8.RuneLen(r)], offset)
		}
		offset++
		x++
	}
}

// bySeparator cuts a row of a spreadsheet.
func bySeparator(separator rune) splitter {
	return func(text string, cell func(string, int)) {
		from, fromOffset, offset := 0, 0, 0
		for i, r := range text {
			offset++
			if r == separator {
				cell(tidy(text[from:i]), fromOffset)
				from, fromOffset = i+1, offset
			}
		}
		cell(tidy(text[from:]), fromOffset)
	}
}

// bySpaces cuts at each run of spaces, other than one in quotes.
func bySpaces(text string, cell func(string, int)) {
	offset := 0
	for text != "" {
		size := 0
		for size < len(text) && text[size] != ' ' && text[size] != '\t' {
			size++
		}
		if size == 1 && len(text) > 2 && text[2] == text[0] && (strings.HasPrefix(text, "' '") || strings.HasPrefix(text, `" "`)) {
			size = 3
		}
		if size > 0 {
			cell(tidy(text[:size]), offset)
		}
		size = max(size, 1)
		offset += utf8.RuneCountInString(text[:size])
		text = text[size:]
	}
}

// inChunks calls chunk with each group of characters that fills so many columns, after an indent.
func inChunks(text string, indent, columns int, chunk func(parts []string, offset int)) {
	parts := make([]string, 0, columns)
	filled, from := -indent%columns, 0
	byCharacter(text, func(part string, offset int) {
		if filled < 0 {
			filled++
			return
		}
		r, _ := utf8.DecodeRuneInString(part)
		if isWide(r) && len(parts) > 0 {
			chunk(parts, from)
			parts, filled = parts[:0], 0
		}
		if len(parts) == 0 {
			from = offset
		}
		if parts = append(parts, part); isWide(r) {
			filled++
		}
		if filled++; filled >= columns {
			chunk(parts, from)
			parts, filled = parts[:0], 0
		}
	})
	if len(parts) > 0 {
		chunk(append(parts, make([]string, columns-filled)...), from)
	}
}

// merge gives the one symbol that a chunk such as "##", "# " or "S." draws, and whether blanks pad it.
func merge(parts []string) (text string, padded, ok bool) {
	if len(parts) == 2 && parts[0] == "[" && parts[1] == "]" {
		return "[]", false, true
	}
	for _, part := range parts {
		if text == "" || part != text && markOf(part) != undecided {
			text = part
		}
	}
	for _, part := range parts {
		if part != text && part != "" && (markOf(text) == undecided || shadeOf(part) != pale) {
			return text, false, false
		}
		padded = padded || part != text
	}
	return text, padded, !padded || parts[0] == text || markOf(text) != undecided
}

func byChunk(indent, columns int) splitter {
	return func(text string, cell func(string, int)) {
		inChunks(text, indent, columns, func(parts []string, offset int) {
			symbol, _, _ := merge(parts)
			cell(symbol, offset)
		})
	}
}

// An extent says which of a row's cells hold something.
type extent struct {
	from, to int // from the first that is not blank to just past the last
	cells    int
	filled   int
}

func measure(text string, split splitter) extent {
	var e extent
	split(text, func(symbol string, _ int) {
		e.cells++
		if symbol != "" {
			if e.filled++; e.filled == 1 {
				e.from = e.cells - 1
			}
			e.to = e.cells
		}
	})
	return e
}

// firstCells gives the start of a row: enough to judge it by.
func firstCells(text string, split splitter) []string {
	cells := make([]string, 0, min(len(text), glance)/2+1)
	split(textfile.Head(text, glance), func(symbol string, _ int) { cells = append(cells, symbol) })
	if len(text) > glance && len(cells) > 0 {
		return cells[:len(cells)-1]
	}
	return cells
}
