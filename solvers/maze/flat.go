package maze

import (
	"math"
	"slices"

	"dogleg/solvers/internal/search"
	"dogleg/solvers/puzzle"
)

// A flat search gives the live answers. It expands the same cells in the same order as the teaching
// engine, several times faster, and records nothing.
type flat struct {
	search.Result // without its Path and Cost
	path          []Cell

	run     *puzzle.Run
	limit   int
	pace    int // work per expansion
	goal    int
	trees   []*tree
	meeting int   // the index where the way ends, or where its halves join; 0 until there is one
	best    int64 // its cost, in a bidirectional search
	over    bool

	cursor      int     // a depth-first search's cell, or a breadth-first search's place in level
	level, next []int32 // a breadth-first search's queue, in two parts
}

// No search expands a cell twice from one side, so this budget is enough for the largest maze.
const defaultBudget = 10_000_000

func (m *Maze) searchFlat(run *puzzle.Run) *flat {
	f := &flat{run: run, limit: run.Limit(defaultBudget), pace: 8, goal: m.grid.index(m.goal), best: math.MaxInt64}
	expand := f.bestFirst
	switch start := m.grid.index(m.start); {
	case m.algo == "dfs":
		f.trees, f.cursor, expand = []*tree{m.plant(m.start)}, start, f.depthFirst
	case m.algo == "bfs":
		f.trees, f.level, expand = []*tree{m.plant(m.start)}, []int32{int32(start)}, f.breadthFirst
	case m.algo == "bidirectional" && m.start != m.goal:
		f.trees, expand = []*tree{m.plantHeap(m.start, false), m.plantHeap(m.goal, true)}, f.bothWays
	case m.algo == jps:
		j := m.jumper(run)
		if j == nil {
			f.Outcome = search.Stopped
			return f
		}
		f.trees, f.pace = []*tree{m.plantHeap(m.start, false)}, m.jumpWork()
		f.trees[0].jumper = j
	default:
		f.trees = []*tree{m.plantHeap(m.start, false)}
	}
	f.Effort.PeakFrontier = len(f.trees)
	if f.Outcome = f.drive(expand, len(m.grid.cells)); f.Outcome == search.Found {
		f.trace()
	}
	for _, t := range f.trees {
		t.release()
	}
	f.trees = nil
	return f
}

// drive calls expand in batches: a JavaScript engine optimises a function only between calls.
func (f *flat) drive(expand func(until int), cells int) search.Outcome {
	batch := 1 + 8192/f.pace
	for !f.over {
		if f.Effort.Expanded >= f.limit {
			return search.OverBudget
		}
		if !f.run.Work(batch * f.pace) {
			return search.Stopped
		}
		expand(min(f.limit, f.Effort.Expanded+batch))
		f.run.Progress = min(1, float64(f.Effort.Expanded)/float64(min(f.limit, cells)))
	}
	if f.meeting == 0 {
		return search.Exhausted
	}
	return search.Found
}

func (f *flat) trace() {
	f.path = f.trees[0].climb(f.meeting, nil, f.run.Work)
	slices.Reverse(f.path)
	if len(f.trees) == 2 {
		f.path = f.trees[1].climb(f.meeting, f.path[:len(f.path)-1], f.run.Work)
	}
}

// count notes a one-way search's expansion of the cell at an index.
func (f *flat) count(i, waiting int) {
	f.Effort.Expanded++
	f.Effort.PeakFrontier = max(f.Effort.PeakFrontier, waiting)
	if f.over = waiting == 0; i == f.goal {
		f.meeting, f.over = i, true
	}
}

func (f *flat) bestFirst(until int) {
	for t := f.trees[0]; !f.over && f.Effort.Expanded < until; {
		i, _ := t.expand(f.goal)
		f.count(i, t.waiting)
	}
}

func (f *flat) bothWays(until int) {
	for !f.over && f.Effort.Expanded < until {
		t, other := f.trees[f.Effort.Expanded&1], f.trees[1-f.Effort.Expanded&1]
		i, offered := t.expand(0)
		for list := t.lists[offered&255]; list != 0; list >>= 4 {
			if n := i + t.offsets[list&7]; other.marks[n] != 0 && t.costs[n]+other.costs[n] < f.best {
				f.meeting, f.best = n, t.costs[n]+other.costs[n]
			}
		}
		f.Effort.Expanded++
		f.Effort.PeakFrontier = max(f.Effort.PeakFrontier, t.waiting+other.waiting)
		f.over = t.waiting == 0 || f.meeting != 0 && t.first().key+other.first().key >= f.best
	}
}

func (f *flat) breadthFirst(until int) {
	t := f.trees[0]
	for !f.over && f.Effort.Expanded < until {
		if f.cursor == len(f.level) {
			f.level, f.next, f.cursor = f.next, f.level[:0], 0
		}
		i := int(f.level[f.cursor])
		f.cursor++
		for list := t.lists[t.grid.exits(i, t.diagonal)&255]; list != 0 && i != f.goal; list >>= 4 {
			if n := i + t.offsets[list&7]; t.marks[n] == 0 {
				t.marks[n], f.next = uint16(seen|1<<3|list&7), append(f.next, int32(n))
			}
		}
		f.count(i, len(f.level)-f.cursor+len(f.next))
	}
}

// depthFirst needs no stack: the next cell is the first one not yet expanded beside the current cell,
// or else beside its nearest ancestor that has one.
func (f *flat) depthFirst(until int) {
	t := f.trees[0]
	for turns := 2 * (until - f.Effort.Expanded); turns > 0 && !f.over && f.Effort.Expanded < until; turns-- {
		i := f.cursor
		f.cursor = i - t.offsets[t.marks[i]&7]
		for list, chosen := t.lists[t.grid.exits(i, t.diagonal)&255], false; list != 0 && i != f.goal; list >>= 4 {
			n := i + t.offsets[list&7]
			if t.marks[n] == 0 {
				t.marks[n] = seen
				t.waiting++
			}
			if !chosen && t.marks[n]&expanded == 0 {
				f.cursor, t.marks[n], chosen = n, uint16(seen|1<<3|list&7), true
			}
		}
		if t.marks[i]&expanded == 0 {
			t.marks[i] |= expanded
			t.waiting--
			f.count(i, t.waiting)
		}
	}
}
