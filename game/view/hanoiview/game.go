package hanoiview

import (
	"errors"
	"math/big"
	"slices"
	"strings"

	"dogleg/game/view"
	"dogleg/solvers/hanoi"
	"dogleg/solvers/puzzle"
)

// A game's timeline is the visitor's legal moves, and then the first illegal one, if there is one.
type game struct {
	figure
	verdict puzzle.Verdict
	route   *hanoi.Route
	legal   int
	fault   string // the illegal move
	playing bool
}

func newGame(link puzzle.Link, verdict puzzle.Verdict) view.Game {
	g, words := &game{figure: newFigure(link), verdict: verdict, playing: link.View("try") == "1"}, link.Moves()
	g.route = g.puzzle.Follow(words)
	if g.legal = int(g.route.Len().Int64()); g.legal < len(words) {
		g.fault = words[g.legal]
	}
	return g
}

// Steps implements [view.Scene].
func (g *game) Steps() *big.Int { return big.NewInt(int64(g.legal + min(1, len(g.fault)))) }

// Pace implements [view.Scene].
func (g *game) Pace() float64 { return max(2.5, min(20, float64(g.legal)/20)) }

// Choices implements [view.Game]. Pointing is enough.
func (g *game) Choices() []view.Choice { return nil }

func (g *game) latest() hanoi.Position { return g.route.After(g.route.Len()) }

// open lists the moves that the visitor may make now.
func (g *game) open(at view.Moment) []hanoi.Move {
	if !g.playing || g.fault != "" || at.Done() < g.legal || g.latest() == g.puzzle.To {
		return nil
	}
	return g.puzzle.Legal(g.latest())
}

// Draw implements [view.Scene].
func (g *game) Draw(c view.Canvas, f view.Frame) {
	a, now, pal := g.arrange(f.Rect), along(g.route, f.At.Step, f.At.T), f.Palette
	made, quiet := min(f.At.Current(), g.legal), ""
	if now.before == g.puzzle.To && now.t == 0 {
		quiet = " and every disc is home ✓"
	}
	drawHeading(c, pal, a.heading, view.Count(made, "move"), quiet)
	if a.chart.graph != nil {
		g.drawGraph(c, f, a, overlay{route: g.route, walked: min(f.At.Done(), g.legal), colour: pal.Rival}, now, nil)
		for _, m := range g.open(f.At) {
			if a.chart.spacing >= 8 {
				view.Circle(c, a.chart.place(g.latest().After(m)), a.chart.radius+1.5, view.Stroke(pal.Good, 1.75))
			}
		}
	}
	g.drawEnds(c, pal, a)
	for _, r := range a.racks[zoneStart:] {
		r.drawDiscs(c, pal, still(g.shows(r.zone, "")), noDisc)
	}
	r := a.racks[zoneNow]
	r.drawPegs(c, pal, g.puzzle.Rule)
	switch {
	case f.Held != nil && f.Held.From.Zone == zoneNow && g.holds(f.Held.From):
		g.drawHolding(c, f, r)
	case g.fault != "" && f.At.Current() > g.legal:
		g.drawFault(c, f, r)
	default:
		r.drawDiscs(c, pal, now, noDisc)
		drawOpen(c, pal, r, g.open(f.At))
	}
}

// drawOpen puts an arrow over each peg whose top disc can move.
func drawOpen(c view.Canvas, pal *view.Palette, r rack, moves []hanoi.Move) {
	size := max(9, min(18, r.thick*0.8))
	for i, m := range moves {
		if i == 0 || m.From != moves[i-1].From {
			foot := view.Pt(r.x(m.From), r.pegTop()-5)
			view.Arrow(c, foot, foot.Add(view.Pt(0, -size)), 2, size/2+1, pal.Good)
		}
	}
}

// drawHolding outlines where the disc in hand may go, and crosses the pegs where it may not.
func (g *game) drawHolding(c view.Canvas, f view.Frame, r rack) {
	at, from := g.latest(), hanoi.Peg(f.Held.From.X)
	held, legal := pile{at, at.Top(from)}, g.puzzle.Legal(at)
	r.drawDiscs(c, f.Palette, still(at), held.has)
	for peg := range hanoi.Peg(r.pegs) {
		if slices.Contains(legal, hanoi.Move{From: from, To: peg}) {
			r.drawOutline(c, held.bottom, r.centre(held.put(peg), held.bottom), f.Palette.Good)
		} else if peg != from {
			view.Cross(c, view.Around(view.Pt(r.x(peg), r.pegTop()-11), 9, 9), 2, f.Palette.Bad)
		}
	}
	r.drawPile(c, f.Palette, held, f.Held.At)
}

