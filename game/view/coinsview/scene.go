package coinsview

import (
	"fmt"
	"math/big"
	"strings"

	"dogleg/game/view"
	"dogleg/solvers/coins"
	"dogleg/solvers/puzzle"
)

// A scene shows a search, if there was one, and then the moves of the answer against an opponent
// that holds out to the last. Where there is no answer, it shows how the opponent escapes.
type scene struct {
	stage
	film   *view.Film
	tree   *tree // for bfs
	ladder ladder

	searched, played setCache
	turnAt           *big.Int // the move that lastTurn is
	lastTurn         turn
}

func newScene(link puzzle.Link, film *view.Film) view.Scene {
	s := &scene{stage: newStage(link), film: film}
	if link.Puzzle.Args()["algo"] == "bfs" {
		s.tree = newTree(s.table, film)
	}
	return s
}

func (s *scene) result() *coins.Result {
	result, _ := s.film.Answer.Detail.(*coins.Result)
	return result
}

func (s *scene) trap() (coins.Trap, bool) {
	trap, ok := s.table.Trap()
	return trap, ok && s.film.Answer.Status == puzzle.Impossible
}

func (s *scene) Steps() *big.Int {
	steps := big.NewInt(int64(s.film.Beats()))
	if result := s.result(); result != nil {
		steps.Add(steps, result.Moves)
	} else if _, ok := s.trap(); ok {
		steps.Add(steps, big.NewInt(escapeLength))
	}
	return steps
}

func (s *scene) Pace() float64 {
	steps, _ := s.Steps().Float64()
	switch {
	case s.tree != nil:
		return max(0.9, steps/45)
	case s.film.Answer.Status == puzzle.Impossible:
		return 0.4
	}
	return min(2, max(0.65, steps/60))
}

func (s *scene) searching(at view.Moment) bool {
	return s.tree != nil && at.Current() <= s.film.Beats()
}

// move is the number of the current move, or 0 before the first.
func (s *scene) move(at view.Moment) *big.Int {
	k := new(big.Int).Sub(at.Step, big.NewInt(int64(s.film.Beats())))
	if at.T > 0 {
		k.Add(k, big.NewInt(1))
	}
	return k
}

func (s *scene) turn(at view.Moment) turn {
	k, result := s.move(at), s.result()
	trap, trapped := s.trap()
	switch {
	case s.searching(at):
		return turn{before: s.table.Spell(1), t: 1}
	case s.turnAt != nil && s.turnAt.Cmp(k) == 0:
	case trapped:
		s.turnAt, s.lastTurn = k, s.attempt(trap, int(k.Int64()))
	case result != nil:
		s.turnAt, s.lastTurn = k, holdOut(result, k)
	default:
		return turn{before: s.table.Spell(1), t: 1}
	}
	s.lastTurn.t = share(at)
	return s.lastTurn
}

// possible gives the sets before and after the current step of a listed table.
func (s *scene) possible(at view.Moment) (before, after *coins.Set) {
	result := s.result()
	switch {
	case s.searching(at):
		after = s.searched.get(at.Current(), s.tree.possible)
		return after, after
	case result == nil:
		after = s.table.Unknown()
		return after, after
	}
	k := int(s.move(at).Int64())
	if after = s.played.get(k, result.Possible); at.T == 0 && s.gallery.count > mostMiniatures {
		return after, after // only miniatures look back when at rest
	}
	return s.played.get(max(0, k-1), result.Possible), after
}

func (s *scene) moveAt(k int) string { return s.result().Move(big.NewInt(int64(k))) }

func (s *scene) Draw(c view.Canvas, f view.Frame) {
	places, t, result, p := s.places(f.Rect), s.turn(f.At), s.result(), f.Palette
	if s.searching(f.At) {
		_, set := s.possible(f.At)
		s.tree.draw(c, places.booth, f.At.Current(), share(f.At), p)
		s.drawGallery(c, places.side, set, set, turn{}, p)
		route := s.tree.route(f.At.Current())[1:]
		s.drawStrip(c, places.strip, len(route), len(route), func(k int) string { return s.table.Spell(int(route[k-1].move)) }, p.Accent, p)
		return
	}
	shown, k := tableau{turn: t, named: t.move}, s.move(f.At)
	if name := s.table.Name(t.move); t.move != "" && name != t.move {
		shown.hub = name
	} else if t.move != "" && k.BitLen() < 40 {
		shown.hub = "move " + view.Big(k)
	}
	trap, trapped := s.trap()
	switch {
	case trapped:
		shown.corners, shown.hub = s.corners(trap), ""
		s.drawFork(c, places.side, trap, s.attempt(trap, max(1, int(k.Int64()))), p)
		s.drawStrip(c, places.strip, escapeLength, int(k.Int64()), func(k int) string { return s.attempt(trap, k).move }, p.Accent, p)
	case s.gallery != nil:
		before, after := s.possible(f.At)
		s.drawGallery(c, places.side, before, after, t, p)
		if result != nil {
			s.drawStrip(c, places.strip, s.gallery.count-1, int(k.Int64()), s.moveAt, p.Accent, p)
		}
	case result != nil:
		if s.ladder.patterns == nil {
			s.ladder.patterns = result.Patterns()
		}
		s.drawLadder(c, places.side, &s.ladder, new(big.Int).Sub(result.Moves, k), result.Moves, t.move, p)
	}
	s.drawTable(c, s.booth(places.booth), shown, f)
}

