package mazefile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"dogleg/solvers/internal/say"
)

// assignRoles decides what every symbol stands for.
func (s *sheet) assignRoles(o Options) error {
	if s.form == thinForm {
		if o.Invert {
			return errors.New("invert does not apply to a drawing with thin walls")
		}
		return nil
	}
	named, err := s.namedWall(o.Wall)
	if err != nil {
		return err
	}
	if !s.fixed {
		s.applyLegend()
		s.findMarks(named)
		if named < 0 {
			s.findDigitWall()
		}
		if err := s.checkBlanks(named); err != nil {
			return err
		}
	}
	if named >= 0 {
		s.reason = "as asked"
		s.symbols[named].role = wall
		for id := range s.symbols {
			if sym := &s.symbols[id]; id != named && !sym.isMark() {
				sym.role = open
			}
		}
	} else if !s.fixed {
		if err := s.findWalls(o.Invert); err != nil {
			return err
		}
	}
	if o.Invert {
		s.invert()
	}
	return s.checkNumbers(named)
}

// namedWall gives the symbol that the wall option names, or −1 without one.
func (s *sheet) namedWall(name string) (int, error) {
	if name == "" {
		return -1, nil
	}
	text := tidy(name)
	if text == "space" || text == "blank" {
		text = ""
	}
	for _, spelling := range []string{text, strings.ToUpper(text), strings.ToLower(text)} {
		if id := s.find(spelling); id >= 0 && s.symbols[id].count > 0 {
			return id, nil
		}
	}
	var names []string
	for _, sym := range s.symbols {
		if sym.count > 0 {
			names = append(names, sym.name())
		}
	}
	return 0, fmt.Errorf("wall is %s, but the maze holds only %s", say.Quote(name), say.List(names, 8))
}

func (s *sheet) applyLegend() {
	for _, entry := range s.notes.legend {
		id := s.find(entry.text)
		if id < 0 || s.symbols[id].count == 0 || entry.role >= start && s.symbols[id].count > 2 {
			continue
		}
		if s.symbols[id].role = entry.role; entry.role < start {
			s.reason = "as the legend says"
		}
	}
}

// terrain lists the symbols in use that are neither marks nor weights, the commonest first.
func (s *sheet) terrain() []int {
	var ids []int
	for id, sym := range s.symbols {
		if sym.count > 0 && !sym.isMark() && (!isWeight(sym.text) || sym.role == wall) {
			at := slices.IndexFunc(ids, func(other int) bool { return s.symbols[other].count < sym.count })
			if at < 0 {
				at = len(ids)
			}
			ids = slices.Insert(ids, at, id)
		}
	}
	return ids
}

func (s *sheet) has(r role) bool {
	return slices.ContainsFunc(s.symbols, func(sym symbol) bool { return sym.role == r && sym.count > 0 })
}

// findMarks leaves out a letter that fills much of a maze that lacks other walls or paths.
func (s *sheet) findMarks(named int) {
	marked := [...]bool{start: s.has(start), goal: s.has(goal)}
	for id := range s.symbols {
		if sym := &s.symbols[id]; sym.role == undecided && id != named && !marked[markOf(sym.text)] {
			sym.role = markOf(sym.text)
		}
	}
	for id := range s.symbols {
		if sym := &s.symbols[id]; sym.isMark() && sym.count >= 4 && 6*sym.count > len(s.cells) && len(s.terrain()) < 2 {
			sym.role = undecided
		}
	}
	if !s.has(start) && !s.has(goal) && !s.notes.placesEnds() {
		s.findDigitMarks()
	}
}

// findDigitMarks reads a lone 2 and a lone higher digit among 0s and 1s as the start and the goal.
func (s *sheet) findDigitMarks() {
	var lone []int
	for digit := '2'; digit <= '9'; digit++ {
		if id := s.find(string(digit)); id >= 0 {
			if lone = append(lone, id); s.symbols[id].count > 1 || s.symbols[id].role != undecided {
				return
			}
		}
	}
	if len(lone) == 2 && s.find("0") >= 0 && s.find("1") >= 0 {
		s.symbols[lone[0]].role, s.symbols[lone[1]].role = start, goal
	}
}

// findDigitWall reads a digit as wall where it forms the border round one other symbol.
func (s *sheet) findDigitWall() {
	floor := s.terrain()
	weights := slices.DeleteFunc(slices.Clone(s.symbols), func(sym symbol) bool { return !isWeight(sym.text) || sym.isMark() })
	if len(floor) != 1 || len(weights) != 1 || weights[0].role != undecided || s.has(wall) || shadeOf(s.symbols[floor[0]].text) == dark {
		return
	}
	if id := s.find(weights[0].text); s.border(id, floor[0]) == id && !s.anyInCorner(s.markedCells()) && 5*s.symbols[floor[0]].count >= 2*(s.width-2)*(s.height-2) {
		s.symbols[id].role, s.reason = wall, "it forms the border"
	}
}

// checkBlanks refuses missing cells in a maze that has other symbols for both walls and paths.
func (s *sheet) checkBlanks(named int) error {
	blanks := s.symbols[blank]
	if blanks.count == 0 || named == blank || blanks.role != undecided {
		return nil
	}
	digits := s.find("0") >= 0 && s.find("1") >= 0
	spelt := digits || len(s.terrain()) > 2 && slices.ContainsFunc(s.symbols[1:], func(sym symbol) bool { return shadeOf(sym.text) <= palish && sym.count > blanks.count })
	weights := s.find("1") >= 0 && 8*blanks.count < s.symbols[s.find("1")].count
	switch {
	case (spelt || weights) && !s.gapped && s.short.line > 0:
		return s.short.errorf("this row ends early: the longest has %s", say.Count(s.width, "cell"))
	case digits || weights || spelt && !s.gapped:
		return s.place(blanks.first).errorf("this cell is empty, so it is neither wall nor open")
	}
	return nil
}

