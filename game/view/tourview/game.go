package tourview

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"dogleg/game/view"
	"dogleg/solvers/board"
	"dogleg/solvers/puzzle"
)

// A game shows the visitor's own route. Its steps are their legal moves, and then the illegal one if there is one.
type game struct {
	stage
	verdict puzzle.Verdict
	path    []board.Square // the legal part, with the closing move if the tour is closed and complete
	wrong   *board.Square  // where the illegal move goes
}

func newGame(link puzzle.Link, verdict puzzle.Verdict) view.Game {
	g := &game{stage: newStage(link), verdict: verdict}
	g.path = g.p.Route(link.Moves())
	switch {
	case g.path[0] != g.p.Start():
		g.path, g.wrong = g.p.Prefix[:1], &g.path[0]
	case verdict.ErrorAt > 0:
		g.path, g.wrong = g.path[:verdict.ErrorAt], &g.path[verdict.ErrorAt]
	case verdict.Complete && len(g.path) == g.p.Moves():
		g.path = append(g.path, g.p.Start())
	case !verdict.Legal: // not judged yet
		g.path = g.p.Prefix
	}
	return g
}

func (g *game) steps() int {
	if g.wrong != nil {
		return len(g.path)
	}
	return len(g.path) - 1
}

// Steps implements [view.Scene].
func (g *game) Steps() *big.Int { return big.NewInt(int64(g.steps())) }

// Pace implements [view.Scene].
func (g *game) Pace() float64 { return max(4, float64(len(g.path))/15) }

// seek gives the number of legal moves made at a moment.
func (g *game) seek(at view.Moment) int {
	done := min(at.Done(), len(g.path)-1)
	g.route.follow(g.path, min(done+1, g.p.Squares()))
	return done
}

func (g *game) playing() bool {
	return g.link.View("try") == "1" && g.wrong == nil && !g.verdict.Complete
}

// Draw implements [view.Scene].
func (g *game) Draw(c view.Canvas, f view.Frame) {
	t, own, done := g.lay(f), f.Palette.Rival, g.seek(f.At)
	head, atEnd := g.path[done], f.At.Done() >= g.steps()
	t.DrawBoard(c)
	g.drawBorder(c, t, false)
	g.drawRoute(c, t, own)
	if done == g.p.Squares() {
		g.drawMove(c, t, g.route.head(), head, 1, own)
	} else if done+1 < len(g.path) {
		g.drawMove(c, t, head, g.path[done+1], f.At.T, own)
	}
	knight, key := t.Walking(g.path, done, f.At.T), g.routeKey(f.Palette)
	if f.Held != nil {
		knight = t.Carried(f.Held)
	}
	g.drawNumbers(c, t, own, knight)
	if g.playing() {
		key = append([]keyItem{dotItem("where you may jump", view.Fill(f.Palette.Good))}, key...)
		for _, square := range head.Jumps() {
			if atEnd && g.free(square) {
				t.DrawLegal(c, square, false)
			}
		}
	}
	if atEnd && g.wrong != nil {
		t.DrawIllegal(c, head, *g.wrong)
	}
	t.DrawKnight(c, knight)
	if atEnd && g.wrong == nil && !g.verdict.Complete && g.onward(head) == 0 {
		drawDeadEnd(c, t, head)
	}
	drawKey(c, t, f, key)
}

// Caption implements [view.Scene].
func (g *game) Caption(at view.Moment) string {
	switch step := min(at.Current(), g.steps()); {
	case step == len(g.path):
		return g.verdict.Sentence
	case step > 0:
		return fmt.Sprintf("Move %s: %s to %s.", view.Number(step), g.path[step-1], g.path[step])
	case g.playing():
		return "The knight is on " + g.p.Start().String() + ". Choose a dotted square to jump to."
	}
	return "Your route starts on " + g.p.Start().String() + "."
}

// Panels implements [view.Scene].
func (g *game) Panels(at view.Moment) []view.Panel {
	g.seek(at)
	return g.routePanels()
}

// Describe implements [view.Scene].
func (g *game) Describe(at view.Moment, spot view.Spot) string {
	head := g.path[g.seek(at)]
	if square, _ := g.board.Square(spot); g.playing() && g.free(square) && aJumpApart(head, square) {
		return g.describe(spot) + "; you may jump here"
	}
	return g.describe(spot)
}

// Grab implements [view.Scene].
func (g *game) Grab(_ view.Moment, _ string, spot view.Spot) view.Gesture {
	switch square, on := g.board.Square(spot); {
	case !on || !g.playing():
		return view.Nothing
	case square == g.path[len(g.path)-1]:
		return view.Drop
	}
	return view.Tap
}

// Edit implements [view.Scene].
func (g *game) Edit(_ view.Moment, _ string, stroke []view.Spot) (puzzle.Link, error) {
	square, on := g.board.Last(stroke)
	if !on || !g.playing() || square == g.path[len(g.path)-1] {
		return g.link, nil
	}
	moves := strings.Split(board.Join(g.path)+","+square.String(), ",")
	if verdict := g.p.Judge(&puzzle.Run{}, moves, puzzle.Answer{}); !verdict.Legal {
		return g.link, errors.New(verdict.Reason)
	}
	return g.link.With(puzzle.Args{"check": strings.Join(moves, " ")})
}

// Choices implements [view.Game].
func (g *game) Choices() []view.Choice { return nil }
