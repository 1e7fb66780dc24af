package mazefile

import (
	"slices"
	"strings"
	"unicode/utf8"

	"dogleg/solvers/internal/textfile"
)

// A pattern is what the rows of a drawing have in common.
type pattern struct {
	width   int
	symbols map[string]bool
}

func usualRow(rows []line, split splitter) pattern {
	p := pattern{symbols: map[string]bool{}}
	stride := 1 + len(rows)/64 | 1
	votes := map[int]int{}
	for i := 0; i < len(rows); i += stride {
		if width := measure(rows[i].text, split).to; !isRule(rows[i].text) {
			if votes[width] += min(width, 8); votes[width] >= votes[p.width] {
				p.width = width
			}
		}
	}
	for i := 0; i < len(rows); i += stride {
		cells := firstCells(rows[i].text, split)
		// An edge row may be a header of the same width, so it has a say only in a very short drawing.
		inner := len(rows) < 4 || i > 0 && i < len(rows)-1
		if e := measure(rows[i].text, split); e.to == p.width && !isFurniture(rows[i].text, split) && (inner || !isNumbers(rows[i].text)) {
			for _, cell := range cells[min(e.from, len(cells)):min(e.to, len(cells))] {
				p.symbols[cell] = true
			}
		}
	}
	return p
}

// strangers counts a row's filled cells, and those among them that other rows do not lead one to expect.
func (p pattern) strangers(cells []string) (strange, filled int) {
	for _, cell := range cells {
		if cell != "" {
			filled++
			if !p.symbols[cell] && cell != "#" && markOf(cell) == undecided {
				strange++
			}
		}
	}
	return strange, filled
}

// resembles tells a row with a slip in it from a title, so that the slip is reported and the row not lost.
func (p pattern) resembles(text string, split splitter) bool {
	cells, known := firstCells(text, split), 0
	for _, cell := range cells {
		if cell != "" && p.symbols[cell] {
			known++
		}
	}
	strange, _ := p.strangers(cells)
	return known > 0 && known >= 3*strange && measure(text, split).to == p.width
}

// hiddenIn tells whether a line of prose starts or ends with a whole row of characters.
func (p pattern) hiddenIn(text string) bool {
	usual := func(r rune) bool { return r != ' ' && p.symbols[string(r)] }
	head, tail := len(text)-len(strings.TrimLeftFunc(text, usual)), len(strings.TrimRightFunc(text, usual))
	starts, ends := utf8.RuneCountInString(text[:head]) == p.width, utf8.RuneCountInString(text[tail:]) == p.width
	return p.width >= 5 && starts != ends && textfile.IsProse(text)
}

// excludes tells whether a line at the drawing's edge is something else. inner is its neighbour.
func (p pattern) excludes(text, inner string, split splitter) bool {
	cells, e := firstCells(text, split), measure(text, split)
	strange, filled := p.strangers(cells)
	trimmed := strings.TrimSpace(text)
	switch {
	case filled == 0 || isRuler(cells) || statesEnd(text, cells):
		return true
	case isRule(text):
		return strange > 0 && !strings.HasPrefix(strings.TrimSpace(inner), "|") || e.to > p.width || e.to < p.width && inner == ""
	case isNumbers(text):
		gapped := e.filled < e.to-e.from
		return e.to != p.width && (strange > 0 || !p.symbols[""]) || gapped && !p.symbols[""] || 2*strange > filled && !p.weighted() && len(cells) < 8 && gapped
	case strings.TrimSpace(inner) == "" && !p.symbols[""] && e.to > p.width+1 && strings.Trim(trimmed, "#*") == "":
		return true // the foot of a banner
	case trimmed == "#":
		return !p.symbols[""] && p.width > 2
	}
	return e.to != p.width && 2*strange >= filled || strange == filled && strings.ContainsAny(trimmed, "`\"'")
}

func (p pattern) weighted() bool {
	for text := range p.symbols {
		if isWeight(text) {
			return true
		}
	}
	return false
}

// statesEnd tells a line such as "S 1 1" above a picture.
func statesEnd(text string, cells []string) bool {
	words := strings.Fields(textfile.Head(text, glance))
	return len(cells) > 3 && len(words) == 3 && markOf(words[0]) != undecided && isNumber(words[1]) && isNumber(words[2]) && len(words[1])+len(words[2]) < 5 &&
		strings.Count(strings.TrimSpace(text), " ") == 2
}

// withinBorder narrows rows to a closed border, if a few lines of other widths lie outside one.
func (p pattern) withinBorder(rows []line, split splitter) (top, bottom int) {
	full := func(l line) bool { return measure(l.text, split).to == p.width }
	top, bottom = slices.IndexFunc(rows, full), len(rows)
	for bottom > 0 && !full(rows[bottom-1]) {
		bottom--
	}
	if top < 0 || bottom-top < 3 || top > 4 || len(rows)-bottom > 4 || bottom-top == len(rows) || !closed(rows[top:bottom], split) {
		return 0, len(rows)
	}
	if p.goesOn(rows, top-1, -1, split) || p.goesOn(rows, bottom, 1, split) {
		return 0, len(rows) // It is a ring inside a maze without a border.
	}
	if top > 0 && atDoor(rows[top-1], rows[top], split) {
		top--
	}
	if bottom < len(rows) && atDoor(rows[bottom], rows[bottom-1], split) {
		bottom++
	}
	return top, bottom
}

// goesOn tells whether the lines from one outwards, up to a blank line, hold walls or a mark that the rest lacks.
func (p pattern) goesOn(rows []line, from, step int, split splitter) bool {
	for i := from; 0 <= i && i < len(rows) && rows[i].text != ""; i += step {
		cells := firstCells(rows[i].text, split)
		walls := 0
		for _, cell := range cells {
			if end := markOf(cell); end != undecided && !p.marks(end) {
				return true
			} else if end == undecided && cell != "" && p.symbols[cell] {
				walls++
			}
		}
		if walls > 1 || walls == 1 && cells[0] == "" {
			return true
		}
	}
	return false
}

func (p pattern) marks(end role) bool {
	for text := range p.symbols {
		if markOf(text) == end {
			return true
		}
	}
	return false
}

// closed tells rows that have one symbol all round them, but for a door or two.
func closed(rows []line, split splitter) bool {
	e, corner, gaps := measure(rows[0].text, split), "", 0
	for y, row := range rows {
		if !row.blank() && measure(row.text, split).from < e.from {
			return false
		}
		x := 0
		split(row.text, func(cell string, _ int) {
			if y == 0 && x == e.from {
				corner = cell
			}
			if edge := y == 0 || y == len(rows)-1 || x == e.from || x == e.to-1; edge && e.from <= x && x < e.to && cell != corner {
				gaps++
			}
			x++
		})
		if x < e.to && !row.blank() {
			gaps++
		}
	}
	return e.filled >= 3 && shadeOf(corner) != pale && gaps <= 2 && len(rows) > gaps+1
}

// atDoor tells a line that holds just a mark, outside a gap in the border.
func atDoor(outer, border line, split splitter) bool {
	e, cells, wall := measure(outer.text, split), firstCells(outer.text, split), firstCells(border.text, split)
	return e.filled == 1 && e.from < min(len(cells), len(wall)) && markOf(cells[e.from]) != undecided && shadeOf(wall[e.from]) == pale
}
