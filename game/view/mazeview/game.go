package mazeview

import (
	"errors"
	"math"
	"math/big"
	"slices"
	"strings"

	"dogleg/game/view"
	"dogleg/game/view/lab"
	"dogleg/solvers/maze"
	"dogleg/solvers/puzzle"
)

// A game shows the visitor's own way. Its steps are the legal moves, and then the first illegal one.
type game struct {
	picture
	walk    []maze.Cell // the legal part, from the start
	wrong   maze.Cell   // where the illegal move leads
	fault   string      // what is wrong with it, if there is one
	way     trail
	wayDone int
}

func newGame(link puzzle.Link, _ puzzle.Verdict) view.Game {
	g := &game{picture: newPicture(link)}
	g.walk = g.maze.Walk(link.Moves())
	for i := 1; i < len(g.walk); i++ {
		if g.fault = g.maze.Fault(g.walk[i-1], g.walk[i]); g.fault != "" {
			g.walk, g.wrong = g.walk[:i], g.walk[i]
		}
	}
	return g
}

func (g *game) moves() int { return len(g.walk) - 1 }

func (g *game) here() maze.Cell { return g.walk[g.moves()] }

func (g *game) isPlaying() bool {
	return g.link.View("try") == "1" && g.fault == "" && g.here() != g.maze.Goal()
}

// Steps implements [view.Scene].
func (g *game) Steps() *big.Int {
	if g.fault != "" {
		return big.NewInt(int64(g.moves() + 1))
	}
	return big.NewInt(int64(g.moves()))
}

// Pace implements [view.Scene].
func (g *game) Pace() float64 { return max(12, float64(g.moves())/8) }

// Draw implements [view.Scene].
func (g *game) Draw(c view.Canvas, f view.Frame) {
	grid, own := g.grid(f), f.Palette.Rival
	done := min(f.At.Done(), g.moves())
	if done != g.wayDone {
		g.wayDone = done
		g.way.set(g.walk[:done+1])
	}
	g.drawFloor(c, f, grid)
	if isDetailed(grid) {
		if g.isPlaying() && done == g.moves() {
			for _, next := range g.maze.Neighbours(g.here()) {
				c.Box(cellRect(grid, next).Inset(0.12*grid.Cell), 0.2*grid.Cell, view.Style{Fill: own.Alpha(0.14), Stroke: own.Alpha(0.7), Width: 1.25})
			}
		}
		g.drawWeights(c, f, grid)
	}
	g.way.draw(c, grid, wayWidth(grid), own, f.Palette.Paper)
	token := centre(grid, g.walk[done])
	if done < g.moves() && f.At.T > 0 {
		from := token
		token = from.Lerp(centre(grid, g.walk[done+1]), f.At.T)
		view.Segment(c, from, token, wayWidth(grid), own)
	}
	if g.fault != "" && f.At.Current() > g.moves() {
		g.drawFault(c, f, grid)
	}
	g.drawEnds(c, f, grid)
	if grid.Area.Contains(token) {
		style, radius := view.Style{Fill: own, Stroke: f.Palette.Paper, Width: 1.5}, 0.68*endRadius(grid)
		if token == centre(grid, g.maze.Start()) || token == centre(grid, g.maze.Goal()) {
			style, radius = view.Stroke(own, 2.5), endRadius(grid)+1.5
		}
		view.Circle(c, token, radius, style)
	}
	g.drawMargins(c, f, grid)
}

// drawFault crosses out where the illegal move leads, or the edge that it leaves by.
func (g *game) drawFault(c view.Canvas, f view.Frame, grid view.Grid) {
	at := centre(grid, maze.Cell{X: max(0, min(g.wrong.X, int32(g.cols-1))), Y: max(0, min(g.wrong.Y, int32(g.rows-1)))})
	radius := 0.9 * endRadius(grid)
	view.Dashes(c, centre(grid, g.here()), at, max(1.5, wayWidth(grid)/2), 4, f.Palette.Bad)
	view.Circle(c, at, radius, view.Style{Fill: f.Palette.Paper, Stroke: f.Palette.Bad, Width: 1.5})
	view.Cross(c, view.Around(at, 0.8*radius, 0.8*radius), max(1.5, radius/5), f.Palette.Bad)
}

