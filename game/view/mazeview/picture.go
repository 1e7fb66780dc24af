package mazeview

import (
	"iter"
	"strconv"

	"dogleg/game/view"
	"dogleg/game/view/lab"
	"dogleg/solvers/maze"
	"dogleg/solvers/puzzle"
)

// A picture is the maze itself, which the search's scene and the visitor's game share.
type picture struct {
	link       puzzle.Link
	maze       *maze.Maze
	cols, rows int
	floor      floor
}

func newPicture(link puzzle.Link) picture {
	m := mazeOf(link)
	cols, rows := m.Size()
	return picture{link, m, cols, rows, floor{maze: m, cols: cols, rows: rows}}
}

var rulerFont = view.Font{Size: 10}

// isRoomy reports whether the frame has space for rulers and a legend.
func isRoomy(f view.Frame) bool { return f.Rect.W >= 300 && f.Rect.H >= 280 }

func (p *picture) grid(f view.Frame) view.Grid {
	area := f.Rect.Inset(min(8, f.Rect.W/40))
	if isRoomy(f) {
		ruler := rulerFont.Width(strconv.Itoa(p.rows-1)) + 6
		area = view.Rect{X: area.X + ruler, Y: area.Y + 16, W: area.W - ruler - min(ruler, f.Rect.W/60), H: area.H - 18 - lab.LegendHeight}
	}
	return view.NewGrid(area, p.cols, p.rows, f.Camera)
}

// Layout implements [view.Scene].
func (p *picture) Layout(f view.Frame) view.Layout { return p.grid(f) }

func legendStrip(f view.Frame, g view.Grid) (view.Rect, bool) {
	return view.Rect{X: g.Area.X, Y: g.Board.Intersect(g.Area).Bottom() + 6, W: g.Area.W, H: lab.LegendHeight}, isRoomy(f)
}

func centre(g view.Grid, c maze.Cell) view.Point { return g.Centre(int(c.X), int(c.Y)) }

func cellRect(g view.Grid, c maze.Cell) view.Rect { return g.Rect(int(c.X), int(c.Y)) }

func visible(g view.Grid) iter.Seq[maze.Cell] {
	return func(yield func(maze.Cell) bool) {
		x0, y0, x1, y1 := g.Visible()
		for i := range (x1 - x0) * (y1 - y0) {
			if !yield(maze.Cell{X: int32(x0 + i%(x1-x0)), Y: int32(y0 + i/(x1-x0))}) {
				return
			}
		}
	}
}

// cellsInView does not change as the camera pans, so that neither does the style of drawing.
func cellsInView(g view.Grid) float64 {
	return min(g.Board.W, g.Area.W) * min(g.Board.H, g.Area.H) / (g.Cell * g.Cell)
}

// isDetailed reports whether cells are drawn one by one rather than as a bitmap.
func isDetailed(g view.Grid) bool { return g.Cell >= 6 && cellsInView(g) <= 2700 }

// hasRoomForMarks reports whether a frame can afford a mark on every cell.
func hasRoomForMarks(g view.Grid) bool { return g.Cell >= 11 && cellsInView(g) <= 1400 }

func wayWidth(g view.Grid) float64 { return max(2.5, min(9, 0.26*g.Cell)) }

// drawFloor draws the cells, and leaves the canvas clipped to them.
func (p *picture) drawFloor(c view.Canvas, f view.Frame, g view.Grid) {
	c.Clip(g.Area)
	p.floor.draw(c, f.Palette, g)
}

const smallestWeight = 15 // the smallest cell that can show its weight

func (p *picture) drawWeights(c view.Canvas, f view.Frame, g view.Grid) {
	if !p.maze.Weighted() || g.Cell < smallestWeight || !hasRoomForMarks(g) {
		return
	}
	font := view.Font{Size: max(9, min(14, float64(int(0.4*g.Cell)))), Bold: true}
	for cell := range visible(g) {
		if weight := p.maze.Weight(cell); weight > maze.Open {
			c.Text("0123456789"[weight:weight+1], centre(g, cell), font, f.Palette.Ink.Mix(f.Palette.Good, 0.3))
		}
	}
}

