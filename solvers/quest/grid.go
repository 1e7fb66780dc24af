package quest

import (
	"slices"

	"dogleg/solvers/board"
	"dogleg/solvers/puzzle"
)

// A grid is the board as one array with a border of walls two cells deep, so that a jump needs no bounds
// test. It holds one flood at a time: the distances out from some square.
type grid struct {
	run    *puzzle.Run
	size   board.Size
	stride int
	jumps  [8]int // lowest file first, then lowest rank
	// plain boards have no walls, and room enough that [plainDistance] is exact.
	plain bool

	distance []int32 // or wall, or unseen
	queue    []int32 // the cells flooded
	next     int     // the first of them not yet spread from
}

const (
	unseen = -1
	wall   = -2
)

func newGrid(q *Quest, run *puzzle.Run) *grid {
	w := q.Size.Files + 4
	g := &grid{run: run, size: q.Size, stride: w, plain: len(q.Walls) == 0 && min(q.Size.Files, q.Size.Ranks) >= 5,
		jumps:    [8]int{-2 - w, -2 + w, -1 - 2*w, -1 + 2*w, 1 - 2*w, 1 + 2*w, 2 - w, 2 + w},
		distance: make([]int32, w*(q.Size.Ranks+4)), queue: make([]int32, 0, q.Size.Files*q.Size.Ranks)}
	for i := range g.distance {
		g.distance[i] = wall
	}
	for rank := range q.Size.Ranks {
		row := g.distance[(rank+2)*w+2:][:q.Size.Files]
		for i := range row {
			row[i] = unseen
		}
	}
	for _, s := range q.Walls {
		g.distance[g.cell(s)] = wall
	}
	return g
}

func (g *grid) cell(s board.Square) int { return (int(s.Rank)+2)*g.stride + int(s.File) + 2 }

func (g *grid) square(cell int) board.Square {
	return board.Square{File: int32(cell%g.stride - 2), Rank: int32(cell/g.stride - 2)}
}

// open reports whether a square within a jump of the board can be landed on.
func (g *grid) open(s board.Square) bool { return g.distance[g.cell(s)] != wall }

// flood starts afresh from a square. The distances are worked out only as far as they are asked for.
func (g *grid) flood(from board.Square) {
	distance := g.distance
	for _, cell := range g.queue {
		distance[cell] = unseen
	}
	g.queue, g.next = append(g.queue[:0], int32(g.cell(from))), 0
	distance[g.cell(from)] = 0
}

// spread takes the flood on by up to some cells, and reports whether there were any. It goes on even when
// the run is stopped: its callers stop between one flood and the next.
func (g *grid) spread(cells int) bool {
	distance, queue, next, w := g.distance, g.queue, g.next, g.stride
	for ; cells > 0 && next < len(queue); cells, next = cells-1, next+1 {
		cell := int(queue[next])
		further := distance[cell] + 1
		// Unrolled by way of the closure, which is inlined: this is the hottest loop on a large board.
		reach := func(to int) {
			if distance[to] == unseen {
				distance[to], queue = further, append(queue, int32(to))
			}
		}
		reach(cell - 2*w - 1)
		reach(cell - 2*w + 1)
		reach(cell - w - 2)
		reach(cell - w + 2)
		reach(cell + w - 2)
		reach(cell + w + 2)
		reach(cell + 2*w - 1)
		reach(cell + 2*w + 1)
	}
	done := next - g.next
	g.queue, g.next = queue, next
	g.run.Work(2 * done)
	return done > 0
}

// distanceTo gives a square's distance in the flood: unseen if it cannot be reached.
func (g *grid) distanceTo(s board.Square) int32 {
	cell := g.cell(s)
	for g.distance[cell] == unseen && g.spread(8+len(g.queue)/16) {
	}
	return g.distance[cell]
}

func (g *grid) unreachable(from board.Square, squares []board.Square) []board.Square {
	if g.plain {
		return nil
	}
	g.flood(from)
	return slices.DeleteFunc(slices.Clone(squares), func(s board.Square) bool { return g.distanceTo(s) != unseen })
}

// walk extends a path by a shortest way to a square within reach. Each jump goes to the lowest file
// that will do, then the lowest rank.
func (g *grid) walk(path []board.Square, to board.Square) []board.Square {
	g.flood(to)
	cell := g.cell(path[len(path)-1])
	for left := g.distanceTo(path[len(path)-1]); left > 0; left-- {
		for _, jump := range g.jumps {
			if g.distance[cell+jump] == left-1 {
				cell += jump
				break
			}
		}
		path = append(path, g.square(cell))
	}
	return path
}

// distances gives the distance between every two of some squares that can reach each other, or nil if stopped.
func (g *grid) distances(squares []board.Square) []int32 {
	n := len(squares)
	table := make([]int32, n*n)
	for i, from := range squares {
		g.flood(from)
		for j := i + 1; j < n; j++ {
			if g.plain {
				table[i*n+j] = plainDistance(g.size, from, squares[j])
			} else {
				table[i*n+j] = g.distanceTo(squares[j])
			}
			table[j*n+i] = table[i*n+j]
		}
		if !g.run.Work(2 * n) {
			return nil
		}
	}
	return table
}

// plainDistance is the distance on a board with no walls and both sides at least 5. On any other it is a
// lower bound.
func plainDistance(size board.Size, a, b board.Square) int32 {
	long, short := max(a.File-b.File, b.File-a.File), max(a.Rank-b.Rank, b.Rank-a.Rank)
	long, short = max(long, short), min(long, short)
	corner := func(s board.Square) bool {
		return (s.File == 0 || int(s.File) == size.Files-1) && (s.Rank == 0 || int(s.Rank) == size.Ranks-1)
	}
	switch {
	case long == 1 && short == 0:
		return 3
	case long == 2 && short == 2, long == 1 && (corner(a) || corner(b)):
		return 4
	}
	least := max((long+1)/2, (long+short+2)/3)
	return least + (least+long+short)%2
}

// Distances gives each square's distance in moves from an open square, at index rank × files + file.
// It is negative for walls and for squares out of reach.
func (q *Quest) Distances(from board.Square) []int32 { return newGrid(q, &puzzle.Run{}).field(from) }

func (g *grid) field(from board.Square) []int32 {
	for g.flood(from); g.spread(4096); {
	}
	field := make([]int32, 0, g.size.Files*g.size.Ranks)
	for rank := range g.size.Ranks {
		field = append(field, g.distance[(rank+2)*g.stride+2:][:g.size.Files]...)
	}
	return field
}
