package maze

import (
	"dogleg/solvers/internal/search"
)

const jps = "jps"

// jumpWork allows for an expansion that sweeps across the whole maze.
func (m *Maze) jumpWork() int { return 16 + max(m.grid.width, m.grid.height)/4 }

// space is the maze as the teaching engine sees it. j is set for jump point search.
func (m *Maze) space(j *jumper) (search.Space, search.Algo) {
	goal := m.state(m.goal)
	space := search.Space{
		Start: m.state(m.start), Goal: goal, States: uint64(m.grid.width * m.grid.height), Unit: straightCost,
		IsGoal:   func(state uint64) bool { return state == goal },
		Next:     m.moves(j, false),
		Previous: m.moves(nil, true),
		Estimate: func(state uint64) int64 {
			c := m.cellOf(state)
			return estimate(int(c.X-m.goal.X), int(c.Y-m.goal.Y), m.corner())
		},
	}
	if j != nil {
		space.Work = m.jumpWork() / 4
		return space, search.AStar
	}
	return space, search.Algo(m.algo)
}

func (m *Maze) cellOf(state uint64) Cell {
	return Cell{int32(int(state) % m.grid.width), int32(int(state) / m.grid.width)}
}

func (m *Maze) moves(j *jumper, backward bool) func(state, parent uint64, edges []search.Edge) []search.Edge {
	return func(state, parent uint64, edges []search.Edge) []search.Edge {
		from := m.cellOf(state)
		arrival := atRoot
		if j != nil && parent != state {
			arrival = heading(m.cellOf(parent), from)
		}
		exits := rules{diagonal: m.diagonal, jumps: j != nil}.worth(m.grid.exits(m.grid.index(from)), arrival)
		for _, d := range m.order {
			distance := exits >> d & 1
			if j != nil && distance > 0 {
				distance = j.jump(int(from.X+1), int(from.Y+1), int(d))
			}
			if distance == 0 {
				continue
			}
			to := from.step(int(d), distance)
			entered := to
			if backward {
				entered = from
			}
			edges = append(edges, search.Edge{To: m.state(to), Cost: int64(distance) * int64(m.Weight(entered)) * stepCost[d]})
		}
		return edges
	}
}

// heading is the direction from one cell to another in line with it.
func heading(from, to Cell) int {
	return [3][3]int{{6, 3, 7}, {2, 0, 0}, {5, 1, 4}}[sign(to.Y-from.Y)+1][sign(to.X-from.X)+1]
}
