package hanoiview

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"dogleg/game/view"
	"dogleg/solvers/hanoi"
)

// Summary implements [view.Scene].
func (fig *figure) Summary() string {
	p := fig.puzzle
	return fmt.Sprintf("The Tower of Hanoi with %s on %d pegs, under the %s rule. Start: %s. Goal: %s.",
		view.Count(len(p.From), "disc"), p.Pegs, p.Rule, fig.spell(p.From), fig.spell(p.To))
}

// spell says where the discs are.
func (fig *figure) spell(at hanoi.Position) string {
	if at.IsTower() {
		return "all on " + string(at[:1])
	}
	var parts []string
	for peg := range hanoi.Peg(fig.puzzle.Pegs) {
		if at.Top(peg) >= 0 {
			parts = append(parts, discsOn(at, peg)+" on "+peg.String())
		}
	}
	return strings.Join(parts, "; ")
}

// discsOn lists a peg's discs from the top, in runs: "discs 1–3, 5".
func discsOn(at hanoi.Position, peg hanoi.Peg) string {
	var runs []string
	for disc := 0; disc < len(at); disc++ {
		first := disc
		if at.Peg(disc) != peg {
			continue
		}
		for disc+1 < len(at) && at.Peg(disc+1) == peg {
			disc++
		}
		runs = append(runs, span(first, disc))
	}
	switch strings.Count(string(at), peg.String()) {
	case 0:
		return "empty"
	case 1:
		return "disc " + runs[0]
	}
	return "discs " + strings.Join(runs, ", ")
}

func span(first, last int) string {
	if first == last {
		return strconv.Itoa(first + 1)
	}
	return strconv.Itoa(first+1) + "–" + strconv.Itoa(last+1)
}

func (fig *figure) describe(now hanoi.Position, s view.Spot) string {
	if !fig.holds(s) {
		return ""
	}
	if s.Zone == zoneGraph {
		at := fig.positions().position(s.X)
		switch at {
		case fig.puzzle.From:
			return string(at) + ", the start"
		case fig.puzzle.To:
			return string(at) + ", the goal"
		}
		return string(at)
	}
	at, peg := fig.shows(s.Zone, now), hanoi.Peg(s.X)
	text := [...]string{"Peg ", "Start, peg ", "Goal, peg "}[s.Zone] + peg.String() + ": "
	if s.Y > 0 {
		return text + "disc " + strconv.Itoa(s.Y)
	}
	return text + discsOn(at, peg)
}

// tell words a move: "disc 3 from A to C".
func tell(p pose) string {
	disc, m := p.move()
	return fmt.Sprintf("disc %d from %s to %s", disc+1, m.From, m.To)
}

// moveChips lists the page of a route's moves that holds the current one.
func moveChips(title string, route *hanoi.Route, current *big.Int) view.Panel {
	const page = 32
	panel, k := view.Panel{Title: title, Style: view.Chips}, new(big.Int)
	if current.Sign() > 0 {
		k.AndNot(k.Sub(current, one), big.NewInt(page-1))
	}
	first, length, before := new(big.Int).Add(k, one), route.Len(), route.After(k)
	for len(panel.Rows) < page && k.Cmp(length) < 0 {
		after := route.After(k.Add(k, one))
		_, m := pose{before: before, after: after}.move()
		panel.Rows, before = append(panel.Rows, view.Row{Cells: []string{m.String()}, Lit: k.Cmp(current) == 0}), after
	}
	if length.Cmp(big.NewInt(page)) > 0 {
		panel.Note = "from move " + view.Big(first)
	}
	return panel
}