// drawFault carries the disc of an illegal move as far as it gets, and crosses the place.
func (g *game) drawFault(c view.Canvas, f view.Frame, r rack) {
	at, t := g.latest(), 1.0
	if f.At.Done() == g.legal {
		t = f.At.T
	}
	from, to := hanoi.Peg(g.fault[0]-'A'), hanoi.Peg(g.fault[1]-'A')
	held := pile{at, at.Top(from)}
	r.drawDiscs(c, f.Palette, still(at), held.has)
	if int(to) >= r.pegs {
		to = from
	}
	size := max(10, min(18, r.thick*0.7))
	cross := view.Pt(min(r.x(from), r.area.Right()-size), r.pegTop()-size)
	if held.bottom >= 0 {
		home, above := r.centre(at, held.bottom), view.Pt(r.x(to), r.cruise())
		r.drawOutline(c, held.bottom, home, f.Palette.Bad)
		r.drawDisc(c, f.Palette, held.bottom, r.flight(home, above, t))
		cross = view.Pt(above.X, r.pegTop()+size)
	}
	if t > 0.7 {
		view.Circle(c, cross, size*0.85, view.Style{Fill: f.Palette.Bad, Stroke: f.Palette.Paper, Width: 2})
		view.Cross(c, view.Around(cross, size*0.6, size*0.6), 2.25, f.Palette.Paper)
	}
}

// Layout implements [view.Scene].
func (g *game) Layout(f view.Frame) view.Layout {
	a := g.arrange(f.Rect)
	l := layout{chart: a.chart}
	for _, r := range a.racks {
		l.racks = append(l.racks, r.targets("", false)...)
	}
	return l
}

// Caption implements [view.Scene].
func (g *game) Caption(at view.Moment) string {
	switch n := at.Current(); {
	case n > g.legal:
		return g.verdict.Sentence
	case n > 0:
		return "Move " + view.Number(n) + ": " + tell(along(g.route, big.NewInt(int64(n-1)), 1)) + "."
	case g.playing:
		return "Drag a top disc to another peg, or click one peg and then the other."
	}
	return "Your answer starts here."
}

// Panels implements [view.Scene].
func (g *game) Panels(at view.Moment) []view.Panel {
	var panels []view.Panel
	if open := g.open(at); open != nil {
		panel := view.Panel{Title: "Legal moves", Style: view.Chips}
		for _, m := range open {
			panel.Rows = append(panel.Rows, view.Cells(m.String()))
		}
		panels = append(panels, panel)
	}
	if g.legal > 0 {
		panels = append(panels, moveChips("Your moves", g.route, big.NewInt(int64(min(at.Current(), g.legal)))))
	}
	return panels
}

// Describe implements [view.Scene].
func (g *game) Describe(at view.Moment, spot view.Spot) string {
	return g.describe(g.route.After(at.Step), spot)
}

// Grab implements [view.Scene].
func (g *game) Grab(at view.Moment, _ string, spot view.Spot) view.Gesture {
	switch {
	case !g.holds(spot) || g.open(at) == nil:
	case spot.Zone == zoneGraph:
		return view.Tap
	case spot.Zone == zoneNow && g.latest().Top(hanoi.Peg(spot.X)) >= 0:
		return view.Drop
	}
	return view.Nothing
}

// Edit implements [view.Scene].
func (g *game) Edit(_ view.Moment, _ string, stroke []view.Spot) (puzzle.Link, error) {
	first, last := stroke[0], stroke[len(stroke)-1]
	if !g.holds(first) || !g.holds(last) || first.Zone != last.Zone {
		return g.link, nil
	}
	m := hanoi.Move{From: hanoi.Peg(first.X), To: hanoi.Peg(last.X)}
	if first.Zone == zoneGraph {
		var ok bool
		if m, ok = g.moveBetween(g.latest(), g.positions().position(last.X)); !ok {
			return g.link, errors.New("that position is not one move away")
		}
	} else if first.Zone != zoneNow || m.From == m.To {
		return g.link, nil
	}
	words := append(g.link.Moves(), m.String())
	if verdict := g.puzzle.Judge(&puzzle.Run{}, words, puzzle.Answer{}); !verdict.Legal {
		return g.link, errors.New(verdict.Reason)
	}
	return g.link.With(puzzle.Args{"check": strings.Join(words, " ")})
}
