package mazefile

import (
	"fmt"
	"slices"
	"strings"

	"dogleg/solvers/internal/say"
)

const (
	maxSymbols = 64
	blank      = 0 // the symbol of a space, an empty cell, or a cell past the end of its line
)

// A sheet is a maze as a rectangle of symbols, with blank margins cut off.
type sheet struct {
	width, height int
	cells         []byte // indexes into symbols
	symbols       []symbol
	where         func(x, y int) place
	margins       margins
	short         place // the end of the first row that is shorter than the others
	gapped        bool  // some blank lies between two other cells of its row
	notes         notes

	form    string // what the rectangle is made of: "characters"
	lines   [2]int // the first and last that it takes
	thin    bool
	fixed   bool   // the form has set the roles
	reason  string // why the walls are the walls
	remarks []string
}

// margins count the blank cells that the file has on each side.
type margins struct{ left, top, right, bottom int }

func newSheet(width, height int, form string, rows []line) (*sheet, error) {
	if err := checkLimit(rows[0].at(0), width, height); err != nil {
		return nil, err
	}
	return &sheet{width: width, height: height, cells: make([]byte, width*height), symbols: []symbol{{}},
		form: form, lines: [2]int{rows[0].number, rows[len(rows)-1].number}}, nil
}

// find gives a symbol's index, or −1.
func (s *sheet) find(text string) int {
	for id := range s.symbols {
		if s.symbols[id].text == text {
			return id
		}
	}
	return -1
}

// set fills a cell, and reports false when there are too many symbols for a maze.
func (s *sheet) set(x, y int, text string) bool {
	id := s.find(text)
	if id < 0 {
		if id = len(s.symbols); id == maxSymbols {
			return false
		}
		s.symbols = append(s.symbols, symbol{text: text})
	}
	s.cells[y*s.width+x] = byte(id)
	return true
}

func (s *sheet) tally() {
	for id := range s.symbols {
		s.symbols[id].count = 0
	}
	for i, id := range s.cells {
		sym := &s.symbols[id]
		if sym.count++; sym.count == 1 {
			sym.first = i
		}
	}
}

func (s *sheet) at(x, y int) byte { return s.cells[y*s.width+x] }

func (s *sheet) place(i int) place { return s.where(i%s.width, i/s.width) }

func (s *sheet) remark(format string, args ...any) {
	s.remarks = append(s.remarks, fmt.Sprintf(format, args...))
}

// sheet cuts the drawing into cells.
func (d drawing) sheet(form string) (*sheet, error) {
	rows, extents := d.measuredRows()
	left, right, shortest := maxBytes, 0, maxBytes
	for _, e := range extents {
		if e.filled > 0 {
			left, right, shortest = min(left, e.from), max(right, e.to), min(shortest, e.cells)
		}
	}
	if right == 0 {
		return nil, errNoMaze
	}
	s, err := newSheet(right-left, len(rows), form, rows)
	if err != nil {
		return nil, err
	}
	s.where = func(x, y int) place { return placeOf(rows[y], d.split, left+x) }
	s.margins = margins{left, d.blankRows(d.above, -1, right), max(0, shortest-right), d.blankRows(d.below, 1, right)}
	for y, row := range rows {
		x := -left
		d.split(row.text, func(text string, offset int) {
			if text != "" && !s.set(x, y, text) && err == nil {
				err = row.at(offset).errorf("there are more than %d different symbols, which is too many for a maze", maxSymbols-1)
			}
			x++
		})
		e := extents[y]
		s.gapped = s.gapped || e.filled < e.to-e.from
		if e.cells < right && s.short.line == 0 {
			s.short = s.where(s.width, y)
		}
	}
	if err != nil {
		return nil, err
	}
	s.tally()
	s.notes = readNotes(d.above, d.below)
	return s, s.checkOneMaze(rows)
}

