package hanoi

import (
	"strings"

	"dogleg/solvers/internal/say"
	"dogleg/solvers/puzzle"
)

// maxListed is the length of the longest route whose moves are written out.
const maxListed = 100_000

// A Result is the [puzzle.Detail] of an answer.
type Result struct {
	Route  *Route // nil if a search gave up
	Method string // how the route was found, and why it is shortest if it is, in a sentence

	// Tabled is the number of states that A* expanded to build its tables. [puzzle.Effort] includes them.
	Tabled int

	puzzle   *Puzzle
	expanded int
}

// Solve implements [puzzle.Puzzle].
func (p *Puzzle) Solve(run *puzzle.Run) puzzle.Answer {
	if p.Searches() {
		return p.search(run)
	}
	if p.Algo == "iterative" {
		return p.solved(p.iterate(), true, "The smallest disc circles on odd moves, and the even moves are forced.")
	}
	route := p.plan(run)
	tower := p.Rule == Classic && p.movesTower()
	switch {
	case route == nil:
		return gaveUp(say.Stopped)
	case p.unsettled() == 0:
		return p.solved(route, true, "Every disc is already home.")
	case p.Pegs == minPegs:
		return p.solved(route, true, "By recursion: on three pegs the largest disc moves once or twice, and the rest follows.")
	case tower && p.Pegs == 4:
		return p.solved(route, true, "By the Frame–Stewart recursion, which is proved shortest for four pegs.")
	case tower:
		return p.confirm(run, route)
	}
	return p.improve(run, route)
}

// The sizes of graph past which a proof is not begun, because it would only use up its budget.
const (
	mostToConfirm = 3e7 // positions, counting once those that differ only in the names of pegs
	mostToSearch  = 5e9
	shortRoute    = 40 // moves; ends as near as this may meet in a graph of any size
)

// confirm tries to prove the Frame–Stewart route on five or more pegs.
func (p *Puzzle) confirm(run *puzzle.Run, route *Route) puzzle.Answer {
	found := p.solved(route, false, "By the Frame–Stewart recursion, which is believed shortest, but proved only for four pegs.")
	discs := p.unsettled() - 1
	size := power(p.Pegs, discs)
	for alike := 2; alike < p.Pegs; alike++ {
		size /= float64(alike)
	}
	if !p.numberable(discs) || size > float64(run.Limit(mostToConfirm)) {
		return found
	}
	run.Improve(found)
	if !p.confirmsTower(run, int(route.length.low)) {
		return found
	}
	return p.solved(route, true, "By the Frame–Stewart recursion; a search confirmed that nothing is shorter.")
}

// improve searches for a shortest route where no formula is known, and falls back on the planned one.
func (p *Puzzle) improve(run *puzzle.Run, route *Route) puzzle.Answer {
	if route.length == p.leastMoves() {
		return p.solved(route, true, "No disc makes a move that it could do without.")
	}
	found := p.solved(route, false, "By parking the small discs while the large ones move. A shorter way may exist.")
	discs := p.unsettled()
	if !p.numberable(discs) || power(p.Pegs, discs) > float64(run.Limit(mostToSearch)) && countOf(shortRoute).less(route.length) {
		return found
	}
	run.Improve(found)
	if route = p.shortest(run, route); route == nil {
		return found
	}
	return p.solved(route, true, "A breadth-first search from both ends showed that nothing is shorter.")
}

func (p *Puzzle) solved(route *Route, optimal bool, method string) puzzle.Answer {
	length := moveCount(route.length)
	sentence := length + ", the best found; not proved shortest."
	if optimal {
		sentence = length + ", proved shortest."
	} else if p.Algo == "dfs" {
		sentence = length + " by depth-first search, which does not promise the shortest way."
	}
	if p.At != nil {
		if k := route.length.clamp(p.At); k.big().Cmp(p.At) == 0 {
			sentence += " After move " + say.Digits(p.At.String()) + " the position is "
		} else {
			sentence += " There is no move " + say.Shorten(say.Digits(p.At.String())) + "; the last position is "
		}
		sentence += string(route.After(p.At)) + "."
	}
	return puzzle.Answer{Status: puzzle.Solved, Minimises: true, Optimal: optimal, Sentence: sentence, Length: length,
		Detail: &Result{Route: route, Method: method, puzzle: p}}
}

func gaveUp(reason string) puzzle.Answer {
	return puzzle.Answer{Status: puzzle.GaveUp, Minimises: true, Reason: reason, Sentence: "Gave up. " + reason}
}

func moveCount(n count) string {
	if n == countOf(1) {
		return "1 move"
	}
	return say.Digits(n.big().String()) + " moves"
}

// Fields implements [puzzle.Detail].
func (r *Result) Fields() []puzzle.Field {
	var fields []puzzle.Field
	add := func(key string, value any) { fields = append(fields, puzzle.Field{Key: key, Value: value}) }
	if r.Route != nil {
		add("moves", r.Route.Len().String())
		if !countOf(maxListed).less(r.Route.length) {
			add("path", r.Route.words(maxListed))
		}
		if r.puzzle.At != nil {
			add("state", string(r.Route.After(r.puzzle.At)))
		}
		add("method", r.Method)
	}
	if r.puzzle.Searches() {
		add("expanded", r.expanded)
	}
	return fields
}

// Text implements [puzzle.Detail].
func (r *Result) Text() string {
	if r.Route == nil {
		return ""
	}
	const inLine = 24
	limit, ending := maxListed, ""
	if countOf(maxListed).less(r.Route.length) {
		limit, ending = inLine, " …\nThe rest are too many to list; at=K gives the position after any K moves."
	}
	var text strings.Builder
	text.WriteString(r.Method)
	for i, word := range r.Route.words(limit) {
		if i%inLine == 0 {
			text.WriteByte('\n')
		} else {
			text.WriteByte(' ')
		}
		text.WriteString(word)
	}
	return text.String() + ending
}
