package mazefile

import (
	"errors"
	"fmt"
	"slices"
)

var endNames = [2]string{"start", "goal"}

// stated gives the size and the ends in the header, with bare numbers taken in that order.
func (s *sheet) stated() (size pair, ends [2]pair, err error) {
	size, ends = s.notes.size, s.notes.ends
	bare := s.notes.bare
	if len(bare)%2 == 1 { // The side of a square maze, or a count of the mazes in the file.
		if n := bare[0].value; n > maxSide {
			return size, ends, checkLimit(bare[0].at, n, n)
		} else if n != s.width && n != s.height && (n > 99 || len(bare) > 1 && n != 1) {
			return size, ends, bare[0].at.errorf("these numbers are neither a whole row nor a size, a start and a goal")
		}
		bare = bare[1:]
	}
	var pairs []pair
	for ; len(bare) > 0; bare = bare[2:] {
		pairs = append(pairs, pair{a: bare[0].value, b: bare[1].value, at: bare[0].at})
	}
	if len(pairs) > 0 && (len(pairs) != 2 || s.orderOf(pairs[0]) >= 0 && pairs[0].at != pairs[1].at) {
		size, pairs = pairs[0], pairs[1:]
	}
	if len(pairs) > 2 {
		return size, ends, pairs[2].at.errorf("these numbers are neither a whole row nor a size, a start and a goal")
	}
	copy(ends[:], pairs)
	return size, ends, nil
}

// orderOf gives the order in which a pair is the sheet's size, in cells or in rooms, or −1 when it is not.
func (s *sheet) orderOf(size pair) int {
	is := func(w, h int) bool { return w == s.width && h == s.height || 2*w+1 == s.width && 2*h+1 == s.height }
	switch across, down := is(size.a, size.b), is(size.b, size.a); {
	case across && down:
		return int(eitherOrder)
	case across:
		return int(xFirst)
	case down:
		return int(yFirst)
	}
	return -1
}

// checkSize holds the drawing to its header, which catches a file that was cut short.
func (s *sheet) checkSize() error {
	size, _, err := s.stated()
	if err != nil || !size.given() || s.orderOf(size) >= 0 {
		return err
	}
	if err := checkLimit(size.at, size.a, size.b); err != nil {
		return err
	}
	if w, h := size.a, size.b; s.symbols[blank].count > 0 && s.symbols[blank].role == open && !s.fixed && s.gaps(s.terrain()[0]) > 2 {
		if h != s.height {
			w, h = h, w
		}
		if h == s.height && w == s.width+1 { // a last column of spaces, trimmed away
			s.pad(margins{right: 1})
			return nil
		}
	}
	return size.at.errorf("the header gives a size of %d by %d, but the maze is %d wide and %d high", size.a, size.b, s.width, s.height)
}

// A reckoning is one way to take a header's cells.
type reckoning struct {
	order order
	base  int
}

func (r reckoning) String() string {
	return fmt.Sprintf("%s counted from %d", [...]string{xFirst: "x,y", yFirst: "row, column"}[r.order], r.base)
}

// reckonings lists the ways to take the stated ends, the likeliest first. sure is true when the file shows the order.
func (s *sheet) reckonings(size pair, ends [2]pair) (ways []reckoning, sure bool) {
	if named := max(ends[0].order, ends[1].order); named != eitherOrder {
		return []reckoning{{named, 0}, {named, 1}}, true
	}
	first := xFirst
	if s.notes.rowsFirst {
		first = yFirst
	}
	if shown := s.orderOf(size); size.given() && size.order == eitherOrder && shown > 0 {
		first, sure = order(shown), true
	}
	second := xFirst + yFirst - first
	return []reckoning{{first, 0}, {second, 0}, {first, 1}, {second, 1}}, sure
}

// cell gives the index of a stated cell, or −1 when it is outside.
func (s *sheet) cell(p pair, r reckoning) int {
	x, y := p.a-r.base, p.b-r.base
	if r.order == yFirst {
		x, y = y, x
	}
	if s.form == thinForm {
		x, y = 2*x+1, 2*y+1
	}
	if !p.given() || x < 0 || y < 0 || x >= s.width || y >= s.height {
		return -1
	}
	return y*s.width + x
}

// underStatedEnds gives the one symbol that lies under both stated ends, however they are taken, or −1.
func (s *sheet) underStatedEnds() int {
	size, ends, _ := s.stated()
	ways, _ := s.reckonings(size, ends)
	found := -1
	for _, r := range ways {
		a, b := s.cell(ends[0], r), s.cell(ends[1], r)
		if a < 0 || b < 0 || s.cells[a] != s.cells[b] {
			continue
		}
		if found >= 0 && found != int(s.cells[a]) && (r.base == 0 || s.border(found, int(s.cells[a])) == found) {
			return -1
		}
		if found < 0 {
			found = int(s.cells[a])
		}
	}
	return found
}