// endRadius keeps the start and the goal large enough to find on the largest maze.
func endRadius(g view.Grid) float64 { return max(6.5, min(0.46*g.Cell, 24)) }

// drawEnds draws the start and the goal, and leaves the canvas unclipped.
func (p *picture) drawEnds(c view.Canvas, f view.Frame, g view.Grid) {
	c.Clip(f.Rect)
	radius, rim := endRadius(g), f.Palette.Paper
	if at := centre(g, p.maze.Start()); g.Area.Contains(at) {
		view.Circle(c, at, radius, view.Style{Fill: f.Palette.Accent, Stroke: rim, Width: 1.5})
		if size := float64(int(1.25 * radius)); size >= 9 {
			c.Text("S", at, view.Font{Size: size, Bold: true}, rim)
		} else {
			view.Circle(c, at, radius/3, view.Fill(rim))
		}
	}
	if at := centre(g, p.maze.Goal()); g.Area.Contains(at) {
		view.Circle(c, at, radius, view.Style{Fill: f.Palette.Gold, Stroke: rim, Width: 1.5})
		side := 2 * float64(int(radius+0.5)) // few sizes, since each is rasterised
		c.Shape(flag, view.Around(at, side, side), view.Fill(f.Palette.Gold.Legible()))
	}
	if f.Hover != nil && g.Cell >= 6 {
		c.Box(g.Rect(f.Hover.X, f.Hover.Y).Intersect(g.Area), 2, view.Stroke(f.Palette.Accent.Alpha(0.7), 1.5))
	}
}

// drawMargins numbers the columns and the rows.
func (p *picture) drawMargins(c view.Canvas, f view.Frame, g view.Grid) {
	if !isRoomy(f) {
		return
	}
	seen, every := g.Board.Intersect(g.Area), 1
	for i := 0; float64(every)*g.Cell < 24+rulerFont.Width(strconv.Itoa(max(p.cols, p.rows))); i++ {
		every = every * [3]int{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10…
	}
	x0, y0, x1, y1 := g.Visible()
	for x := (x0 + every - 1) / every * every; x < x1; x += every {
		if at := g.Centre(x, 0).X; seen.X <= at && at+rulerFont.Width(strconv.Itoa(x))/2 <= min(f.Rect.Right(), seen.Right()+8) {
			c.Text(strconv.Itoa(x), view.Pt(at, seen.Y-10), rulerFont, f.Palette.Muted)
		}
	}
	for y := (y0 + every - 1) / every * every; y < y1; y += every {
		if at := g.Centre(0, y).Y; seen.Y <= at && at <= seen.Bottom() {
			c.Text(strconv.Itoa(y), view.Pt(seen.X-6, at), view.Font{Size: rulerFont.Size, Align: view.Right}, f.Palette.Muted)
		}
	}
}

func (p *picture) describe(c maze.Cell) string {
	weight, what := p.maze.Weight(c), "open"
	switch {
	case weight == maze.Wall:
		what = "wall"
	case c == p.maze.Start() && c == p.maze.Goal():
		what = "start and goal"
	case c == p.maze.Start():
		what = "start"
	case c == p.maze.Goal():
		what = "goal"
	}
	if weight > maze.Open {
		what += ", weight " + strconv.Itoa(int(weight))
	}
	return c.String() + ": " + what
}

// Summary implements [view.Scene].
func (p *picture) Summary() string {
	text := "A maze of " + view.Number(p.cols) + " by " + view.Number(p.rows) + " cells"
	if p.maze.Weighted() {
		text += ", some with weights"
	}
	text += ". The start is at " + p.maze.Start().String() + " and the goal at " + p.maze.Goal().String()
	if p.maze.Diagonal() {
		text += "; moves may be diagonal"
	}
	return text + "."
}

// Exports implements [view.Exporter].
func (p *picture) Exports() []view.Export {
	return []view.Export{{Label: "Maze (text)", Ext: "txt", Make: p.maze.Text}}
}
