package questview

import (
	"errors"
	"math/big"
	"strings"

	"dogleg/game/view"
	"dogleg/game/view/chess"
	"dogleg/solvers/board"
	"dogleg/solvers/puzzle"
	"dogleg/solvers/quest"
)

// A game shows the visitor's own moves. An illegal one is its last step.
type game struct {
	*stage
	attempt quest.Attempt
}

func newGame(link puzzle.Link, _ puzzle.Verdict) view.Game {
	s := newStage(link)
	return &game{s, s.quest.Play(link.Moves())}
}

func (g *game) walk(at view.Moment) walk { return g.walkAt(&g.attempt.Route, at.Done(), at.T) }

func (g *game) last() board.Square { return g.attempt.Path[g.attempt.Moves()] }

func (g *game) faulted(at view.Moment) bool { return at.Current() > g.attempt.Moves() }

// open reports whether the visitor may move.
func (g *game) open() bool {
	complete := len(g.attempt.Missing) == 0 && (!g.quest.Return || g.last() == g.quest.Start)
	return g.link.View("try") == "1" && g.attempt.Fault == "" && !complete
}

func (g *game) legal() (squares []board.Square) {
	for _, to := range g.last().Jumps() {
		if g.open() && g.board.Open(to) {
			squares = append(squares, to)
		}
	}
	return squares
}

func (g *game) Steps() *big.Int {
	steps := g.attempt.Moves()
	if g.attempt.Fault != "" {
		steps++
	}
	return big.NewInt(int64(steps))
}

func (g *game) Pace() float64 { return max(3, float64(g.attempt.Moves())/25) }

func (g *game) Layout(f view.Frame) view.Layout { return g.board.Lay(f.Rect, f) }

func (g *game) Draw(c view.Canvas, f view.Frame) {
	t, w := g.board.Lay(f.Rect, f), g.walk(f.At)
	t.DrawBoard(c)
	if g.showsDistances() {
		g.washDistances(c, t, w.square())
	}
	drawHover(c, t, f)
	g.drawWalk(c, t, w, f.Palette.Rival, view.Color{})
	g.drawTreasures(c, t, w)
	if g.showsDistances() {
		g.writeDistances(c, t, w)
	}
	if w.done == w.Moves() {
		g.drawChoices(c, t)
	}
	if g.faulted(f.At) {
		t.DrawIllegal(c, g.last(), g.attempt.Illegal)
	}
	if f.Held != nil {
		t.DrawKnight(c, chess.Pose{At: t.Middle(g.last()), Ghost: true})
		t.DrawKnight(c, t.Carried(f.Held))
	} else {
		g.drawKnight(c, t, f, w)
	}
	drawOrder(c, t, w, w.held(w.done), f.Palette.Rival)
}

func (g *game) drawChoices(c view.Canvas, t chess.Table) {
	for _, to := range g.legal() {
		t.DrawLegal(c, to, g.taken(to))
	}
}

func (g *game) Caption(at view.Moment) string {
	w := g.walk(at)
	switch {
	case g.faulted(at):
		return "Move " + view.Number(w.Moves()+1) + " is illegal: " + g.attempt.Fault + "."
	case w.current() > 0:
		return g.tell(w)
	case g.open() && g.legal() == nil:
		return "The knight on " + g.last().String() + " has no legal move."
	case g.open() && w.Moves() == 0:
		return "Your move: choose one of the marked squares."
	}
	return "The knight starts on " + g.quest.Start.String() + "."
}

func (g *game) Panels(at view.Moment) []view.Panel {
	w := g.walk(at)
	return []view.Panel{{Title: "Your quest", Style: view.Counters, Rows: []view.Row{
		view.Cells("Moves", view.Number(w.current())),
		view.Cells("Treasures", outOf(w.held(w.current()), len(g.quest.Treasures))),
	}}, movesPanel("Your route", w, w.Moves())}
}

func (g *game) Describe(at view.Moment, spot view.Spot) string {
	text := g.describe(g.walk(at), spot)
	for _, to := range g.legal() {
		if g.board.Spot(to) == spot {
			text += ", a legal move"
		}
	}
	return text
}

func (g *game) Grab(_ view.Moment, _ string, spot view.Spot) view.Gesture {
	square, ok := g.board.Square(spot)
	switch {
	case !ok || !g.open():
		return view.Nothing
	case square == g.last():
		return view.Drop
	}
	return view.Tap
}

func (g *game) Edit(_ view.Moment, _ string, stroke []view.Spot) (puzzle.Link, error) {
	to, ok := g.board.Last(stroke)
	if !ok || !g.open() || to == g.last() {
		return g.link, nil
	}
	moves := append(strings.Split(board.Join(g.attempt.Path), ","), to.String())
	if fault := g.quest.Play(moves).Fault; fault != "" {
		return g.link, errors.New(fault)
	}
	return g.link.With(puzzle.Args{"check": strings.Join(moves, " ")})
}

func (g *game) Choices() []view.Choice { return nil }