func (s *scene) Layout(f view.Frame) view.Layout {
	places := s.places(f.Rect)
	targets := view.Targets{{Spot: view.Spot{Zone: zoneChart}, Rect: places.booth}}
	if !s.searching(f.At) {
		b := s.booth(places.booth)
		targets = append(b.coinTargets(), b.curtainTargets()...)
	}
	if _, trapped := s.trap(); s.gallery == nil || trapped && !s.searching(f.At) {
		return append(targets, view.Target{Spot: view.Spot{Zone: zoneChart, X: 1}, Rect: places.side})
	}
	return append(targets, s.gallery.targets(places.side)...)
}

func (s *scene) Caption(at view.Moment) string {
	if s.searching(at) {
		return s.tree.caption(at.Current())
	}
	k, t, result := s.move(at), s.turn(at), s.result()
	trap, trapped := s.trap()
	switch {
	case trapped && k.Sign() == 0:
		return fmt.Sprintf("To win, %s must be %s. Watch the opponent spoil even a perfect guess.", s.marked(trap), s.alike(trap))
	case trapped:
		return fmt.Sprintf("Try %s: %s. That would win, so the opponent spins %s first, and %s stay mixed.",
			k, s.tell(t.move), view.Count(t.spin, "place"), s.marked(trap))
	case result == nil || k.Sign() == 0:
		return fmt.Sprintf("Any arrangement but %s may be on the table. Each move can rule out just one.", s.goal())
	case k.Cmp(result.Moves) == 0:
		return fmt.Sprintf("Move %s: %s. The last possibility is now %s: every start has won.", view.Big(k), s.tell(t.move), s.goal())
	}
	return fmt.Sprintf("Move %s: %s. One more arrangement is ruled out, leaving %s.%s",
		view.Big(k), s.tell(t.move), view.Big(new(big.Int).Sub(result.Moves, k)), s.tellSpin(t))
}

func (s *scene) Panels(at view.Moment) []view.Panel {
	if s.searching(at) {
		return s.tree.panels(at.Current())
	}
	counters := view.Panel{Title: "Arrangements", Style: view.Counters, Rows: []view.Row{view.Cells("In all", view.Big(s.table.Arrangements()))}}
	if trap, ok := s.trap(); ok {
		counters.Rows = append(counters.Rows, view.Cells("Never ruled out, at least", view.Big(s.neverRuledOut(trap))))
	}
	result, k := s.result(), s.move(at)
	if result == nil {
		return []view.Panel{counters}
	}
	counters.Rows = append(counters.Rows, view.Cells("Still possible", view.Big(new(big.Int).Sub(result.Moves, k))))
	if s.gallery == nil {
		return []view.Panel{counters}
	}
	return []view.Panel{counters, s.chips("Moves", s.gallery.count-1, int(k.Int64()), s.moveAt)}
}

func (s *scene) Describe(at view.Moment, spot view.Spot) string {
	if spot.Zone == zoneChart {
		return s.Caption(at)
	}
	var possible *coins.Set
	if s.gallery != nil {
		_, possible = s.possible(at)
	}
	return s.describe(spot, s.turn(at), possible)
}

func (s *scene) Grab(_ view.Moment, _ string, spot view.Spot) view.Gesture {
	if spot.Zone == zoneCurtain || spot.Zone == zoneCoin {
		return view.Tap
	}
	return view.Nothing
}

func (s *scene) Edit(view.Moment, string, []view.Spot) (puzzle.Link, error) { return s.toggleCurtain() }

// Exports implements [view.Exporter].
func (s *scene) Exports() []view.Export {
	result := s.result()
	if result == nil || s.gallery == nil {
		return nil
	}
	return []view.Export{{Label: "Moves (text)", Ext: "txt", Make: func() string { return strings.Join(result.Sequence(), "\n") + "\n" }}}
}
