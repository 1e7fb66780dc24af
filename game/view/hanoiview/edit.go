package hanoiview

import (
	"dogleg/game/view"
	"dogleg/solvers/hanoi"
	"dogleg/solvers/puzzle"
)

// A pile is a disc that is picked up, with all those on top of it.
type pile struct {
	at     hanoi.Position
	bottom int // −1 for nothing
}

// pileAt gives what a press picks up: the disc that it is on, or else the peg's top disc.
func pileAt(at hanoi.Position, s view.Spot) pile {
	if s.Y > 0 {
		return pile{at, s.Y - 1}
	}
	return pile{at, at.Top(hanoi.Peg(s.X))}
}

func (p pile) has(disc int) bool { return disc <= p.bottom && p.at[disc] == p.at[p.bottom] }

// put gives the position with the pile on a peg, each disc slipping into its place by size.
func (p pile) put(peg hanoi.Peg) hanoi.Position {
	at := p.at
	for disc := range p.bottom + 1 {
		if p.has(disc) {
			at = at.With(disc, peg)
		}
	}
	return at
}

// drawHeld draws a rack's discs with a pile in the visitor's hand, and outlines where it would land.
func drawHeld(c view.Canvas, f view.Frame, r rack, at hanoi.Position) {
	held, landed := pileAt(at, f.Held.From), at
	if f.Hover != nil && f.Hover.Zone == r.zone && 0 <= f.Hover.X && f.Hover.X < r.pegs {
		landed = held.put(hanoi.Peg(f.Hover.X))
	}
	r.drawDiscs(c, f.Palette, still(landed), held.has)
	for disc := range held.bottom + 1 {
		if held.has(disc) {
			r.drawOutline(c, disc, r.centre(landed, disc), f.Palette.Paper.Mix(f.Palette.Muted, 0.6))
		}
	}
	r.drawPile(c, f.Palette, held, f.Held.At)
}

func (r rack) drawPile(c view.Canvas, pal *view.Palette, p pile, at view.Point) {
	for disc := p.bottom; disc >= 0; disc-- {
		if p.has(disc) {
			r.drawDisc(c, pal, disc, at)
			at.Y -= r.thick
		}
	}
}

// Grab implements [view.Scene].
func (s *scene) Grab(at view.Moment, tool string, spot view.Spot) view.Gesture {
	switch {
	case !s.holds(spot):
		return view.Nothing
	case spot.Zone != zoneGraph:
		if pileAt(s.shows(spot.Zone, s.pose(at).nearest()), spot).bottom < 0 {
			return view.Nothing
		}
		return view.Drop
	}
	if point := s.positions().position(spot.X); point == s.puzzle.From || point == s.puzzle.To {
		return view.Drag
	}
	return view.Tap
}

// Edit implements [view.Scene]. A drop on the large pegs makes what they then show the start.
func (s *scene) Edit(at view.Moment, tool string, stroke []view.Spot) (puzzle.Link, error) {
	first, last := stroke[0], stroke[len(stroke)-1]
	if !s.holds(first) || !s.holds(last) || first.Zone != last.Zone {
		return s.link, nil
	}
	if first.Zone == zoneGraph {
		pressed := s.positions().position(first.X)
		goal := tool == goalTool
		if onStart, onGoal := pressed == s.puzzle.From, pressed == s.puzzle.To; onStart != onGoal {
			goal = onGoal // either mark can be dragged with any tool
		}
		return s.setEnd(goal, s.positions().position(last.X))
	}
	held := pileAt(s.shows(first.Zone, s.pose(at).nearest()), first)
	if dropped := held.put(hanoi.Peg(last.X)); dropped != held.at {
		return s.setEnd(first.Zone == zoneGoal, dropped)
	}
	return s.link, nil
}

func (s *scene) setEnd(goal bool, at hanoi.Position) (puzzle.Link, error) {
	name, was := "from", s.puzzle.From
	if goal {
		name, was = "to", s.puzzle.To
	}
	if at == was {
		return s.link, nil
	}
	return change(s.link, puzzle.Args{name: string(at)})
}
