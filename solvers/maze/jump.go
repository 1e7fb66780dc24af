package maze

import (
	"math/bits"
	"sync/atomic"

	"dogleg/solvers/puzzle"
)

// Jump point search (Harabor and Grastien) is A* that follows only one of the many equally cheap ways
// across open ground: diagonal moves first, or with four neighbours horizontal ones first. It puts a
// cell in the heap only where that way can turn.

// Lanes hold a bit for each cell of the grid and its border, along the rows or along the columns. A bit
// is set where a straight jump must stop: on a wall, or where a wall beside the lane has just ended.
type lanes struct {
	pitch             int // bits to a lane, in whole words
	forward, backward []uint64
}

type stops struct{ rows, columns lanes }

type stopCache = atomic.Pointer[stops]

// jumpStops works the stops out once for a grid. It gives nil if the run stops first.
func (g *grid) jumpStops(run *puzzle.Run) *stops {
	if s := g.stops.Load(); s != nil {
		return s
	}
	across, down := g.width/64+2, g.height/64+2
	rows, columns := make([]uint64, across*(g.height+2)), make([]uint64, down*(g.width+2))
	for y := 1; y <= g.height; y++ {
		spread(g.row(y-1), rows[y*across:], columns[down+y>>6:], down, y&63)
		if !run.Work(g.width) {
			return nil
		}
	}
	s := &stops{newLanes(rows, across), newLanes(columns, down)}
	g.stops.Store(s)
	return s
}

// spread sets a bit for each open cell of a row, both along it and in each column's word.
func spread(cells []byte, row, columns []uint64, pitch, bit int) {
	for x, open := range cells {
		row[(x+1)>>6] |= uint64(open) << ((x + 1) & 63)
		columns[x*pitch] |= uint64(open) << (bit & 63)
	}
}

func newLanes(open []uint64, words int) lanes {
	l := lanes{64 * words, make([]uint64, len(open)), make([]uint64, len(open))}
	for i := words; i < len(open)-words; i++ {
		l.forward[i], l.backward[i] = ^open[i], ^open[i]
		for _, side := range [2]int{i - words, i + words} {
			l.forward[i] |= open[side] &^ (open[side]<<1 | open[max(0, side-1)]>>63)
			l.backward[i] |= open[side] &^ (open[side]>>1 | open[min(len(open)-1, side+1)]<<63)
		}
	}
	return l
}

// A jumper finds jump points on the way to one goal.
type jumper struct {
	*stops
	grid         *grid
	diagonal     bool
	goalX, goalY int
}

// onward gives the directions worth trying, out of a cell's exits, after arriving in a direction.
func (j *jumper) onward(i, exits, arrival int) int {
	d := arrival & 3
	left, right := (d+3)&3, (d+1)&3
	switch {
	case arrival >= 4:
		return exits & (1<<arrival | 1<<d | 1<<right)
	case !j.diagonal && stepY[d] == 0:
		return exits & (1<<d | 1<<left | 1<<right)
	}
	stride, worth := j.grid.stride, 1<<d
	behind, aside := i-stepX[d]-stepY[d]*stride, stepX[right]+stepY[right]*stride
	if j.grid.cells[behind+aside] == Wall {
		worth |= 1<<right | 16<<d
	}
	if j.grid.cells[behind-aside] == Wall {
		worth |= 1<<left | 16<<left
	}
	return exits & worth
}

// jump gives the distance from x,y to the next jump point in a direction, or 0 if there is none.
func (j *jumper) jump(x, y, d int) int {
	if d < 4 && (j.diagonal || stepX[d] == 0) {
		return j.straight(x, y, d)
	}
	// The sweep looks along two straight lanes from each cell that it passes.
	first, second := d&3, (d+1)&3
	dx, dy, cells := stepX[d], stepY[d], j.grid.cells
	if d < 4 {
		first = (d + 3) & 3
	}
	i, down := (y+1)*j.grid.stride+x+1, dy*j.grid.stride
	for distance := 1; cells[i+dx] != Wall && cells[i+down] != Wall && cells[i+dx+down] != Wall; distance++ {
		x, y, i = x+dx, y+dy, i+dx+down
		if x == j.goalX && y == j.goalY || j.straight(x, y, first) > 0 || j.straight(x, y, second) > 0 {
			return distance
		}
	}
	return 0
}

// straight scans a lane 64 cells at a time.
func (j *jumper) straight(x, y, d int) int {
	l, lane, along, toGoal := &j.rows, y, x, 0
	if d&1 == 1 {
		if l, lane, along = &j.columns, x, y; x == j.goalX {
			toGoal = j.goalY - y
		}
	} else if y == j.goalY {
		toGoal = j.goalX - x
	}
	from := (lane+1)*l.pitch + along + 1
	at, distance := from>>6, 0
	if d < 2 {
		word := l.forward[at] & (^uint64(1) << (from & 63))
		for ; word == 0; word = l.forward[at] {
			at++
		}
		distance = at<<6 + bits.TrailingZeros64(word) - from
	} else {
		word := l.backward[at] & (1<<(from&63) - 1)
		for ; word == 0; word = l.backward[at] {
			at--
		}
		distance, toGoal = from-(at<<6+bits.Len64(word)-1), -toGoal
	}
	if 0 < toGoal && toGoal <= distance {
		return toGoal
	}
	if j.grid.cells[(y+1+distance*stepY[d&3])*j.grid.stride+x+1+distance*stepX[d&3]] == Wall {
		return 0
	}
	return distance
}
