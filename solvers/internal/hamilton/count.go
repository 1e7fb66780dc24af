package hamilton

import "dogleg/solvers/puzzle"

// A counter walks every path depth first, but for those that leave a square stranded.
type counter struct {
	*Graph
	ahead []uint16 // each cell's moves to squares not yet visited
	bit   []uint8  // on a graph of up to 64 squares, each cell's place in a set of squares
	known []tally  // a cache: the paths onward depend only on the squares visited and the last of them
}

type tally struct {
	visited uint64
	paths   uint64 // times 64, plus the last square's place
}

// A visit is a square on the path being walked.
type visit struct {
	cell    int32
	untried uint16
	last    int32 // the square that has to end the path, if one has to
	visited uint64
	paths   int64
}

// Count gives the number of paths, or as many as it found in limit steps and false. The graph is unchanged.
// No count passes 2^53: paths are found one by one beyond 64 squares, and 64 squares have too few.
func (g *Graph) Count(run *puzzle.Run, limit int) (paths int64, done bool) {
	const mostSquares = 1 << 20 // caps the stack at 32 MiB
	if g.squares == 1 || g.squares > mostSquares {
		return int64(g.open[g.first] >> finish), g.squares == 1
	}
	c := newCounter(g)
	stack := append(make([]visit, 0, g.squares), c.enter(g.first, none, 0))
	for steps := 0; steps < limit && run.Work(4); steps++ {
		if steps&0xffff == 0 {
			run.Progress = float64(steps) / float64(limit)
		}
		top := &stack[len(stack)-1]
		if top.untried == 0 {
			c.leave(top)
			if stack = stack[:len(stack)-1]; len(stack) == 0 {
				return top.paths, true
			}
			stack[len(stack)-1].paths += top.paths
			continue
		}
		next := top.cell + g.step[lowest(top.untried)]
		top.untried &= top.untried - 1
		if len(stack) == g.squares-1 {
			top.paths += int64(g.open[next] >> finish)
		} else if last, ok := c.allows(top, next); !ok {
			continue
		} else if paths, ok := c.recall(top.visited, next); ok {
			top.paths += paths
		} else {
			stack = append(stack, c.enter(next, last, top.visited))
		}
	}
	for _, v := range stack {
		paths += v.paths
	}
	return paths, false
}

func newCounter(g *Graph) *counter {
	c := &counter{Graph: g, ahead: make([]uint16, len(g.open))}
	if g.squares <= 64 {
		c.bit, c.known = make([]uint8, len(g.open)), make([]tally, 1<<min(21, 2+g.squares/2))
	}
	place := uint8(0)
	for v, moves := range g.open {
		c.ahead[v] = moves & jumpBits
		if c.bit != nil && g.need[v] != 0 {
			c.bit[v] = place
			place++
		}
	}
	return c
}

// allows tests the squares that the knight turns its back on in moving to next. One with a single way
// in left has to be the last, and only one can be.
func (c *counter) allows(from *visit, next int32) (last int32, ok bool) {
	last = from.last
	for moves := c.ahead[from.cell]; moves != 0; moves &= moves - 1 {
		v := from.cell + c.step[lowest(moves)]
		ways := c.ahead[v]
		if v == next || ways&(ways-1) != 0 {
			continue
		}
		if ways == 0 || c.open[v]&finishBit == 0 || last != none && last != v {
			return none, false
		}
		last = v
	}
	return last, last != next
}

func (c *counter) enter(v, last int32, visited uint64) visit {
	c.flipAhead(v)
	if c.bit != nil {
		visited |= 1 << c.bit[v]
	}
	return visit{cell: v, untried: c.ahead[v], last: last, visited: visited}
}

func (c *counter) leave(v *visit) {
	c.flipAhead(v.cell)
	if c.bit != nil {
		*c.slot(v.visited, v.cell) = tally{v.visited, uint64(v.paths)<<6 | uint64(c.bit[v.cell])}
	}
}

func (c *counter) flipAhead(v int32) {
	for moves := c.ahead[v]; moves != 0; moves &= moves - 1 {
		d := lowest(moves)
		c.ahead[v+c.step[d]] ^= 1 << (d ^ 4)
	}
}

func (c *counter) recall(visited uint64, next int32) (paths int64, ok bool) {
	if c.bit == nil {
		return 0, false
	}
	visited |= 1 << c.bit[next]
	t := c.slot(visited, next)
	return int64(t.paths >> 6), t.visited == visited && uint8(t.paths&63) == c.bit[next]
}

func (c *counter) slot(visited uint64, v int32) *tally {
	const golden = 0x9e3779b97f4a7c15
	hash := (visited ^ visited>>29 + uint64(v)*golden) * golden
	return &c.known[int(hash>>40)&(len(c.known)-1)]
}
