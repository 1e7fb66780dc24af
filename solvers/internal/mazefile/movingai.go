package mazefile

import (
	"slices"
	"strings"

	"dogleg/solvers/internal/say"
)

// readMovingAI reads a map in the format of the Moving AI benchmarks, or gives nil. Its letters are
// terrain, never marks.
func readMovingAI(lines []line) (*sheet, error) {
	head := lines[:min(len(lines), 20)]
	at := slices.IndexFunc(head, func(l line) bool { return strings.EqualFold(strings.TrimSpace(l.text), "map") })
	if at < 0 || !slices.ContainsFunc(head[:at], func(l line) bool { return strings.HasPrefix(strings.ToLower(strings.TrimSpace(l.text)), "type") }) {
		return nil, nil
	}
	size := readNotes(head[:at], nil).size
	if !size.given() {
		return nil, lines[at].at(0).errorf("a MovingAI map needs its height and width above this line")
	}
	if err := checkLimit(size.at, size.a, size.b); err != nil {
		return nil, err
	}
	rows := slices.DeleteFunc(slices.Clone(lines[at+1:]), func(l line) bool { return l.blank() || strings.HasPrefix(l.text, "```") })
	if len(rows) != size.b || size.b == 0 {
		return nil, lines[at].at(0).errorf("the header gives a height of %d, but the map has %s", size.b, say.Count(len(rows), "row"))
	}
	s, err := exactSheet(rows, size.a, "a MovingAI map", func(text string) role {
		switch {
		case oneOf(".GSgs", text):
			return open
		case oneOf("@OTWotw", text):
			return wall
		}
		return undecided
	})
	if err == nil {
		s.form = "MovingAI terrain"
	}
	return s, err
}

// exactSheet reads rows of a known width, in a form that fixes the meaning of every character.
func exactSheet(rows []line, width int, form string, roleOf func(string) role) (*sheet, error) {
	for _, row := range rows {
		if e := measure(row.text, byCharacter); e.to-e.from != width {
			return nil, row.at(min(e.to, e.from+width)).errorf("this row has %s, not %d", say.Count(e.to-e.from, "cell"), width)
		}
	}
	s, err := newSheet(width, len(rows), "characters", rows)
	if err != nil {
		return nil, err
	}
	s.fixed = true
	s.where = func(x, y int) place {
		return placeOf(rows[y], byCharacter, measure(rows[y].text, byCharacter).from+x)
	}
	for y, row := range rows {
		x, fits := 0, true
		byCharacter(row.text, func(text string, _ int) {
			if x < width && (x > 0 || text != "") {
				fits = s.set(x, y, text) && fits
				x++
			}
		})
		if !fits {
			return nil, row.at(0).errorf("this row has no place in %s", form)
		}
	}
	s.tally()
	for id := range s.symbols {
		sym := &s.symbols[id]
		if sym.role = roleOf(sym.text); sym.role == undecided && sym.count > 0 {
			return nil, s.place(sym.first).errorf("%s has no meaning in %s", sym.name(), form)
		}
	}
	return s, nil
}