// statedEnds gives the header's ends, with −1 for one that it lacks. marked holds the marks, which must agree.
func (s *sheet) statedEnds(marked [2]int, overridden [2]bool) ([2]int, error) {
	size, ends, _ := s.stated()
	for i := range ends {
		if overridden[i] {
			ends[i] = pair{}
		}
	}
	if !ends[0].given() && !ends[1].given() {
		return [2]int{-1, -1}, nil
	}
	ways, sure := s.reckonings(size, ends)
	cellsBy := func(r reckoning) [2]int { return [2]int{s.cell(ends[0], r), s.cell(ends[1], r)} }
	faultIn := func(r reckoning) int {
		for i, cell := range cellsBy(r) {
			if ends[i].given() && (cell < 0 || s.symbols[s.cells[cell]].role == wall || marked[i] >= 0 && marked[i] != cell) {
				return i
			}
		}
		return -1
	}
	fault := faultIn(ways[0])
	if ways = slices.DeleteFunc(ways, func(r reckoning) bool { return faultIn(r) >= 0 }); len(ways) == 0 {
		return marked, ends[fault].at.errorf("the %s is given as %d,%d, but in either order that is outside the maze, on a wall or away from its mark",
			endNames[fault], ends[fault].a, ends[fault].b)
	}
	s.remark("the header's cells are taken as %s", ways[0])
	if len(ways) > 1 && !sure && ways[1].base == ways[0].base && cellsBy(ways[1]) != cellsBy(ways[0]) {
		s.remark("%s would fit line %d too, so check the start and the goal", ways[1], max(ends[0].at.line, ends[1].at.line))
	}
	return cellsBy(ways[0]), nil
}

// marked gives the cell that is marked as one end, or −1.
func (s *sheet) marked(end int, overridden bool) (int, error) {
	found := -1
	for i, id := range s.cells {
		if s.symbols[id].role != start+role(end) {
			continue
		}
		if found < 0 {
			found = i
		} else if !overridden {
			return 0, fmt.Errorf("there is more than one %s, %s at %s and %s at %s: keep one, or set %[1]s", endNames[end],
				s.symbols[s.cells[found]].name(), s.place(found), s.symbols[id].name(), s.place(i))
		}
	}
	return found, nil
}

// placeEnds goes by the marks, then the header, then the doors in thin walls, then reading order.
func (s *sheet) placeEnds(o Options) (from, to int, err error) {
	overridden := [2]bool{o.StartGiven, o.GoalGiven}
	var cells [2]int
	hall := s.goalHall()
	for end := range cells {
		if cells[end], err = s.marked(end, overridden[end] || end == 1 && hall); err != nil {
			return 0, 0, err
		}
	}
	stated, err := s.statedEnds(cells, overridden)
	if err != nil {
		return 0, 0, err
	}
	var how [2]string
	for end, cell := range cells {
		if cells[end] = max(cell, stated[end]); cell >= 0 {
			how[end] = s.symbols[s.cells[cell]].name()
		}
	}
	doors := slices.DeleteFunc(s.doors(), func(door int) bool { return s.beside(door, cells[0]) || s.beside(door, cells[1]) })
	for end := range cells {
		switch {
		case cells[end] >= 0:
		case len(doors) == 2 && end == 0 && cells[1] < 0 || len(doors) == 1 && cells[1-end] >= 0:
			cells[end], doors, how[end] = doors[0], doors[1:], "the gap in the border"
		default:
			if cells[end] = s.outermost(end, cells[1-end]); cells[end] < 0 {
				return 0, 0, errors.New("the maze has no open cell: set wall or invert to read it another way")
			}
			how[end] = "the " + [2]string{"first", "last"}[end] + " open cell"
		}
	}
	if hall {
		cells[1], how[1] = s.nearestGoal(cells[0], cells[1]), "the nearest of the four marked rooms,"
	}
	for end, cell := range cells {
		if how[end] != "" && !overridden[end] {
			s.remark("the %s is %s at %d,%d", endNames[end], how[end], cell%s.width, cell/s.width)
		}
	}
	return cells[0], cells[1], nil
}

// goalHall tells a micromouse's goal: four marked rooms in a square, with no walls between them.
func (s *sheet) goalHall() bool {
	id := slices.IndexFunc(s.symbols, func(sym symbol) bool { return sym.role == goal })
	if s.form != thinForm || id < 0 || s.symbols[id].count != 4 || slices.ContainsFunc(s.symbols[id+1:], func(sym symbol) bool { return sym.role == goal }) {
		return false
	}
	i, w := s.symbols[id].first, s.width
	if i%w+2 >= w || i+2*w+2 >= len(s.cells) {
		return false
	}
	return int(s.cells[i+2]) == id && int(s.cells[i+2*w]) == id && int(s.cells[i+2*w+2]) == id &&
		s.cells[i+1]|s.cells[i+w]|s.cells[i+w+2]|s.cells[i+2*w+1] == blank
}

// nearestGoal gives the marked goal that a walk from a cell meets first, or else the fallback.
func (s *sheet) nearestGoal(from, fallback int) int {
	seen := make([]bool, len(s.cells))
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		i := queue[0]
		if s.symbols[s.cells[i]].role == goal {
			return i
		}
		for _, j := range [...]int{i + 1, i + s.width, i - 1, i - s.width} {
			if j < len(seen) && s.beside(i, j) && !seen[j] && s.symbols[s.cells[j]].role != wall {
				seen[j], queue = true, append(queue, j)
			}
		}
	}
	return fallback
}

// doors lists the gaps in the border of a drawing with thin walls.
func (s *sheet) doors() []int {
	var doors []int
	if s.form == thinForm {
		s.aroundEdge(func(x, y int) {
			if s.at(x, y) == blank {
				doors = append(doors, y*s.width+x)
			}
		})
	}
	return doors
}

func (s *sheet) beside(i, j int) bool {
	d := max(i-j, j-i)
	return j >= 0 && (d == s.width || d == 1 && i/s.width == j/s.width)
}

// outermost gives the first or the last open cell, other than the one taken unless that is the only one.
func (s *sheet) outermost(end, taken int) int {
	for k := range s.cells {
		i := k
		if end == 1 {
			i = len(s.cells) - 1 - k
		}
		if i != taken && s.symbols[s.cells[i]].role != wall {
			return i
		}
	}
	return taken
}
