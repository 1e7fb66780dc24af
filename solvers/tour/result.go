package tour

import (
	"strings"

	"dogleg/solvers/board"
	"dogleg/solvers/internal/knight"
	"dogleg/solvers/internal/say"
	"dogleg/solvers/puzzle"
)

// A Result is the [puzzle.Detail] of every answer.
type Result struct {
	Path  []board.Square // the tour, each square once; nil if none was found
	Tours int64          // how many there are, if the puzzle asked and they were all counted; else −1
	Proof *Proof         // why there is none

	puzzle *Puzzle
}

// Fields implements [puzzle.Detail].
func (r *Result) Fields() (fields []puzzle.Field) {
	if r.Tours >= 0 {
		fields = append(fields, puzzle.Field{Key: "count", Value: r.Tours})
	}
	if r.Path != nil {
		fields = append(fields, puzzle.Field{Key: "moves", Value: r.puzzle.Moves()}, puzzle.Field{Key: "path", Value: knight.Names(r.Path)})
	}
	return fields
}

// Text implements [puzzle.Detail]: the squares in order, and their numbers on the board if it fits a terminal.
func (r *Result) Text() string {
	const widest = 26
	text := strings.ReplaceAll(board.Join(r.Path), ",", " ")
	if size := r.puzzle.Size; r.Path != nil && size.Files <= widest && size.Ranks <= 2*widest {
		text += "\n\n" + strings.TrimSuffix(r.puzzle.Draw(r.Path), "\n")
	}
	return text
}

func (p *Puzzle) solved(path []board.Square, tours int64) puzzle.Answer {
	moves := say.Count(p.Moves(), "move")
	a := puzzle.Answer{Status: puzzle.Solved, Length: moves, Detail: &Result{Path: path, Tours: tours, puzzle: p}}
	switch {
	case tours >= 0 && len(p.Prefix) > 1:
		a.Sentence = say.Count(int(tours), "way") + " to finish the " + p.noun() + "; each makes " + moves + "."
	case tours >= 0:
		a.Sentence = say.Count(int(tours), p.noun()) + " from " + p.Start().String() + ", of " + moves + " each."
	case p.Closed:
		a.Sentence = "A closed tour of " + moves + ", from " + p.Start().String() + " and back."
	default:
		a.Sentence = "A tour of " + moves + ", from " + p.Start().String() + " to " + path[len(path)-1].String() + "."
	}
	return a
}

func (p *Puzzle) impossible(proof *Proof) puzzle.Answer {
	result, lead := &Result{Tours: -1, Proof: proof, puzzle: p}, "No "+p.noun()+". "
	if p.Count {
		result.Tours = 0
	}
	if len(p.Prefix) > 1 {
		lead = "This " + p.noun() + " cannot be finished. "
	}
	return puzzle.Answer{Status: puzzle.Impossible, Reason: proof.Reason, Sentence: lead + proof.Reason, Length: "no tour", Detail: result}
}

func (p *Puzzle) gaveUp(run *puzzle.Run, reason string) puzzle.Answer {
	if run.Stopped() {
		reason = say.Stopped
	}
	return puzzle.Answer{Status: puzzle.GaveUp, Reason: reason, Sentence: "Gave up. " + reason, Length: "gave up", Detail: &Result{Tours: -1, puzzle: p}}
}

func (p *Puzzle) noun() string {
	if p.Closed {
		return "closed tour"
	}
	return "tour"
}
