package hanoi

import (
	"slices"

	"dogleg/solvers/puzzle"
)

const (
	// proofBudget is the number of moves that a proof may try.
	proofBudget = 200_000_000
	proofBytes  = 120 << 20
)

// A sweep is what the breadth-first proofs share.
type sweep struct {
	run          *puzzle.Run
	marks        *marks
	tried, limit int
}

func newSweep(run *puzzle.Run) *sweep {
	return &sweep{run: run, marks: newMarks(), limit: run.Limit(proofBudget)}
}

// spend counts the moves of one expansion, and reports whether there is time and room for it.
func (w *sweep) spend(moves, queued int) bool {
	const bytesQueued = 16 // with the smaller queues that were outgrown
	w.tried += moves
	return w.tried <= w.limit && w.run.Work(2*moves) && w.marks.makeRoom(proofBytes-bytesQueued*queued, w.run.Work)
}

func (w *sweep) report() {
	w.run.Progress = min(1, max(float64(w.tried)/float64(w.limit), float64(w.marks.bytes())/proofBytes))
}

// A mark holds the end that a position was reached from, and the move that reached it. The ends
// themselves have a move that goes nowhere.
const (
	fromStart = maxPegs * maxPegs
	fromGoal  = 2 * fromStart
)

func markOf(side byte, m Move) byte { return side | byte(m.From*maxPegs+m.To) }

// trail gives the moves that reached a position, last first.
func (w *sweep) trail(sp *space, state uint64) []Move {
	var moves []Move
	for {
		mark := Peg(*w.marks.at(state) % fromStart)
		m := Move{mark / maxPegs, mark % maxPegs}
		if m.From == m.To {
			return moves
		}
		moves, state = append(moves, m), sp.undo(state, m)
	}
}

// A wave is one end of a search from both ends.
type wave struct {
	*space
	side  byte
	front []uint64
}

// shortest searches from both ends, a whole layer at a time, always on the narrower side. It gives a
// shortest route, which is the known one if nothing beats that, or nil if it runs out of time or room.
func (p *Puzzle) shortest(run *puzzle.Run, known *Route) *Route {
	n, w := p.unsettled(), newSweep(run)
	near := &wave{p.space(n, false), fromStart, []uint64{p.Number(p.From[:n])}}
	far := &wave{p.space(n, true), fromGoal, []uint64{p.Number(p.To[:n])}}
	*w.marks.at(near.front[0]) = fromStart
	*w.marks.at(far.front[0]) = fromGoal
	var next []uint64
	for length := 1; countOf(length).less(known.length); length++ {
		if len(far.front) < len(near.front) {
			near, far = far, near
		}
		for _, state := range near.front {
			hops := near.hops(state)
			if !w.spend(len(hops), cap(next)+cap(near.front)+cap(far.front)) {
				return nil
			}
			for _, h := range hops {
				if mark := w.marks.at(h.to); *mark == 0 {
					*mark, next = markOf(near.side, h.move), append(next, h.to)
				} else if *mark&far.side != 0 {
					return listed(p.From, w.join(near, state, h))
				}
			}
		}
		near.front, next = next, near.front[:0]
		w.report()
	}
	return known
}

// join gives the moves from start to goal, where a hop from a position of one wave reached the other.
func (w *sweep) join(near *wave, state uint64, h hop) []Move {
	head, tail := append([]Move{h.move}, w.trail(near.space, state)...), w.trail(near.space, h.to)
	if near.side == fromGoal {
		head, tail = tail, head
	}
	slices.Reverse(head)
	for _, m := range tail {
		head = append(head, Move{m.To, m.From})
	}
	return head
}

// confirmsTower reports whether a search shows that a classic tower needs at least so many moves.
//
// Before the largest disc first moves, the others must clear its peg and one more. After its last move
// they must do the same in reverse. So it is enough that clearing takes half the moves, and for
// clearing all the pegs but the first are alike.
func (p *Puzzle) confirmsTower(run *puzzle.Run, moves int) bool {
	sp, w := p.space(p.unsettled()-1, false), newSweep(run)
	front, next, pegs := []uint64{0}, []uint64(nil), make([]Peg, sp.discs)
	*w.marks.at(0) = fromStart
	for depth := 1; depth < moves/2; depth++ {
		for _, state := range front {
			hops := sp.hops(state)
			if !w.spend(2*len(hops), cap(front)+cap(next)) {
				return false
			}
			for disc := range pegs {
				pegs[disc], state = Peg(state%sp.pegs), state/sp.pegs
			}
			for _, h := range hops {
				pegs[h.disc] = h.move.To
				alike, cleared := sp.relabel(pegs)
				if pegs[h.disc] = h.move.From; cleared {
					return false
				}
				if mark := w.marks.at(alike); *mark == 0 {
					*mark, next = fromStart, append(next, alike)
				}
			}
		}
		front, next = next, front[:0]
		w.report()
	}
	return true
}

// relabel numbers a position with every peg but the first renamed in the order of their largest discs.
// It reports whether the first peg and some other are empty.
func (sp *space) relabel(pegs []Peg) (alike uint64, cleared bool) {
	var names [maxPegs]uint8
	named, seen := uint8(0), pegSet(0)
	for disc := len(pegs) - 1; disc >= 0; disc-- {
		peg := pegs[disc] % maxPegs
		if !(seen | 1).has(peg) {
			named++
			names[peg] = named
		}
		seen |= 1 << peg
		alike = alike*sp.pegs + uint64(names[peg])
	}
	return alike, !seen.has(0) && uint64(named) < sp.pegs-1
}

// leastMoves is a lower bound that needs no search: each disc must at least walk home, and one that is
// home must leave and come back if a larger disc has to leave or reach its peg.
func (p *Puzzle) leastMoves() count {
	moves, disturbed := 0, pegSet(0)
	for disc := len(p.From) - 1; disc >= 0; disc-- {
		at, home := p.From.Peg(disc), p.To.Peg(disc)
		if at == home && disturbed.has(at) {
			moves += 2
		}
		for ; at != home; at = p.toward(at, home) {
			moves++
			disturbed |= 1<<at | 1<<home
		}
	}
	return countOf(moves)
}
