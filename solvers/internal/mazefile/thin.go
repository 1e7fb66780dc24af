package mazefile

import (
	"slices"
	"strings"
	"unicode/utf8"

	"dogleg/solvers/internal/say"
	"dogleg/solvers/internal/textfile"
)

const thinForm = "thin walls"

// The characters of a drawing with thin walls.
const (
	acrossStrokes = "-_=─━═—–"
	downStrokes   = "|│┃║¦!"
	postStrokes   = "+oO.*·•#:"
	traces        = ".*·•<>^v←↑→↓" // a way that was pencilled in, or an arrow at a door
	// Box characters with an arm that goes that way.
	armsRight = "─━═┌┏╔╭└┗╚╰├┣╠┬┳╦┴┻╩┼╋╬╶╺╒╓╘╙╞╟╤╥╧╨╪╫"
	armsDown  = "│┃║┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬╷╻╒╓╕╖╞╟╡╢╤╥╪╫"
)

func isAcross(r rune) bool {
	return r == '-' || r > '<' && r != '|' && strings.ContainsRune(acrossStrokes, r)
}
func isDown(r rune) bool { return r != ' ' && strings.ContainsRune(downStrokes, r) }
func isMark(r rune) bool { return (r >= 'A' || r == '$') && r != '|' && markOf(string(r)) != undecided }

// A plan is a drawing whose walls are lines between rooms.
type plan struct {
	rows    []line
	post    rune  // what stands where walls meet, besides box characters
	floors  bool  // walls across are underscores, on the same line as the room above them
	columns []int // where walls run down
	levels  []int // the rows where walls run across
}

// readThin reads rooms with thin walls, or gives nil.
func readThin(lines []line) (*sheet, error) {
	from, to := heaviestRun(lines, func(text string) bool { return !textfile.IsProse(text) || strings.ContainsAny(text, "|│") })
	top, bottom := from, to
	for top < bottom && !isWallLine(lines[top].text, lines[min(top+1, bottom-1)].text) {
		top++
	}
	for top < bottom && !isWallLine(lines[bottom-1].text, lines[max(bottom-2, top)].text) {
		bottom--
	}
	if bottom-top < 2 || 2*(bottom-top) < to-from-8 {
		return nil, nil
	}
	p := plan{rows: slices.Clone(lines[top:bottom])}
	if !p.survey() {
		return nil, nil
	}
	s, err := newSheet(2*len(p.columns)-1, 2*len(p.levels)-1, thinForm, p.rows)
	if err != nil {
		return nil, err
	}
	s.thin, s.fixed, s.notes = true, true, readNotes(lines[:top], lines[bottom:])
	if err := p.draw(s, lines[max(from, top-1):top], lines[bottom:min(to, bottom+1)]); err != nil {
		return nil, err
	}
	return s, nil
}

// isWallLine tells a line that can be the top or the bottom of a plan. inner is its neighbour.
func isWallLine(text, inner string) bool {
	if !strings.ContainsAny(text, acrossStrokes) || textfile.IsProse(text) {
		return false
	}
	return !isRule(text) || strings.ContainsAny(inner, downStrokes)
}

// characters gives a row by columns.
func characters(text string, into []rune) []rune {
	into = into[:0]
	byCharacter(text, func(cell string, _ int) {
		r, _ := utf8.DecodeRuneInString(cell)
		if cell == "" {
			r = ' '
		}
		if into = append(into, r); isWide(r) {
			into = append(into, ' ')
		}
	})
	return into
}

func (p *plan) isPost(r rune) bool { return r == p.post || isBox(r) && !isAcross(r) && !isDown(r) }

// block gives the block that a column or a row falls in: even on a wall's line, and odd between two.
func block(walls []int, at int) int {
	i, on := slices.BinarySearch(walls, at)
	if on {
		return 2 * i
	}
	return max(0, min(2*i-1, 2*len(walls)-2))
}

