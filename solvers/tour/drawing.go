package tour

import (
	"errors"
	"slices"

	"dogleg/solvers/board"
	"dogleg/solvers/internal/say"
	"dogleg/solvers/internal/textfile"
)

// A drawing is the rows of a board in a file, from the top, all of one length.
type drawing struct{ rows []row }

type row struct {
	line   int
	cells  []cell
	dashes bool // it is a rule, unless it has the length of a row
}

type cell struct{ value, column int32 }

var errNoDrawing = errors.New("no drawing")

// findDrawing reads the rows between any titles, rules and file letters above and any notes below.
func findDrawing(lines []string) (*drawing, error) {
	const mostRows = maxSide + 2*border + 2 // with rank numbers on both sides
	d, lettered := &drawing{}, false
	var unread error // the last line passed over, should it turn out to be a row after all
	for i, line := range lines {
		words := splitRow(line, true)
		if isRule(line) || len(words) == 0 {
			continue
		}
		if isFileLetters(words) {
			lettered = true
			continue
		}
		if len(words) > mostRows || len(d.rows) == mostRows {
			return nil, textfile.Errorf(i+1, 1, "the board is past the limit of %s a side", say.Number(maxSide))
		}
		cells, bad, known := readCells(words)
		if bad == nil {
			if unread != nil {
				return nil, unread
			}
			d.rows = append(d.rows, row{i + 1, cells, onlyDashes(line) && len(words) > 1})
			continue
		}
		err := textfile.Errorf(i+1, int(bad.column), "cannot read %s: write a move number, 0 or . for a free square, # or -1 for a wall, or N for the knight", say.Quote(bad.text))
		if looksLikeRow := 2*known > len(words) && len(words) > 2; looksLikeRow && !beginsWithSquare(line) {
			return nil, err
		}
		if len(d.rows) > 0 && unread == nil {
			unread = err
		}
	}
	plain := slices.IndexFunc(d.rows, func(r row) bool { return !r.dashes })
	if plain < 0 {
		return nil, errNoDrawing
	}
	width := len(d.rows[plain].cells)
	d.rows = slices.DeleteFunc(d.rows, func(r row) bool { return r.dashes && len(r.cells) != width })
	return d, d.tidy(lettered)
}

// tidy takes away what surrounds the squares, and checks that the rest is a rectangle.
func (d *drawing) tidy(lettered bool) error {
	d.trimEmptyCells()
	d.dropSizeLine()
	if len(d.rows) > 1 && countsColumns(d.rows[0].cells) {
		d.rows = d.rows[1:]
	}
	for range 2 {
		d.dropRankNumbers(lettered)
		for _, r := range d.rows {
			slices.Reverse(r.cells)
		}
	}
	width := len(d.rows[0].cells)
	if len(d.rows) > 2 && len(d.rows[1].cells) == len(d.rows[2].cells) {
		width = len(d.rows[1].cells)
	}
	for _, r := range d.rows {
		if len(r.cells) != width {
			column := r.cells[min(width, len(r.cells)-1)].column
			return textfile.Errorf(r.line, int(column), "this row has %s, but others have %s", say.Count(len(r.cells), "square"), say.Number(width))
		}
	}
	d.each(func(_ board.Square, c *cell) {
		if c.value == emptyCell {
			c.value = freeCell
		}
	})
	return nil
}

// trimEmptyCells drops a spreadsheet's empty margins, if the board writes its free squares out.
// Where it does not, an empty cell is a free square.
func (d *drawing) trimEmptyCells() {
	zeros, _ := d.find(0)
	dots, _ := d.find(freeCell)
	filled := func(c cell) bool { return c.value != emptyCell }
	rows, margin := []row(nil), maxSide
	for _, r := range d.rows {
		if first := slices.IndexFunc(r.cells, filled); first >= 0 {
			for !filled(r.cells[len(r.cells)-1]) {
				r.cells = r.cells[:len(r.cells)-1]
			}
			rows, margin = append(rows, r), min(margin, first)
		}
	}
	if zeros < 2 && dots == 0 {
		return
	}
	for i := range rows {
		rows[i].cells = rows[i].cells[margin:]
	}
	d.rows = rows
}

