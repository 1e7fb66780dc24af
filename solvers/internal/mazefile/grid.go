package mazefile

import (
	"errors"
	"slices"
	"strings"

	"dogleg/solvers/internal/say"
	"dogleg/solvers/internal/textfile"
)

// readTable reads cells with separators between them, or gives nil.
func readTable(lines []line) (*sheet, error) {
	for i, separator := range "\t;,|" {
		if separator == '|' {
			lines = slices.DeleteFunc(slices.Clone(lines), func(l line) bool {
				return strings.Contains(l.text, "--") && strings.Trim(l.text, "|-: ") == "" // under a Markdown table's head
			})
		}
		split := bySeparator(separator)
		fits := func(text string) bool { return strings.ContainsRune(text, separator) && allSymbols(text, split) }
		if !mostlyFit(lines, fits) || drawnWith(lines, separator, fits) {
			continue
		}
		d, err := findDrawing(lines, split, fits)
		if err != nil {
			return nil, err
		}
		return d.sheet("cells between " + [...]string{"tabs", "semicolons", "commas", "bars"}[i])
	}
	return readSpaced(lines)
}

// drawnWith tells a separator that is really one of a picture's characters.
func drawnWith(lines []line, separator rune, fits func(string) bool) bool {
	from, to := heaviestRun(lines, fits)
	for _, pair := range [][2]int{{from - 1, from}, {to, to - 1}} {
		if from == to || pair[0] < 0 || pair[0] == len(lines) {
			continue
		}
		outer, inner := lines[pair[0]].text, lines[pair[1]].text
		if len(outer) == len(inner) && strings.ContainsAny(outer, strings.Trim(inner, " \t")) && !textfile.IsProse(outer) && !isNumbers(outer) && !isRule(outer) {
			return true
		}
	}
	return separator == '|' && drawing{rows: lines[from:to], split: bySeparator('|')}.terrains() == 0
}

// readSpaced reads cells with spaces between them. Unless every row has as many, the spaces are cells.
func readSpaced(lines []line) (*sheet, error) {
	fits := func(text string) bool { return allSymbols(text, bySpaces) && len(firstCells(text, bySpaces)) > 1 }
	drawnInOnes := func(l line) bool { return strings.Contains(l.text, "1111") }
	if !mostlyFit(lines, fits) || slices.ContainsFunc(lines, drawnInOnes) {
		return nil, nil
	}
	d, err := findDrawing(lines, bySpaces, func(text string) bool { return fits(text) || !textfile.IsProse(text) })
	if err != nil {
		return nil, nil
	}
	width := measure(d.rows[0].text, d.split).cells
	for _, row := range d.rows {
		if !row.blank() && (!fits(row.text) || measure(row.text, d.split).cells != width) {
			return nil, nil
		}
	}
	// In a picture, the top of the border has no spaces, and what the spaces part is all wall.
	if n := len(d.above); d.terrains() < 2 || n > 0 && len(d.above[n-1].text) == len(d.rows[0].text) && !fits(d.above[n-1].text) && !textfile.IsProse(d.above[n-1].text) {
		return nil, nil
	}
	return d.sheet("cells between spaces")
}

func allSymbols(text string, split splitter) bool {
	return !slices.ContainsFunc(firstCells(text, split), func(cell string) bool { return !isSymbol(cell) })
}

// mostlyFit tells whether the lines that fit a form outweigh all others that could be a drawing.
func mostlyFit(lines []line, fits func(string) bool) bool {
	balance := 0
	for i := 0; i < len(lines); i += 1 + len(lines)/200 {
		text := lines[i].text
		if ink := len(text) - strings.Count(text, " "); fits(text) {
			balance += ink
		} else if !textfile.IsProse(text) && !isRule(text) {
			balance -= ink
		}
	}
	return balance > 0
}

// readCharacters reads a picture with one character to a cell, or two or three to make cells look square.
func readCharacters(lines []line) (*sheet, error) {
	d, err := findDrawing(lines, byCharacter, func(text string) bool { return !textfile.IsProse(text) })
	if err == errNoMaze {
		return nil, whyNoMaze(lines)
	} else if err != nil {
		return nil, err
	}
	indent := d.indent()
	for i, columns := range []int{2, 3} {
		if d.drawnInChunks(indent, columns) {
			d.split = byChunk(indent, columns)
			return d.sheet("cells " + [...]string{"two", "three"}[i] + " columns wide")
		}
	}
	return d.sheet("characters")
}

