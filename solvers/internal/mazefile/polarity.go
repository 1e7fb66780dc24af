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
		case border == darker && (darkText != "1" || 6*s.symbols[paler].count > len(s.cells) && !s.anyInCorner(marks)):
			return darker, "it forms the border"
		case darkText == "1" && paleText != "":
			return paler, "1 is the least weight"
		}
		return darker, "as is usual beside weights"
	}
	// A blank margin of one cell all round is a border, even with a stray space at the end of each line.
	framed := paler == blank && (s.margins == margins{1, 1, 1, 1} || s.margins == margins{1, 1, 2, 1})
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
	trimmedFrame := paler == blank && s.margins.left > 0 && border < 0 && s.exitOnly()
	if (framed || trimmedFrame) && s.gaps(darker) > 0 && s.inside(marks, darker) && s.corridors(darker, len(s.cells)) {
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

// exitOnly tells the classroom form, which marks its exit with $ and has no start.
func (s *sheet) exitOnly() bool { return s.find("$") >= 0 && !s.has(start) }

// inside tells whether the marks look like parts of a symbol's corridors, rather than things set among its walls.
func (s *sheet) inside(marks []int, id int) bool {
	for _, i := range marks {
		if n := s.neighbours(i, id); n == 0 || n > 2 {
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
