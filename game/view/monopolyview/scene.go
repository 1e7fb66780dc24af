package monopolyview

import (
	"math/big"
	"strings"

	"dogleg/game/view"
	"dogleg/solvers/monopoly"
	"dogleg/solvers/puzzle"
)

const noSquare monopoly.Square = -1

// The zones of a Spot. X is a square, a square again, a group, and nothing for the two plots.
const (
	onBoard = iota
	onRanking
	onGroup
	onErrorPlot
	onCloseCall
)

type scene struct {
	link      puzzle.Link
	film      *view.Film
	faces     int
	rolls     int // asked for; the simulation may not have got there yet
	names     naming
	exactHeat bool
	chosen    monopoly.Square // whose arrivals are shown

	facts facts
	last  moment
}

// facts are what holds for the whole timeline, as far as the film has got.
type facts struct {
	revision   int
	oneShuffle bool            // the exact odds hold only for this seed's order of cards
	exact      *monopoly.Exact // nil until it is solved
	simulation *monopoly.Simulation
	ranking    [monopoly.Squares]monopoly.Square // by the exact odds
	whole      *monopoly.Estimate                // from every roll so far
	errors     []errorPoint
	arrivals   arrivals
}

// A moment is the game at one place on the timeline.
type moment struct {
	done, current int
	estimate      *monopoly.Estimate // from the rolls that are done
	roll          monopoly.Roll      // the current one
	ranking       [monopoly.Squares]monopoly.Square
}

func newScene(link puzzle.Link, film *view.Film) view.Scene {
	args := link.Puzzle.Args()
	s := &scene{link: link, film: film, faces: args.Int("faces"), rolls: args.Int("rolls"),
		names: naming(link.View("names")), exactHeat: link.View("heat") == "exact", chosen: noSquare}
	s.facts.oneShuffle = args["deck"] == "cycle"
	for q := range monopoly.Square(monopoly.Squares) {
		if strings.EqualFold(q.String(), link.View("square")) {
			s.chosen = q
		}
	}
	return s
}

// known brings the facts up to date with the film.
func (s *scene) known() *facts {
	f := &s.facts
	result, ok := s.film.Answer.Detail.(*monopoly.Result)
	if !ok || result.Exact == nil || f.exact != nil && f.revision == s.film.Revision {
		return f
	}
	if f.exact == nil {
		f.exact, f.ranking = result.Exact, result.Exact.Ranking()
		if s.chosen != noSquare {
			f.arrivals = arrivalsAt(f.exact, s.chosen)
		}
	}
	if f.simulation = result.Simulation; f.simulation != nil {
		game := f.simulation.After(f.simulation.Rolls())
		f.whole = game.Estimate()
		f.extendErrors()
	}
	f.revision, s.last = s.film.Revision, moment{}
	return f
}

func (f *facts) rolls() int {
	if f.simulation == nil {
		return 0
	}
	return f.simulation.Rolls()
}

// exactShare is 0 until the chain is solved.
func (f *facts) exactShare(q monopoly.Square) float64 {
	if f.exact == nil {
		return 0
	}
	return f.exact.Share[q]
}

// at replays the game to a moment, unless that was the last one asked for.
func (s *scene) at(at view.Moment) *moment {
	f := s.known()
	done, current := min(at.Done(), f.rolls()), min(at.Current(), f.rolls())
	if s.last.estimate != nil && s.last.done == done && s.last.current == current {
		return &s.last
	}
	m := moment{done: done, current: current, estimate: &monopoly.Estimate{}}
	if current > 0 {
		before := f.simulation.After(current - 1)
		game := before
		if m.roll, _ = game.Roll(); done < current {
			game = before
		}
		m.estimate = game.Estimate()
	}
	// Squares that no roll has ended on come last, in the order of their exact odds.
	order := m.estimate.Odds
	for q, count := range m.estimate.Count {
		if count == 0 {
			order.Share[q] = f.exactShare(monopoly.Square(q)) - 1
		}
	}
	m.ranking = order.Ranking()
	s.last = m
	return &s.last
}

func (s *scene) Steps() *big.Int { return big.NewInt(int64(s.known().rolls())) }

// Pace leaves time to follow the token and read a card.
func (s *scene) Pace() float64 { return 0.7 }

// A painter draws one frame.
type painter struct {
	view.Canvas
	*view.Palette
	*facts
	*moment
	scene   *scene
	page    page
	phase   float64 // of the current roll; 1 once it is done
	pointed *view.Spot
}

func (s *scene) Draw(c view.Canvas, f view.Frame) {
	p := painter{c, f.Palette, s.known(), s.at(f.At), s, compose(f.Rect, s.chosen != noSquare), 1, f.Hover}
	if p.done < p.current {
		p.phase = f.At.T
	}
	if p.page.board.unit <= 0 {
		return
	}
	p.drawBoard()
	p.drawStage(p.page.stage)
	p.drawKey(p.page.key)
	if p.exact != nil {
		p.drawArrivals(p.page.arrivals)
		p.drawRanking(p.page.ranking)
		p.drawErrors(p.page.errors)
		p.drawCloseCall(p.page.closeCall)
		p.drawLesson(p.page.lesson)
		p.drawGroups(p.page.groups)
	}
	p.drawToken()
}

// lit reports whether the pointer is on a square, its row of the ranking, or its group.
func (p *painter) lit(q monopoly.Square) bool {
	if p.pointed == nil {
		return false
	}
	if p.pointed.Zone == onGroup {
		return int(q.Group()) == p.pointed.X
	}
	pointed, ok := squareOf(*p.pointed)
	return ok && pointed == q
}

func squareOf(spot view.Spot) (monopoly.Square, bool) {
	return monopoly.Square(spot.X), (spot.Zone == onBoard || spot.Zone == onRanking) && 0 <= spot.X && spot.X < monopoly.Squares
}

func (s *scene) Layout(f view.Frame) view.Layout {
	page, targets := compose(f.Rect, s.chosen != noSquare), make(view.Targets, 0, 96)
	add := func(zone, x int, r view.Rect) {
		if r.W > 0 && r.H > 0 {
			targets = append(targets, view.Target{Spot: view.Spot{Zone: zone, X: x}, Rect: r})
		}
	}
	for q := range monopoly.Square(monopoly.Squares) {
		add(onBoard, int(q), page.board.cell(q))
	}
	if s.known().exact == nil {
		return targets
	}
	rows := rowsIn(page.ranking)
	for i, q := range s.at(f.At).ranking[:rows.count] {
		add(onRanking, int(q), rows.rect(i))
	}
	for g := range ownable {
		add(onGroup, int(g), groupColumn(page.groups, g))
	}
	add(onErrorPlot, 0, page.errors)
	add(onCloseCall, 0, page.closeCall)
	return targets
}

func (s *scene) Grab(_ view.Moment, _ string, spot view.Spot) view.Gesture {
	if _, ok := squareOf(spot); ok {
		return view.Tap
	}
	return view.Nothing
}

// Edit chooses a square, or lets go of the one that was chosen.
func (s *scene) Edit(_ view.Moment, _ string, stroke []view.Spot) (puzzle.Link, error) {
	if len(stroke) == 0 {
		return s.link, nil
	}
	switch q, ok := squareOf(stroke[0]); {
	case !ok:
		return s.link, nil
	case q == s.chosen:
		return s.link.With(nil, "square")
	default:
		return s.link.With(puzzle.Args{"square": q.String()})
	}
}
