package questview

import (
	"math"
	"math/big"

	"dogleg/game/view"
	"dogleg/game/view/chess"
	"dogleg/game/view/lab"
	"dogleg/solvers/board"
	"dogleg/solvers/puzzle"
	"dogleg/solvers/quest"
)

// A searchScene shows a search, an expansion to a step, and then walks the route that it found.
type searchScene struct {
	*routeScene
	lab     *lab.Lab
	tallies *view.Replay[*tally] // made when first drawn
	wash    wash

	way     *quest.Route // to the state that step wayStep expanded
	wayStep int
}

func newSearchScene(routes *routeScene) *searchScene {
	return &searchScene{routeScene: routes, lab: lab.New(routes.film, routes.quest.Algo, routes.quest.Name)}
}

func (s *searchScene) Steps() *big.Int {
	steps := s.lab.Steps()
	if s.film.Finished {
		if steps += s.moves(); s.film.Full && s.moves() == 0 {
			steps++
		}
	}
	return big.NewInt(int64(steps))
}

func (s *searchScene) Pace() float64 {
	if s.quest.Algo == "astar" && len(s.quest.Treasures) <= 8 {
		return 3
	}
	return 8
}

// after gives the moment of the walk, if the search is over.
func (s *searchScene) after(at view.Moment) (view.Moment, bool) {
	if at.Current() <= s.lab.Steps() && (s.lab.Steps() > 0 || !s.film.Finished) {
		return view.At(0), false
	}
	walked := view.At(at.Done() - s.lab.Steps())
	walked.T = at.T
	return walked, true
}

func (s *searchScene) step(at view.Moment) int { return min(at.Current(), s.lab.Steps()) }

func (s *searchScene) tally(at view.Moment) *tally {
	if s.tallies == nil {
		s.tallies = view.NewReplay(s.film, &tally{stage: s.stage, current: s.quest.Start, squares: make([]count, s.quest.Size.Files*s.quest.Size.Ranks)})
	}
	return s.tallies.At(s.step(at))
}

// current is the knight at the end of the way to the state being expanded.
func (s *searchScene) current(at view.Moment) walk {
	if s.way == nil || s.wayStep != s.step(at) {
		path, search := []board.Square{s.quest.Start}, s.lab.At(at)
		if node, ok := search.Current(); ok {
			for _, state := range search.Path(node)[1:] {
				path = append(path, s.quest.Square(state))
			}
		}
		s.way, s.wayStep = s.quest.Follow(path), s.step(at)
	}
	return s.walkAt(s.way, s.way.Moves(), 0)
}

func (s *searchScene) Draw(c view.Canvas, f view.Frame) {
	if walked, over := s.after(f.At); over || f.Editing {
		f.At = walked
		s.routeScene.Draw(c, f)
		return
	}
	plan, w, counts := s.plan(f), s.current(f.At), s.tally(f.At)
	t, colours := s.board.Lay(plan.board, f), lab.ColoursOn(f.Palette, f.Palette.LightSquare)
	plan.legend.Y = min(plan.legend.Y-4, t.Board.Intersect(t.Area).Bottom()+26)
	keys := colours.Keys(false)
	if t.Cell >= countedCell && !s.showsDistances() {
		keys[1].Label += ", with how many states"
	}
	lab.DrawKeys(c, plan.legend, f.Palette, keys)
	t.DrawBoard(c)
	s.washStates(c, t, counts, s.film.End(s.step(f.At)), colours)
	drawHover(c, t, f)
	s.markStates(c, t, counts, colours)
	if s.step(f.At) > 0 {
		drawOffers(c, t, counts, f.At.T, colours)
	}
	s.drawWalk(c, t, w, colours.Path, view.Color{})
	s.drawTreasures(c, t, w)
	if s.showsDistances() {
		s.writeDistances(c, t, w)
	} else {
		s.writeCounts(c, t, counts)
	}
	s.drawKnight(c, t, f, w)
}

