package mazefile

import (
	"slices"
	"strings"

	"dogleg/solvers/internal/say"
	"dogleg/solvers/internal/textfile"
)

// readLiteral reads a list of lists or a list of strings, or gives nil.
func readLiteral(lines []line) (*sheet, error) {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.text
	}
	list, found := textfile.FindList(texts, maxSide)
	if !found {
		return nil, nil
	}
	above, rows, below := linesOf(list.Above), linesOf(list.Rows), linesOf(list.Below)
	if list.Strings {
		return readDrawing(slices.Concat(asNotes(above), rows, asNotes(below)))
	}
	if len(rows) > maxSide {
		return nil, rows[0].at(0).errorf("this list has more rows than the limit of %s", say.Number(maxSide))
	}
	split := splitter(bySpaces)
	if strings.Contains(rows[0].text, ",") {
		split = bySeparator(',')
	}
	if !allSymbols(rows[0].text, split) {
		return nil, nil
	}
	s, err := drawing{rows, above, below, split}.sheet("list items")
	if err != nil {
		return nil, err
	}
	if s.width == 2 && s.height > 2 && s.weighted() {
		return nil, rows[0].at(0).errorf("this looks like a list of cells, not of rows: draw the maze, one row to a list")
	}
	s.notes.rowsFirst, s.notes.bare, s.margins = true, nil, margins{}
	return s, nil
}

func linesOf(pieces []textfile.Line) []line {
	lines := make([]line, len(pieces))
	for i, l := range pieces {
		lines[i] = line{l.Number, l.Indent, l.Text}
	}
	return lines
}

// asNotes keeps the lines that cannot be taken for rows.
func asNotes(lines []line) []line {
	return slices.DeleteFunc(lines, func(l line) bool { return !textfile.IsProse(l.text) })
}
