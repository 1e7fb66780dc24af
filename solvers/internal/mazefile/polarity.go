package mazefile

// polarity says which of two symbols is wall, and why, or gives −1. It weighs the border and the marks,
// and never whether a way exists: a sealed maze is a maze too.
func (s *sheet) polarity(darker, paler int) (id int, reason string) {
	other := func(id int) int { return darker + paler - id }
	darkText, paleText := s.symbols[darker].text, s.symbols[paler].text
	customary := shadeOf(darkText) == dark || shadeOf(paleText) == pale
	border, marks := s.border(darker, paler), s.markedCells()
	if s.weighted() {
		switch {
		case darkText == "1" && border == darker && s.symbols[paler].count*3 > len(s.cells)/2 && !s.anyInCorner(marks):
			return darker, "it forms the border"
		case darkText == "1" && paleText != "":
			return paler, "1 is the least weight"
		}
		return darker, ""
	}
	framed := paler == blank && s.margins == margins{1, 1, 1, 1} || paler == blank && s.margins == margins{1, 1, 2, 1}
	if border == darker && customary && !framed && s.gaps(darker) == 0 && !s.anyInCorner(marks) {
		return darker, "it forms the border"
	}
	lattice := s.lattice(darker, paler)
	if rooms := lattice.under(s, marks); rooms >= 0 && border == other(rooms) {
		return border, "it forms the border"
	} else if rooms >= 0 {
		return other(rooms), "the marks stand in line with the open cells"
	}
	if rooms := s.underStatedEnds(); rooms == darker || rooms == paler {
		return other(rooms), "the stated start and goal are open"
	}
	if paler == blank && (framed || s.margins.left > 0 && border < 0 && s.short.line > 0 && s.exitOnly()) && (border != darker || s.gaps(darker) > 0) &&
		s.allTouch(marks, darker) && s.corridors(darker, s.width*s.height) && (lattice.found && len(marks) == 0 || s.inside(marks, darker)) {
		return paler, "it surrounds the maze"
	}
	if border >= 0 && s.borderIsWall(border, other(border), marks, lattice.found) {
		return border, "it forms the border"
	}
	switch {
	case customary:
		return darker, "as is usual; no border says otherwise"
	case border >= 0:
		return other(border), "it lies scattered in open ground"
	}
	if rooms, reason := s.besideEnds(darker, paler, marks); rooms >= 0 {
		return other(rooms), "a guess: there is no border, and " + reason
	}
	return -1, ""
}

func (s *sheet) exitOnly() bool { return s.find("$") >= 0 && !s.has(start) }

// inside tells whether the marks look like parts of a symbol's corridors, rather than things set among its walls.
func (s *sheet) inside(marks []int, id int) bool {
	for _, i := range marks {
		if n := s.neighbours(i, id); n > 2 {
			return false
		}
	}
	return true
}

func (s *sheet) aroundEdge(visit func(x, y int)) {
	for y := range s.height {
		step := 1
		if y > 0 && y < s.height-1 {
			step = max(1, s.width-1)
		}
		for x := 0; x < s.width; x += step {
			visit(x, y)
		}
	}
}

// gaps counts the cells on the edge that hold something paler than a symbol, or just something else; marks aside.
func (s *sheet) gaps(id int) int {
	n := 0
	strokes := shadeOf(s.symbols[id].text) == dark || isStroke(s.symbols[id].text)
	s.aroundEdge(func(x, y int) {
		if sym := s.symbols[s.at(x, y)]; int(s.at(x, y)) != id && !sym.isMark() && !(strokes && isStroke(sym.text)) {
			n++
		}
	})
	return n
}

func (s *sheet) corners() [4]int {
	return [4]int{0, s.width - 1, len(s.cells) - s.width, len(s.cells) - 1}
}

// border gives the symbol that runs round the edge with a few gaps for doors, or −1.
func (s *sheet) border(a, b int) int {
	if s.width < 3 || s.height < 3 {
		return -1
	}
	for _, id := range []int{a, b} {
		whole := s.gaps(id) <= max(2, (s.width+s.height)/12)
		for _, corner := range s.corners() {
			whole = whole && int(s.cells[corner]) != a+b-id
		}
		if whole {
			return id
		}
	}
	return -1
}

// borderIsWall tells a wall round corridors from open ground round obstacles.
func (s *sheet) borderIsWall(border, inner int, marks []int, lattice bool) bool {
	shade, area := shadeOf(s.symbols[border].text), (s.width-2)*(s.height-2)
	count := s.symbols[inner].count + len(marks)
	switch {
	case shade == dark:
		return true
	case s.anyInCorner(marks):
		return false
	case lattice:
		return true
	case shade == pale || shadeOf(s.symbols[inner].text) == dark:
		return s.allTouch(marks, inner) && s.corridors(inner, area) && (len(marks) > 0 || border == blank)
	case shade == palish && count < 4:
		return false
	case 5*count >= 2*area:
		return true
	}
	joins, _ := s.texture(inner)
	return s.allTouch(marks, inner) && joins >= count-2 && (len(marks) > 0 || shade > palish)
}

// corridors tells whether a symbol draws thin, joined lines over much of an area.
func (s *sheet) corridors(id, area int) bool {
	count := s.symbols[id].count
	joins, squares := s.texture(id)
	return count >= 8 && 3*count >= area && 100*joins >= 85*count && 8*squares <= count
}