func (d drawing) indent() int {
	indent := maxBytes
	for _, row := range d.rows {
		if cells := firstCells(row.text, d.split); !row.blank() {
			indent = min(indent, max(0, slices.IndexFunc(cells, func(cell string) bool { return cell != "" })))
		}
	}
	return indent
}

// drawnInChunks tells whether every cell is so many columns wide, by more than chance.
func (d drawing) drawnInChunks(indent, columns int) bool {
	if !slices.ContainsFunc(d.rows, func(row line) bool { return measure(row.text, byChunk(indent, columns)).to > 2 }) {
		return false // so narrow a picture fits by chance
	}
	padding := map[string]bool{}
	fits, solid, narrow, changes := true, false, false, 0
	for _, row := range d.rows {
		last := ""
		inChunks(row.text, indent, columns, func(parts []string, _ int) {
			text, padded, ok := merge(parts)
			fits, narrow = fits && ok, narrow || len(parts) > 1
			if !fits || text == last && !padded && !padding[text] {
				return
			}
			if last, changes = text, changes+1; text != "" {
				was, seen := padding[text]
				fits = (!seen || was == padded) && len(padding) < maxSymbols
				padding[text], solid = padded, solid || !padded && len(parts) > 1 && markOf(text) == undecided
			}
		})
		if !fits || strings.ContainsRune(row.text, wideSpace) {
			return false
		}
	}
	top := measure(d.rows[0].text, byChunk(indent, columns))
	if !solid {
		return narrow && changes >= 3 && len(padding) > 0
	}
	bordered := top.filled >= 3 && d.terrainsIn(d.rows[:1]) <= 2 && changes >= 2*len(d.rows)-1 &&
		strings.Count(d.rows[0].text, firstCells(strings.TrimSpace(d.rows[0].text), byCharacter)[0]) >= top.filled*columns/2
	return len(d.rows) >= 3 && !d.rowsRepeat() && (bordered && d.sidesMatch() || changes >= 24)
}

// sidesMatch tells whether nearly every row starts as the first does, as inside a border that is not pale.
func (d drawing) sidesMatch() bool {
	corner := firstCells(strings.TrimSpace(d.rows[0].text), byCharacter)[0]
	others := 0
	for _, row := range d.rows {
		if !strings.HasPrefix(strings.TrimSpace(row.text), corner) {
			others++
		}
	}
	return others <= 2 && shadeOf(corner) > palish
}

// rowsRepeat tells a picture that is enlarged both ways: its wide corridors are meant.
func (d drawing) rowsRepeat() bool {
	same := 0
	for i := 1; i < len(d.rows); i++ {
		if d.rows[i].text == d.rows[i-1].text {
			same++
		}
	}
	return d.rows[0].text == d.rows[1].text && 2*(same+2) >= len(d.rows)
}

func (d drawing) terrains() int { return d.terrainsIn(d.rows[:min(len(d.rows), 50)]) }

// terrainsIn counts the symbols other than blanks and marks, up to a few.
func (d drawing) terrainsIn(rows []line) int {
	var seen []string
	for _, row := range rows {
		for _, cell := range firstCells(row.text, d.split) {
			if cell != "" && len(seen) < 4 && markOf(cell) == undecided && !slices.Contains(seen, cell) {
				seen = append(seen, cell)
			}
		}
	}
	return len(seen)
}

var errNoMaze = errors.New("no maze was found: draw one row to a line, such as #S..#E#")

// whyNoMaze names the word that keeps a table from being a maze, if there is a table.
func whyNoMaze(lines []line) error {
	l := lines[len(lines)/2]
	for _, separator := range "\t;," {
		cells := firstCells(l.text, bySeparator(separator))
		if x := slices.IndexFunc(cells, func(cell string) bool { return !isSymbol(cell) }); x >= 0 && len(cells) > 4 {
			return placeOf(l, bySeparator(separator), x).errorf("%s is neither wall, path nor mark: a table must hold the maze alone", say.Quote(cells[x]))
		}
	}
	return errNoMaze
}