// findWalls tells walls from paths by the two chief symbols; any others must be beyond doubt.
func (s *sheet) findWalls(lenient bool) error {
	ids := s.terrain()
	switch {
	case s.has(wall):
	case s.has(open):
		if at := slices.IndexFunc(ids, func(id int) bool { return s.symbols[id].role == undecided }); at >= 0 {
			s.symbols[ids[at]].role = wall
		}
	case len(ids) == 1:
		s.judgeOnly(ids[0])
	case len(ids) > 1:
		if err := s.judgeChiefs(ids, lenient); err != nil {
			return err
		}
	}
	for _, id := range ids {
		if err := s.judgeOther(id); err != nil {
			return err
		}
	}
	for id := range s.symbols {
		if s.symbols[id].role == undecided {
			s.symbols[id].role = open
		}
	}
	return nil
}

func (s *sheet) weighted() bool {
	return slices.ContainsFunc(s.symbols, func(sym symbol) bool { return isWeight(sym.text) && !sym.isMark() && sym.role != wall })
}

// judgeOnly settles the one symbol of a maze that otherwise holds just marks and weights.
func (s *sheet) judgeOnly(id int) {
	sym := &s.symbols[id]
	sym.role = open
	if shadeOf(sym.text) == dark || s.weighted() && shadeOf(sym.text) != pale && sym.text != "1" {
		sym.role = wall
	}
}

func (s *sheet) judgeChiefs(ids []int, lenient bool) error {
	darker, paler := ids[0], ids[1]
	shade := func(id int) int { return shadeOf(s.symbols[id].text) }
	for _, id := range ids[2:] { // where the two commonest are of a kind, the other chief comes later
		if shade(darker) == shade(paler) && shade(id) != shade(darker) && shade(darker)%dark == 0 || isStroke(s.symbols[darker].text) && isStroke(s.symbols[paler].text) {
			paler = id
		}
	}
	if shade(darker) < shade(paler) {
		darker, paler = paler, darker
	}
	if shade(darker) == pale && s.border(darker, paler) < 0 {
		return nil
	}
	id, reason := s.polarity(darker, paler)
	if id < 0 && !lenient {
		return s.place(s.symbols[darker].first).errorf("either %s or %s could be wall, as neither a border nor the marks tell: set wall to one of them",
			s.symbols[darker].name(), s.symbols[paler].name())
	} else if id < 0 {
		id = darker
	}
	s.symbols[id].role, s.symbols[darker+paler-id].role, s.reason = wall, open, reason
	return nil
}

// isStroke tells the characters that draw lines.
func isStroke(text string) bool {
	return oneOf("+-|", text) || len(text) == 3 && isBox([]rune(text)[0])
}

// judgeOther settles a symbol besides the two chief ones.
func (s *sheet) judgeOther(id int) error {
	sym := &s.symbols[id]
	if sym.role != undecided {
		return nil
	}
	for _, other := range s.symbols {
		if other.role != undecided && !other.isMark() && strings.EqualFold(other.text, sym.text) {
			sym.role = other.role
			return nil
		}
	}
	paleWalls := slices.ContainsFunc(s.symbols, func(other symbol) bool { return other.role == wall && shadeOf(other.text) == pale })
	switch shade := shadeOf(sym.text); {
	case paleWalls && s.has(open):
	case shade == pale || sym.text == "1" || !s.has(open) && len(s.terrain()) == 2:
		sym.role = open
	case isStroke(sym.text) && s.onEdge(id) || shade == dark && (s.onEdge(id) && sym.count > 2 || len(sym.text) == 3):
		sym.role = wall
	case (isStroke(sym.text) || sym.text == "#") && slices.ContainsFunc(s.symbols, func(other symbol) bool { return other.role == wall && isStroke(other.text) }):
		sym.role = wall
	}
	if sym.role == undecided {
		return s.place(sym.first).errorf("%s is neither wall, path nor mark here: change it, or set wall so that all else is open", sym.name())
	}
	return nil
}

func (s *sheet) onEdge(id int) bool {
	found := false
	s.aroundEdge(func(x, y int) { found = found || int(s.at(x, y)) == id })
	return found
}

// checkNumbers refuses what looks like a weight but cannot be one. A picture in 0 and 255 has no weights.
func (s *sheet) checkNumbers(named int) error {
	for id, sym := range s.symbols {
		if id != named && len(sym.text) > 1 && isNumber(sym.text) && (s.weighted() || len(s.terrain()) != 2) {
			return s.place(sym.first).errorf("a weight of %s is past the limit of 9: if it is wall, set wall", say.Shorten(sym.text))
		}
	}
	return nil
}

// invert swaps walls and plain paths. Marks and weights stay open.
func (s *sheet) invert() {
	for id := range s.symbols {
		if sym := &s.symbols[id]; sym.role == wall {
			sym.role = open
		} else if sym.role == open && !isWeight(sym.text) {
			sym.role = wall
		}
	}
	s.reason = "swapped, as asked"
}

func (s *sheet) canInvert() bool { return s.form != thinForm && s.has(wall) && s.has(open) }
