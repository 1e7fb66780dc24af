package coinsview

import (
	"math"
	"slices"

	"dogleg/game/view"
	"dogleg/solvers/coins"
)

const (
	mostSliding    = 32 // more would be a swarm
	mostMiniatures = 256
	mostSquares    = 1300
)

// A gallery has a fixed cell for each arrangement.
type gallery struct {
	table *coins.Puzzle
	count int

	numbers []int32 // by cell
	cells   []int32 // by number

	bitmap  view.Bitmap
	painted painting
}

// A painting is what the bitmap shows.
type painting struct {
	set     *coins.Set
	palette *view.Palette
	cols    int
}

// arrange puts like beside like. A cell's digits are the arrangement's first coin, first difference,
// second difference and so on, so that what good moves rule out forms blocks. In a small gallery
// each arrangement is followed by its spins.
func (g *gallery) arrange() {
	if g.numbers != nil {
		return
	}
	sides, n := g.table.Sides(), g.table.Coins()
	g.numbers, g.cells = make([]int32, 0, g.count), make([]int32, g.count)
	g.numbers = append(g.numbers, 0)
	carries, digits := carries(n, sides), make([]int, n)
	for cell := 1; cell < g.count; cell++ {
		changed, number := 0, 0
		for rest := cell; rest%sides == 0; rest /= sides {
			changed++
		}
		for i, step := range carries[changed] {
			if digits[i] += step; digits[i] >= sides {
				digits[i] -= sides
			}
			number = number*sides + digits[i]
		}
		for ; g.cells[number] == 0; number = number/sides + number%sides*(g.count/sides) {
			g.cells[number], g.numbers = int32(len(g.numbers)), append(g.numbers, int32(number))
			if g.count > mostMiniatures {
				break
			}
		}
	}
	if g.square() > 0 {
		g.fold()
	}
}

// square is the side of a gallery that is drawn as a square bitmap, or 0.
func (g *gallery) square() int {
	if g.count <= mostSquares || g.table.Coins()%2 == 1 {
		return 0
	}
	return int(math.Sqrt(float64(g.count)))
}

// fold deals each cell's digits out to x and y in turn, so that blocks are squares rather than bands.
func (g *gallery) fold() {
	sides, side := g.table.Sides(), g.square()
	spread := make([]int, side)
	for i := range spread {
		spread[i] = spread[i/sides]*sides*sides + i%sides
	}
	inRows := slices.Clone(g.numbers)
	for y := range side {
		for x := range side {
			number := inRows[spread[y]*sides+spread[x]]
			g.numbers[y*side+x], g.cells[number] = number, int32(y*side+x)
		}
	}
}

// carries gives, for each d, what raising differences 0 to d by one adds to each coin.
func carries(n, sides int) [][]int {
	rows := [][]int{slices.Repeat([]int{1}, n)}
	for d := 1; d < n; d++ {
		row := slices.Repeat([]int{1}, n)
		for i := 1; i < n; i++ {
			row[i] = (row[i-1] + rows[d-1][i-1]) % sides
		}
		rows = append(rows, row)
	}
	return rows
}

// A shelf is a gallery's place in the picture.
type shelf struct {
	view.Rect
	cols, rows int
	cell       float64
}

func (g *gallery) shelf(r view.Rect) shelf {
	const largestCell = 104
	if side := g.square(); side > 0 {
		r = r.Fit(1)
		return shelf{r, side, side, r.W / float64(side)}
	}
	best, score := shelf{}, -1.0
	for cols := 1; cols <= min(g.count, 512); cols++ {
		rows := (g.count + cols - 1) / cols
		cell := min(r.W/float64(cols), r.H/float64(rows), largestCell)
		worth := cell * (1 - 1e-4*math.Abs(float64(cols-rows)-0.5))
		if g.count%cols != 0 {
			worth *= 0.7 // full rows keep the blocks in line
		}
		if worth > score {
			best, score = shelf{view.Around(r.Centre(), cell*float64(cols), cell*float64(rows)), cols, rows, cell}, worth
		}
	}
	return best
}

func (s shelf) rect(cell int32) view.Rect {
	return view.Rect{X: s.X + float64(int(cell)%s.cols)*s.cell, Y: s.Y + float64(int(cell)/s.cols)*s.cell, W: s.cell, H: s.cell}
}

func (g *gallery) detailed(s shelf) bool { return g.count <= mostMiniatures && s.cell >= 15 }

func (g *gallery) targets(side view.Rect) (targets view.Targets) {
	s := g.shelf(underHeading(side))
	if !g.detailed(s) {
		return view.Targets{{Spot: view.Spot{Zone: zoneSide}, Rect: s.Rect}}
	}
	g.arrange()
	for cell, number := range g.numbers {
		targets = append(targets, view.Target{Spot: view.Spot{Zone: zoneArrangement, X: int(number)}, Rect: s.rect(int32(cell))})
	}
	return targets
}