// washStates colours a square more deeply the more of its states have been expanded.
func (s *searchScene) washStates(c view.Canvas, t chess.Table, counts *tally, version int, colours lab.Colours) {
	deepest := math.Log(float64(max(counts.busiest, 16)))
	s.wash.draw(c, t, version, func(i int, plain view.Color) view.Color {
		switch here := &counts.squares[i]; {
		case here.expanded > 0:
			return plain.Mix(colours.Path, 0.18+0.2*math.Log(float64(here.expanded))/deepest)
		case here.waiting > 0:
			return plain.Mix(colours.Waiting, 0.7)
		}
		return view.Color{}
	})
}

// markStates rings the squares with a state in the frontier, and points each square's latest state at its parent.
func (s *searchScene) markStates(c view.Canvas, t chess.Table, counts *tally, colours lab.Colours) {
	for square := range roomySquares(t, 12, 450) {
		here := counts.squares[s.index(square)]
		if here.waiting > 0 {
			c.Box(t.Place(square).Inset(1.5+t.Cell*0.02), t.Cell*0.08, view.Stroke(colours.Ring, 1.25))
		}
		if here.expanded+here.waiting > 0 {
			lab.ParentArrow(c, t.Middle(square), t.Middle(here.parent), t.Cell, colours.Arrow)
		}
	}
}

// drawOffers shoots a line from the knight to each state that this expansion put in the frontier.
func drawOffers(c view.Canvas, t chess.Table, counts *tally, share float64, colours lab.Colours) {
	reach := 1.0
	if share > 0 {
		reach = view.Ease(view.Phase(share, 0, 0.6))
	}
	from := t.Middle(counts.current)
	for _, square := range counts.fresh {
		to := from.Lerp(t.Middle(square), reach*0.93)
		view.Segment(c, from, to, t.LineWidth()*0.5, colours.Ring)
	}
}

func (s *searchScene) writeCounts(c view.Canvas, t chess.Table, counts *tally) {
	for square := range roomySquares(t, countedCell, 450) {
		if expanded := counts.squares[s.index(square)].expanded; expanded > 0 {
			writeInCorner(c, t, square, view.Number(int(expanded)))
		}
	}
}

func (s *searchScene) Caption(at view.Moment) string {
	if walked, over := s.after(at); over {
		return s.routeScene.Caption(walked)
	}
	text := s.lab.Caption(at)
	if at.Current() == 0 {
		text += " A state is a square and the treasures held; a figure counts a square’s expanded states."
	} else if s.film.Full && at.Current() == s.lab.Steps() {
		text += " Recording stopped here, and the search went on."
	}
	return text
}

func (s *searchScene) Panels(at view.Moment) []view.Panel {
	if walked, over := s.after(at); over && s.moves() > 0 {
		return s.routeScene.Panels(walked)
	}
	return s.lab.Panels(at)
}

func (s *searchScene) Describe(at view.Moment, spot view.Spot) string {
	square, ok := s.board.Square(spot)
	if walked, over := s.after(at); over || !ok {
		return s.routeScene.Describe(walked, spot)
	}
	text, here := s.describe(s.current(at), spot), s.tally(at).squares[s.index(square)]
	if here.expanded+here.waiting == 0 {
		return text
	}
	state := here.latest
	if node, ok := s.lab.At(at).Current(); ok && s.quest.Square(node.State) == square {
		state = node.State
	}
	return text + ". " + view.Count(int(here.expanded), "state") + " expanded here, " + view.Number(int(here.waiting)) +
		" in the frontier. " + s.quest.Name(state) + ": " + s.lab.Describe(at, state)
}

// knight is the square on which the knight is seen.
func (s *searchScene) knight(at view.Moment) board.Square {
	if walked, over := s.after(at); over {
		return s.walk(walked).resting()
	}
	w := s.current(at)
	w.share = at.T
	return w.resting()
}

func (s *searchScene) Grab(at view.Moment, tool string, spot view.Spot) view.Gesture {
	return s.grab(s.knight(at), tool, spot)
}

func (s *searchScene) Edit(at view.Moment, tool string, stroke []view.Spot) (puzzle.Link, error) {
	return s.edit(s.knight(at), tool, stroke)
}

// Exports implements [view.Exporter].
func (s *searchScene) Exports() []view.Export { return []view.Export{s.lab.Export()} }

// countedCell is the smallest square with room for a count in its corner.
const countedCell = 30