// draw turns the plan into blocks. A mark may also stand on the line above or below it.
func (p *plan) draw(s *sheet, above, below []line) error {
	marks := map[int]place{}
	s.where = func(x, y int) place { return marks[y*s.width+x] }
	for y := 0; y < s.height; y += 2 {
		for x := 0; x < s.width; x += 2 {
			s.set(x, y, "#")
		}
	}
	var row []rune
	for y, l := range p.rows {
		row = characters(l.text, row)
		if err := p.drawWalls(s, y, row); err != nil {
			return err
		}
	}
	for i, l := range slices.Concat(above, p.rows, below) {
		y := i - len(above)
		outside := y < 0 || y >= len(p.rows)
		if outside && utf8.RuneCountInString(strings.Trim(l.text, " \t"+traces)) != 1 {
			continue
		}
		for x, r := range characters(l.text, row) {
			if !isMark(r) {
				continue
			}
			bx, by := block(p.columns, x), block(p.levels, y)
			if p.floors && by > 0 && by%2 == 0 && !outside {
				by--
				p.coverFloor(s, bx, by, l.at(x))
			}
			if s.symbols[s.at(bx, by)].text != "" && (outside || bx%2 == by%2 || x < p.columns[0] || x > p.columns[len(p.columns)-1]) {
				return l.at(x).errorf("%s is on a wall, or shares a room with another mark", say.Quote(string(r)))
			}
			s.set(bx, by, string(r))
			marks[by*s.width+bx] = l.at(x)
		}
	}
	s.tally()
	for id := range s.symbols {
		s.symbols[id].role = max(open, markOf(s.symbols[id].text))
	}
	s.symbols[s.find("#")].role = wall
	return nil
}

// coverFloor settles the underscore that a mark may have replaced.
func (p *plan) coverFloor(s *sheet, bx, by int, at place) {
	switch {
	case bx%2 == 0 || p.columns[1]-p.columns[0] > 2:
	case by == s.height-2:
		s.set(bx, by+1, "#")
	default:
		s.remark("the mark at %s hides its floor, which is taken to be open", at)
	}
}

func (p *plan) drawWalls(s *sheet, y int, row []rune) error {
	by := block(p.levels, y)
	compact := !p.floors && p.levels[1]-p.levels[0] == 1 // each character shows a post and its walls
	for x, r := range row {
		bx := block(p.columns, x)
		within := p.columns[0] <= x && x <= p.columns[len(p.columns)-1]
		switch {
		case r == ' ' || isMark(r):
		case compact:
			if bx%2 == 0 && bx+1 < s.width && strings.ContainsRune(armsRight, r) && (x+1 == p.columns[bx/2+1] || x+1 < len(row) && row[x+1] != ' ') {
				s.set(bx+1, by, "#")
			}
			if bx%2 == 0 && by+1 < s.height && strings.ContainsRune(armsDown, r) {
				s.set(bx, by+1, "#")
			}
		case isAcross(r) && by%2 == 0:
			// The middle decides, since stubs of wall may reach out from the posts.
			if bx%2 == 1 && (p.floors || x == (p.columns[bx/2]+p.columns[bx/2+1])/2) {
				s.set(bx, by, "#")
			}
		case isDown(r) && bx%2 == 0 && within:
			if p.floors && by > 0 {
				s.set(bx, (by-1)|1, "#")
			} else {
				s.set(bx, by, "#")
			}
		case p.isPost(r) && bx%2 == 0 && (by%2 == 0 || p.floors), strings.ContainsRune(traces, r) && r != p.post, r == p.post && by%2 == 1 && bx%2 == 1:
		case isDown(r) || isAcross(r) || p.isPost(r):
			return p.rows[y].at(x).errorf("%s is out of line with the other walls", say.Quote(string(r)))
		default:
			return p.rows[y].at(x).errorf("%s is neither wall, room nor mark here", say.Quote(string(r)))
		}
	}
	return nil
}
