package tour

import (
	"math"
	"slices"

	"dogleg/solvers/board"
	"dogleg/solvers/internal/blocks"
	"dogleg/solvers/internal/hamilton"
	"dogleg/solvers/internal/say"
	"dogleg/solvers/puzzle"
)

// Default budgets.
const (
	searchSteps    = 600_000_000
	countSteps     = 100_000_000
	backtrackJumps = 250_000_000
)

// Solve implements [puzzle.Puzzle]. Its answer's Detail is a [*Result].
//
// Backtrack and Warnsdorff emit a step for each jump that they make: A and B are the file and the rank
// landed on, and State is how many squares of the route come before it. Where that is fewer than the
// route held, the rest were taken back first. Auto emits none.
func (p *Puzzle) Solve(run *puzzle.Run) puzzle.Answer {
	switch p.Algo {
	case Backtrack:
		return p.backtrack(run)
	case Warnsdorff:
		return p.warnsdorff(run)
	}
	answer := p.find(run, run.Limit(searchSteps))
	if p.Count && answer.Status == puzzle.Solved {
		return p.count(run, answer)
	}
	return answer
}

// find gives one tour, or a proof. The limit does not bind a plain rectangle.
func (p *Puzzle) find(run *puzzle.Run, limit int) puzzle.Answer {
	found := hamilton.Outcome{}
	proof := p.plainProof(run)
	if proof == nil {
		found = p.search(run, limit)
	}
	if found.Obstacle != nil {
		proof = p.explain(run, found.Obstacle)
	}
	var path []board.Square
	if found.Path != nil {
		path = make([]board.Square, p.Squares())
		found.Path.Follow(run, p.Size.Files, p.head(), path[copy(path, p.Prefix)-1:])
	}
	var answer puzzle.Answer
	switch {
	case run.Stopped() || proof == nil && path == nil:
		answer = p.gaveUp(run, "The search spent its budget with neither a tour nor a proof that there is none; a larger budget may settle it.")
	case proof != nil:
		answer = p.impossible(proof)
	default:
		answer = p.solved(path, -1)
	}
	answer.Effort = &puzzle.Effort{Expanded: max(0, len(path)-len(p.Prefix)) + found.Tried, PeakFrontier: found.Deepest}
	return answer
}

func (p *Puzzle) search(run *puzzle.Run, limit int) hamilton.Outcome {
	plain, wide := p.isPlain(), min(p.Size.Files, p.Size.Ranks) >= 3
	var hint hamilton.Links
	switch {
	case plain && wide && (!p.Closed || blocks.HasClosed(p.Size)):
		if links := blocks.Tour(run, p.Size, p.Start()); links != nil {
			return hamilton.Outcome{Path: links}
		}
	case wide && p.Squares() > 200:
		hint = blocks.Tour(run, p.Size, board.Square{})
	}
	if plain {
		limit = math.MaxInt // what is left is too narrow to connect, or one of a few small boards
	}
	return p.graph(run).Find(run, hint, limit)
}

// graph is the part of the tour that is still to make.
func (p *Puzzle) graph(run *puzzle.Run) *hamilton.Graph {
	var mayEnd func(board.Square) bool
	if p.Closed {
		mayEnd = p.closes
	}
	return hamilton.NewGraph(run, p.Size, p.head(), mayEnd, p.Walls, p.Prefix[:len(p.Prefix)-1])
}

// closes reports whether a jump from the square leads back to the start.
func (p *Puzzle) closes(s board.Square) bool {
	jumps := s.Jumps()
	return slices.Contains(jumps[:], p.Start())
}

// count adds the number of tours to an answer that holds one.
func (p *Puzzle) count(run *puzzle.Run, one puzzle.Answer) puzzle.Answer {
	path := one.Detail.(*Result).Path
	one.Sentence = "Counting… " + one.Sentence
	run.Improve(one)
	tours, done := p.graph(run).Count(run, run.Limit(countSteps))
	answer := p.solved(path, tours)
	if !done || run.Stopped() {
		answer = p.tooMany(run, path, tours)
	}
	answer.Effort = one.Effort
	return answer
}

// tooMany is the answer of a count that did not finish, though it found a tour.
func (p *Puzzle) tooMany(run *puzzle.Run, path []board.Square, tours int64) puzzle.Answer {
	answer := p.gaveUp(run, "There are too many to count within the budget: at least "+say.Count(int(max(1, tours)), p.noun())+".")
	answer.Detail.(*Result).Path = path
	return answer
}
