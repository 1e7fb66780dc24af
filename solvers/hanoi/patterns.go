package hanoi

import "dogleg/solvers/puzzle"

// mostTabled is the size of the largest table, which with its queue takes 8 MiB.
const mostTabled = 1 << 20

// patterns is A*'s estimate: additive pattern databases. The discs are parted into groups, and a table
// gives the moves that each group would need if it were alone. Other discs can only be in the way, and
// each move belongs to one group, so the sum is never too high; nor is the greater of two such sums.
type patterns struct {
	partitions [][]group
	tables     []*distances
}

// A group is a run of discs of consecutive sizes.
type group struct {
	place uint64 // the value of its smallest disc's digit
	table *distances
}

// newPatterns parts off the two smallest discs from the rest, and the two largest as well where the
// same tables serve. If the rest are too many for one table, they take several.
func (p *Puzzle) newPatterns(run *puzzle.Run, limit int) *patterns {
	n := p.unsettled()
	size := max(1, n-2)
	for size > 1 && power(p.Pegs, size) > float64(min(mostTabled, limit)) {
		size--
	}
	ps, byGoal := &patterns{}, map[Position]*distances{}
	part := func(lo, hi int) group { return group{p.space(lo, false).size(), byGoal[p.To[lo:hi]]} }
	var down, up []group
	for hi := n; hi > 0; hi -= size {
		lo := max(0, hi-size)
		if goal := p.To[lo:hi]; byGoal[goal] == nil {
			byGoal[goal] = p.newDistances(run, goal)
			ps.tables = append(ps.tables, byGoal[goal])
		}
		down = append(down, part(lo, hi))
	}
	for lo := 0; lo < n; lo += size {
		if g := part(lo, min(n, lo+size)); g.table != nil {
			up = append(up, g)
		}
	}
	ps.partitions = [][]group{down, up}
	return ps
}

func (ps *patterns) estimate(state uint64) int64 {
	var most int64
	for _, groups := range ps.partitions {
		var sum int64
		for _, g := range groups {
			sum += g.table.from(state / g.place % uint64(len(g.table.moves)))
		}
		most = max(most, sum)
	}
	return most
}

func (ps *patterns) expanded() int {
	total := 0
	for _, table := range ps.tables {
		total += table.expanded
	}
	return total
}

// distances is a breadth-first search backwards from a group's goal, taken only as far as it is asked.
type distances struct {
	run      *puzzle.Run
	space    *space
	moves    []int32 // to the goal, plus one; zero until reached
	queue    []uint32
	expanded int
}

func (p *Puzzle) newDistances(run *puzzle.Run, goal Position) *distances {
	d := &distances{run: run, space: p.space(len(goal), true)}
	d.moves, d.queue = make([]int32, d.space.size()), append(make([]uint32, 0, d.space.size()), uint32(p.Number(goal)))
	d.moves[d.queue[0]] = 1
	return d
}

// from gives the moves from a position to the goal, or 0 once the run has stopped.
func (d *distances) from(state uint64) int64 {
	for d.moves[state] == 0 {
		next := d.queue[d.expanded]
		hops := d.space.hops(uint64(next))
		if !d.run.Work(2 * len(hops)) {
			return 0
		}
		d.expanded++
		for _, h := range hops {
			if d.moves[h.to] == 0 {
				d.moves[h.to], d.queue = d.moves[next]+1, append(d.queue, uint32(h.to))
			}
		}
	}
	return int64(d.moves[state] - 1)
}