// Caption implements [view.Scene].
func (g *game) Caption(at view.Moment) string {
	switch n := at.Current(); {
	case n == 0 && g.isPlaying():
		return "Find your way to the flag: click along a corridor, or drag through the maze."
	case n == 0:
		return "Your way begins at " + g.walk[0].String() + "."
	case n > g.moves():
		return "Move " + view.Number(g.moves()+1) + " is illegal: " + g.fault + "."
	case g.walk[n] == g.maze.Goal():
		return "Move " + view.Number(n) + ": " + g.walk[n-1].String() + " to the goal at " + g.walk[n].String() + "."
	default:
		return "Move " + view.Number(n) + ": " + g.walk[n-1].String() + " to " + g.walk[n].String() + "."
	}
}

// Panels implements [view.Scene].
func (g *game) Panels(at view.Moment) []view.Panel {
	n, cost := min(at.Current(), g.moves()), 0.0
	for i, c := range g.walk[1 : n+1] {
		length := 1.0
		if c.X != g.walk[i].X && c.Y != g.walk[i].Y {
			length = math.Sqrt2
		}
		cost += length * float64(g.maze.Weight(c))
	}
	return []view.Panel{{Title: "Your way", Style: view.Counters, Rows: []view.Row{
		view.Cells("Moves", view.Number(n)), view.Cells("Cost", lab.Figure(cost))}}}
}

// Describe implements [view.Scene].
func (g *game) Describe(at view.Moment, spot view.Spot) string {
	c, walked := cellAt(spot), g.walk[:min(at.Current(), g.moves())+1]
	switch move := slices.Index(walked, c); {
	case c == walked[len(walked)-1]:
		return g.describe(c) + "; you are here"
	case move > 0:
		return g.describe(c) + "; reached by move " + view.Number(move)
	}
	return g.describe(c)
}

// U+FE0E keeps a phone from drawing the slanted arrows as emoji.
var directions = [...]struct {
	arrow  string
	dx, dy int32
}{{"←", -1, 0}, {"↑", 0, -1}, {"↓", 0, 1}, {"→", 1, 0}, {"↖\ufe0e", -1, -1}, {"↗\ufe0e", 1, -1}, {"↙\ufe0e", -1, 1}, {"↘\ufe0e", 1, 1}}

// Choices implements [view.Game].
func (g *game) Choices() (choices []view.Choice) {
	if !g.isPlaying() {
		return nil
	}
	ways := directions[:4]
	if g.maze.Diagonal() {
		ways = directions[:]
	}
	for _, way := range ways {
		next := maze.Cell{X: g.here().X + way.dx, Y: g.here().Y + way.dy}
		choice := view.Choice{Label: way.arrow, Move: next.String()}
		if fault := g.maze.Fault(g.here(), next); fault != "" {
			choice.Fault = errors.New(fault)
		}
		choices = append(choices, choice)
	}
	return choices
}

// Grab implements [view.Scene].
func (g *game) Grab(view.Moment, string, view.Spot) view.Gesture {
	if g.isPlaying() {
		return view.Paint
	}
	return view.Nothing
}

// Edit implements [view.Scene]. The way runs on to each cell of the stroke that is in clear line with
// its end. A hand wanders, so after the first cell the others are passed over, and going back over the
// stroke takes it back.
func (g *game) Edit(_ view.Moment, _ string, stroke []view.Spot) (puzzle.Link, error) {
	added := []maze.Cell{g.here()}
	for i, spot := range stroke {
		end, to := added[len(added)-1], cellAt(spot)
		if end == g.maze.Goal() {
			break
		}
		if back := slices.Index(added, to); back >= 0 {
			added = added[:back+1]
			continue
		}
		line, err := g.lineTo(end, to)
		if err != nil && i == 0 {
			return g.link, err
		}
		added = append(added, line...)
	}
	if len(added) == 1 {
		return g.link, nil
	}
	words := g.link.Moves()
	for _, c := range added[1:] {
		words = append(words, c.String())
	}
	return g.link.With(puzzle.Args{"check": strings.Join(words, " ")})
}

// lineTo gives the cells of a straight run, which stops short if it passes the goal.
func (g *game) lineTo(from, to maze.Cell) (line []maze.Cell, err error) {
	dx, dy := to.X-from.X, to.Y-from.Y
	if g.maze.Weight(to) == maze.Wall {
		return nil, errors.New(g.maze.Fault(from, to))
	}
	if dx != 0 && dy != 0 && (dx*dx != dy*dy || !g.maze.Diagonal()) {
		return nil, errors.New(to.String() + " is not in a straight line from " + from.String() + ", where you stand")
	}
	for step := towards(from, to); from != to && from != g.maze.Goal(); {
		next := maze.Cell{X: from.X + step.X, Y: from.Y + step.Y}
		if fault := g.maze.Fault(from, next); fault != "" {
			return nil, errors.New(fault)
		}
		from, line = next, append(line, next)
	}
	return line, nil
}