// dropSizeLine drops a first line such as "5" or "5 6" that gives the size of what follows.
func (d *drawing) dropSizeLine() {
	if first := d.rows[0].cells; len(d.rows) > 1 && len(first) <= 2 && len(d.rows[1].cells) > 2 {
		ranks, files := int32(len(d.rows)-1), int32(len(d.rows[1].cells))
		a, b := first[0].value, first[len(first)-1].value
		if a == ranks && b == files || a == files && b == ranks || a == ranks-2*border && b == files-2*border {
			d.rows = d.rows[1:]
		}
	}
}

// countsColumns spots a heading such as 1 2 3 4, perhaps after an empty corner.
func countsColumns(cells []cell) bool {
	if cells[0].value == emptyCell {
		cells = cells[1:]
	}
	for i, c := range cells {
		if c.value != cells[0].value+int32(i) || c.value < 0 {
			return false
		}
	}
	return len(cells) > 2
}

// dropRankNumbers drops a first column that counts the rows. Move numbers never do that: squares
// that touch are not a knight's move apart.
func (d *drawing) dropRankNumbers(lettered bool) {
	down, up := true, true
	for i, r := range d.rows {
		down = down && len(r.cells) > 1 && int(r.cells[0].value) == len(d.rows)-i
		up = up && len(r.cells) > 1 && (int(r.cells[0].value) == i+1 || len(d.rows) > 2 && int(r.cells[0].value) == i) &&
			r.cells[0].value == d.rows[0].cells[0].value+int32(i)
	}
	if (down || up) && (len(d.rows) > 1 || lettered) {
		for i := range d.rows {
			d.rows[i].cells = d.rows[i].cells[1:]
		}
	}
}

// trimBorder takes away up to two layers of −1, if they go all round.
func (d *drawing) trimBorder() bool {
	low, high := board.Square{File: maxSide, Rank: maxSide}, board.Square{File: -1, Rank: -1}
	d.each(func(s board.Square, c *cell) {
		if c.value != minusOneCell {
			low, high = board.Square{File: min(low.File, s.File), Rank: min(low.Rank, s.Rank)}, board.Square{File: max(high.File, s.File), Rank: max(high.Rank, s.Rank)}
		}
	})
	files, ranks := len(d.rows[0].cells), len(d.rows)
	left, right := min(border, int(low.File)), min(border, files-1-int(high.File))
	below, above := min(border, int(low.Rank)), min(border, ranks-1-int(high.Rank))
	if high.File < 0 || min(left, right, below, above) == 0 || d.isZeroAmongMinusOnes() {
		return false
	}
	d.rows = d.rows[above : ranks-below]
	for i := range d.rows {
		d.rows[i].cells = d.rows[i].cells[left : files-right]
	}
	return true
}

// isZeroAmongMinusOnes spots a tour just begun, numbered from 0, whose free squares are −1: they are
// then no border. It has too few numbers to fill the inside of one.
func (d *drawing) isZeroAmongMinusOnes() bool {
	minus, _ := d.find(minusOneCell)
	blanks, _ := d.find(freeCell)
	inside := (len(d.rows) - 2*border) * (len(d.rows[0].cells) - 2*border)
	return blanks == 0 && d.countsFromZero() && len(d.rows)*len(d.rows[0].cells)-minus != inside
}

func (d *drawing) each(visit func(board.Square, *cell)) {
	for i, r := range d.rows {
		for file := range r.cells {
			visit(board.Square{File: int32(file), Rank: int32(len(d.rows) - 1 - i)}, &r.cells[file])
		}
	}
}

// find counts the cells with a value, and gives the last.
func (d *drawing) find(value int32) (count int, last board.Square) {
	d.each(func(s board.Square, c *cell) {
		if c.value == value {
			count, last = count+1, s
		}
	})
	return count, last
}

func (d *drawing) errorAt(s board.Square, format string, args ...any) error {
	r := d.rows[len(d.rows)-1-int(s.Rank)]
	return textfile.Errorf(r.line, int(r.cells[s.File].column), format, args...)
}