// measuredRows leaves out blank lines, unless they can be rows of blank cells.
func (d drawing) measuredRows() (rows []line, extents []extent) {
	all := make([]extent, len(d.rows))
	blanks, ragged, gapped := 0, false, false
	for i, row := range d.rows {
		e := measure(row.text, d.split)
		if all[i] = e; e.filled == 0 {
			blanks++
			continue
		}
		ragged, gapped = ragged || e.cells != all[0].cells, gapped || e.filled < e.to-e.from || e.from != all[0].from || e.to != all[0].to
	}
	sided := !slices.ContainsFunc(all, func(e extent) bool { return e.filled > 0 && (e.from != all[0].from || e.to != all[0].to) })
	framed := sided && all[0].filled >= all[0].to-all[0].from-1 && all[0].filled > 2
	doubleSpaced := blanks > 1 && 2*blanks+1 >= len(all)
	for i, e := range all {
		whole := e.cells >= all[0].cells
		if e.filled > 0 || gapped && !framed && (whole || ragged && !doubleSpaced) && d.terrains() < 2 {
			rows, extents = append(rows, d.rows[i]), append(extents, e)
		}
	}
	return rows, extents
}

// blankRows counts the lines next to the drawing that are blank and as wide as it is.
func (d drawing) blankRows(lines []line, step, width int) int {
	n, i := 0, 0
	if step < 0 {
		i = len(lines) - 1
	}
	for ; 0 <= i && i < len(lines); i += step {
		if e := measure(lines[i].text, d.split); e.filled > 0 || e.cells < width || lines[i].text == "" {
			break
		}
		n++
	}
	return n
}

// placeOf gives the place of a row's x-th cell, or of its end.
func placeOf(row line, split splitter, x int) place {
	found := len([]rune(row.text))
	split(row.text, func(_ string, offset int) {
		if x--; x == -1 {
			found = offset
		}
	})
	return row.at(found)
}

// checkOneMaze refuses two closed mazes with blank lines between them.
func (s *sheet) checkOneMaze(rows []line) error {
	solid := func(y int) bool {
		others := 0
		for x := range s.width {
			if s.at(x, y) != s.cells[0] {
				others++
			}
		}
		return others <= 1 && s.width >= 5
	}
	for y := 3; y+2 < s.height; y++ {
		if rows[y].number > rows[y-1].number+1 && rows[1].number == rows[0].number+1 && shadeOf(s.symbols[s.cells[0]].text) != pale && solid(0) && solid(y-1) && solid(y) {
			return rows[y].at(0).errorf("a second maze starts here: keep one to a file")
		}
	}
	return nil
}

// pad puts blank cells around the sheet.
func (s *sheet) pad(m margins) {
	width, height := m.left+s.width+m.right, m.top+s.height+m.bottom
	if m == (margins{}) || max(width, height) > maxSide {
		return
	}
	cells := make([]byte, width*height)
	for y := range s.height {
		copy(cells[(m.top+y)*width+m.left:], s.cells[y*s.width:(y+1)*s.width])
	}
	where, last := s.where, s.height-1
	s.where = func(x, y int) place { return where(x-m.left, max(0, min(last, y-m.top))) }
	s.width, s.height, s.cells = width, height, cells
	s.lines = [2]int{s.lines[0] - min(m.top, s.margins.top), s.lines[1] + min(m.bottom, s.margins.bottom)}
	s.tally()
}

// account says how the file was read.
func (s *sheet) account() string {
	text := fmt.Sprintf("Read lines %d to %d as a %d×%d grid of %s", s.lines[0], s.lines[1], s.width, s.height, s.form)
	if s.form == thinForm {
		text = fmt.Sprintf("Read lines %d to %d as %d×%d rooms with thin walls, which make %d×%d blocks",
			s.lines[0], s.lines[1], s.width/2, s.height/2, s.width, s.height)
	} else {
		text += ": " + s.listed(wall) + " wall and " + s.listed(open) + " open"
	}
	if s.reason != "" {
		text += " (" + s.reason + ")"
	}
	return strings.Join(append([]string{text}, s.remarks...), "; ") + "."
}

// listed names the symbols that have a role, with their verb.
func (s *sheet) listed(r role) string {
	var names []string
	weights := r == open && s.weighted()
	for _, sym := range s.symbols {
		if sym.role == r && sym.count > 0 && !(weights && (isWeight(sym.text) || sym.text == "1")) {
			names = append(names, sym.name())
		}
	}
	if weights {
		return say.List(append(names, "digits, as weights,"), 5) + " are"
	}
	switch len(names) {
	case 0:
		return "nothing is"
	case 1:
		return names[0] + " is"
	}
	return say.List(names, 4) + " are"
}
