package maze

import (
	"slices"
	"sync"
)

// A cell's mark holds these flags, and the move that reached it: its distance<<3 | its direction.
const (
	seen     = 1 << 15
	expanded = 1 << 14
)

// A tree is a search from one cell, in flat arrays by cell index.
type tree struct {
	grid     *grid
	diagonal bool
	lists    [256]uint32 // see order.lists
	order    order
	offsets  [8]int // from a cell's index to its neighbours'
	marks    []uint16
	waiting  int // cells in the frontier

	// The rest is for the searches that use a heap.
	costs        []int64 // g, where a cell is marked
	queue        queue
	pushes       uint64
	aimed        bool // the key holds h
	greedy       bool // the key holds no g
	backward     bool // the tree grows from the goal, so a move costs the weight of the cell that it leaves
	goalX, goalY int
	corner       int64
	jumper       *jumper
}

// Trees are reused because clearing the marks is far cheaper than making all the arrays again.
var trees = sync.Pool{New: func() any { return new(tree) }}

func (m *Maze) plant(root Cell) *tree {
	t := trees.Get().(*tree)
	size := len(m.grid.cells)
	if cap(t.marks) < size || cap(t.marks) > 16*size {
		t.marks, t.costs = make([]uint16, size), nil
	} else {
		t.marks = t.marks[:size]
		clear(t.marks)
	}
	if t.order != m.order {
		t.order, t.lists = m.order, m.order.lists()
	}
	for d := range t.offsets {
		t.offsets[d] = stepY[d]*m.grid.stride + stepX[d]
	}
	t.grid, t.diagonal, t.waiting = m.grid, m.diagonal, 1
	t.marks[m.grid.index(root)] = seen
	return t
}

// plantHeap starts a tree that takes its cells from a heap.
func (m *Maze) plantHeap(root Cell, backward bool) *tree {
	t := m.plant(root)
	if t.costs == nil {
		t.costs = make([]int64, cap(t.marks))
	}
	t.greedy, t.aimed, t.backward = m.algo == "greedy", m.algo != "dijkstra" && m.algo != "bidirectional", backward
	t.goalX, t.goalY, t.corner, t.pushes = int(m.goal.X), int(m.goal.Y), m.corner(), 0
	t.costs[m.grid.index(root)] = 0
	key, shift := int64(0), uint(bucketShift)
	if t.aimed {
		key = estimate(int(root.X)-t.goalX, int(root.Y)-t.goalY, t.corner)
	}
	if t.greedy {
		shift = oneBucket
	}
	t.queue.reset(shift, key)
	t.queue.push(key, 0, root.Y<<placeBits|root.X)
	return t
}

func (t *tree) release() {
	t.grid, t.jumper = nil, nil
	trees.Put(t)
}

// first gives the ticket of the cell to expand next. The frontier must not be empty.
func (t *tree) first() *ticket {
	for q := &t.queue; ; {
		if len(q.heap) == 0 {
			q.advance(t.marks, t.grid.stride)
		} else if t.marks[placeIndex(q.heap[0].place, t.grid.stride)]&expanded != 0 {
			q.drop()
		} else {
			return &q.heap[0]
		}
	}
}

// expand takes the next cell and, unless it is at the index stopAt, offers its neighbours. It gives the
// cell's index, and the directions in which it put a neighbour in the frontier.
//
// The estimates are consistent, so no cheaper way ever reaches a cell that is already expanded.
func (t *tree) expand(stopAt int) (i, offered int) {
	place := t.first().place
	t.queue.drop()
	x, y, marks, costs, cells := int(place&(1<<placeBits-1)), int(place>>placeBits), t.marks, t.costs, t.grid.cells
	i = (y+1)*t.grid.stride + x + 1
	arrival := marks[i]
	marks[i] |= expanded
	if t.waiting--; i == stopAt {
		return i, 0
	}
	exits := t.grid.exits(i, t.diagonal)
	if t.jumper != nil && arrival != seen {
		exits = t.jumper.onward(i, exits, int(arrival&7))
	}
	for list := t.lists[exits&255]; list != 0; list >>= 4 {
		d, distance := int(list&7), 1
		if t.jumper != nil {
			distance = t.jumper.jump(x, y, d) // 0 leads back to this cell, which is expanded
		}
		n := i + distance*t.offsets[d]
		mark := marks[n]
		if mark&expanded != 0 {
			continue
		}
		weight := cells[n]
		if t.backward {
			weight = cells[i]
		}
		g := costs[i] + int64(distance)*int64(weight)*stepCost[d]
		if mark == 0 {
			t.waiting++
		} else if g >= costs[n] || t.greedy {
			continue
		}
		marks[n], costs[n], offered = uint16(seen|distance<<3|d), g, offered|1<<d
		nx, ny, h := x+distance*stepX[d], y+distance*stepY[d], int64(0)
		if t.aimed {
			h = estimate(nx-t.goalX, ny-t.goalY, t.corner)
		}
		if t.greedy {
			g = 0
		}
		// Two estimates that differ at all do so by more than 2^17, so the low bits can go.
		t.pushes++
		t.queue.push(g+h, uint64(h)>>17<<32|t.pushes, int32(ny<<placeBits|nx))
	}
	return i, offered
}

// climb appends the cells from an index up to the root, those that a jump passed over included.
func (t *tree) climb(i int, path []Cell, work func(int) bool) []Cell {
	moves := 0
	for at := i; t.marks[at]&^(seen|expanded) != 0; work(1) {
		d, distance := t.arrival(at)
		at, moves = at-distance*t.offsets[d], moves+distance
	}
	c := t.grid.cell(i)
	for path = append(slices.Grow(path, moves+1), c); moves > 0; work(1) {
		d, distance := t.arrival(i)
		i, moves = i-distance*t.offsets[d], moves-distance
		for range distance {
			c = c.step(d, -1)
			path = append(path, c)
		}
	}
	return path
}

func (t *tree) arrival(i int) (direction, distance int) {
	return int(t.marks[i] & 7), int(t.marks[i] &^ (seen | expanded) >> 3)
}
