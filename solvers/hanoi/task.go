package hanoi

import "math/bits"

// A pegSet has one bit for each peg.
type pegSet uint8

func (s pegSet) has(p Peg) bool       { return s>>p&1 != 0 }
func (s pegSet) without(p Peg) pegSet { return s &^ (1 << p) }
func (s pegSet) size() int            { return bits.OnesCount8(uint8(s)) }
func (s pegSet) first() Peg           { return Peg(bits.TrailingZeros8(uint8(s))) }
func (s pegSet) last() Peg            { return Peg(bits.Len8(uint8(s)) - 1) }

// Scattered stands in for a peg where discs lie as the puzzle's start, or its goal, has them.
const Scattered Peg = maxPegs

// A task is to move the discs from lo up to, but without, hi, using only some pegs. Smaller discs
// are out of the way on the other pegs.
type task struct {
	lo, hi   uint8
	from, to Peg
	pegs     pegSet
}

// A split does a task by parking the discs below cut in one tower while the larger ones move. If
// park and repark differ, the larger ones wait on the peg via while that tower changes pegs.
type split struct {
	cut               uint8
	park, repark, via Peg
}

// parts gives the smaller tasks of a split, in order.
func (t task) parts(s split) (parts [5]task, n int) {
	parts[0] = task{t.lo, s.cut, t.from, s.park, t.pegs}
	if s.park == s.repark {
		parts[1] = task{s.cut, t.hi, t.from, t.to, t.pegs.without(s.park)}
		parts[2] = task{t.lo, s.cut, s.park, t.to, t.pegs}
		return parts, 3
	}
	parts[1] = task{s.cut, t.hi, t.from, s.via, t.pegs.without(s.park)}
	parts[2] = task{t.lo, s.cut, s.park, s.repark, t.pegs}
	parts[3] = task{s.cut, t.hi, s.via, t.to, t.pegs.without(s.repark)}
	parts[4] = task{t.lo, s.cut, s.repark, t.to, t.pegs}
	return parts, 5
}