// texture counts the pairs and the two-by-two squares that a symbol fills, with the marks.
func (s *sheet) texture(id int) (joins, squares int) {
	in := func(x, y int) bool {
		return x >= 0 && y >= 0 && (int(s.at(x, y)) == id || s.symbols[s.at(x, y)].isMark())
	}
	for y := range s.height {
		for x := range s.width {
			if !in(x, y) {
				continue
			}
			left, up := in(x-1, y), in(x, y-1)
			if left && up {
				joins++
			}
			if left || up {
				joins++
			}
			if left && up && in(x-1, y-1) {
				squares++
			}
		}
	}
	return joins, squares
}

// markedCells gives the first cell of each mark.
func (s *sheet) markedCells() []int {
	var cells []int
	for _, sym := range s.symbols {
		if sym.isMark() {
			cells = append(cells, sym.first)
		}
	}
	return cells
}

func (s *sheet) anyInCorner(cells []int) bool {
	for _, i := range cells {
		if c := s.corners(); i == c[0] || i == c[1] || i == c[2] || i == c[3] {
			return true
		}
	}
	return false
}

// neighbours counts the sides of a cell on which a symbol lies.
func (s *sheet) neighbours(i, id int) int {
	n := 0
	for _, d := range [4][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		if x, y := i%s.width+d[0], i/s.width+d[1]; 0 <= x && x < s.width && 0 <= y && y < s.height && int(s.at(x, y)) == id {
			n++
		}
	}
	return n
}

func (s *sheet) allTouch(cells []int, id int) bool {
	for _, i := range cells {
		if s.neighbours(i, id) == 0 {
			return false
		}
	}
	return true
}

// besideEnds guesses the open symbol of a maze without a border, or gives −1.
func (s *sheet) besideEnds(a, b int, marks []int) (id int, reason string) {
	if first, last := s.cells[0], s.cells[len(s.cells)-1]; len(marks) == 0 && first == last {
		return int(first), "the first and last cells are taken to be open"
	}
	touchA, touchB := s.allTouch(marks, a), s.allTouch(marks, b)
	switch {
	case len(marks) == 0 && shadeOf(s.symbols[a].text) == neutral:
		return -1, ""
	case touchA && !touchB:
		return a, "the marks stand among the open cells"
	case touchB && !touchA:
		return b, "the marks stand among the open cells"
	case touchB && 2*s.symbols[b].count >= 3*s.symbols[a].count:
		return b, "most cells are taken to be open"
	}
	return -1, ""
}

// A lattice is the pattern of a generated maze: every second cell of every second row is a room, and
// those diagonally between are pillars. By itself it does not say which are which.
type lattice struct {
	found bool
	ids   [4]int // by parity, x + 2y: the one symbol there, or −1
}

func (s *sheet) lattice(a, b int) lattice {
	var seen [4][2]bool
	for y := range s.height {
		for x, id := range s.cells[y*s.width : (y+1)*s.width] {
			if class := &seen[x&1+2*(y&1)]; int(id) == a {
				class[0] = true
			} else if int(id) == b {
				class[1] = true
			}
		}
	}
	l := lattice{ids: [4]int{-1, -1, -1, -1}}
	for class := range 4 {
		if seen[class] == [2]bool{true, false} && seen[3-class] == [2]bool{false, true} && min(s.width, s.height) >= 3 && len(s.cells) >= 20 {
			l.found, l.ids[class], l.ids[3-class] = true, a, b
		}
	}
	return l
}

// under gives the symbol whose places in the lattice the marks take, or −1.
func (l lattice) under(s *sheet, marks []int) int {
	found := -1
	for _, i := range marks {
		id := l.ids[i%s.width&1+2*(i/s.width&1)]
		if id >= 0 && found >= 0 && id != found {
			return -1
		}
		found = max(found, id)
	}
	return found
}

// restoreMargins puts back the blank margins that are cells rather than indentation.
func (s *sheet) restoreMargins() {
	ids := s.terrain()
	if s.fixed || s.symbols[blank].count == 0 || len(ids) != 2 {
		return
	}
	other, m := ids[0]+ids[1], s.margins
	if s.symbols[blank].role == wall {
		if m.left > 0 { // Trimming leaves only the left side of a blank border.
			s.pad(margins{1, 1, 1, 1})
		}
		return
	}
	if s.border(other, blank) == other {
		if s.short.line > 0 {
			s.remark("line %d is short, and was filled with open cells", s.short.line)
		}
		return
	}
	if l := s.lattice(other, blank); l.found {
		m = s.roomMargins(l)
	}
	if s.pad(m); m != (margins{}) || s.short.line > 0 {
		s.remark("with no border, blanks at the edges count as open cells")
	}
}

// roomMargins are those that make a lattice without a border begin and end with rooms.
func (s *sheet) roomMargins(l lattice) margins {
	class := 0
	for l.ids[class] != blank {
		class++
	}
	x, y := class&1, class>>1
	m := margins{min(x, s.margins.left), y, (s.width + 1 + x) & 1, (s.height + 1 + y) & 1}
	if s.short.line == 0 { // Nothing was trimmed, so the file shows every cell.
		m.top, m.right, m.bottom = min(m.top, s.margins.top), min(m.right, s.margins.right), min(m.bottom, s.margins.bottom)
	}
	return m
}
