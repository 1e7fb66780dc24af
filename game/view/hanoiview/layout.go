package hanoiview

import (
	"math"

	"dogleg/game/view"
	"dogleg/game/view/lab"
	"dogleg/solvers/hanoi"
)

// The zones. On a rack, a spot's X is the peg and its Y a disc counted from 1, or 0 for the peg itself.
// On the graph, X is the position's number.
const (
	zoneNow = iota
	zoneStart
	zoneGoal
	zoneGraph
)

const (
	headingHeight = 30
	captionHeight = 20 // of a small rack
)

// An arrangement is where the parts of the picture go.
type arrangement struct {
	heading view.Rect
	racks   [3]rack // by zone
	chart   chart   // its graph is nil when none is shown
	footer  view.Rect
}

func (fig *figure) arrange(whole view.Rect) arrangement {
	var a arrangement
	margin := max(6, min(28, min(whole.W, whole.H)*0.045))
	area := whole.Inset(margin)
	pegs, graph := area, view.Rect{}
	switch {
	case !hasGraph(fig.puzzle):
	case area.W >= 1.1*area.H && area.W >= 320 && area.H >= 140:
		pegs, graph = area.CutLeft(max(area.W*0.47, area.W-area.H*1.2))
		_, graph = graph.CutLeft(margin)
	case area.H >= 340 && area.W >= 160:
		pegs, graph = area.CutTop(max(area.H*0.5, area.H-area.W-lab.LegendHeight))
		_, graph = graph.CutTop(margin / 2)
	}
	a.placeRacks(pegs, fig.puzzle)
	if graph.W > 0 {
		graph, _ = graph.CutTop(graph.H - lab.LegendHeight)
		a.chart = fig.positions().chart(graph)
		a.footer = view.Rect{X: graph.X, Y: a.chart.area.Bottom(), W: graph.W, H: lab.LegendHeight}
	}
	return a
}

// placeRacks stacks the heading, the large pegs and the two small sets, centred in the area's height.
func (a *arrangement) placeRacks(area view.Rect, p *hanoi.Puzzle) {
	width := min(area.W, max(640, 2.4*area.H))
	area = view.Around(area.Centre(), width, area.H)
	heading, gap := min(headingHeight, area.H/8), max(4, min(30, area.H*0.06-8))
	small := view.Rect{W: min(area.W*0.44, 90*float64(p.Pegs)), H: max(0, area.H*0.3-captionHeight)}
	small.H = newRack(zoneStart, small, p).area.H
	large := view.Rect{X: area.X, W: area.W, H: max(0, area.H-heading-gap-captionHeight-small.H)}
	large.H = newRack(zoneNow, large, p).area.H
	top := area.Centre().Y - (heading+large.H+gap+captionHeight+small.H)/2
	a.heading = view.Rect{X: area.X, Y: top, W: area.W, H: heading}
	large.Y = top + heading
	small.Y = large.Bottom() + gap + captionHeight
	// A hair more than they took, so that rounding cannot cost the discs a pixel.
	large.H, small.H = large.H+1e-6, small.H+1e-6
	a.racks[zoneNow] = newRack(zoneNow, large, p)
	apart := min(area.W-2*small.W, 90)
	small.X = area.Centre().X - apart/2 - small.W
	a.racks[zoneStart] = newRack(zoneStart, small, p)
	small.X += small.W + apart
	a.racks[zoneGoal] = newRack(zoneGoal, small, p)
}

// targets lists a rack's discs, where they are thick enough to point at, and then its pegs.
func (r rack) targets(at hanoi.Position, discs bool) view.Targets {
	var targets view.Targets
	for disc := 0; discs && disc < r.discs; disc++ {
		centre := r.centre(at, disc)
		targets = append(targets, view.Target{Spot: view.Spot{Zone: r.zone, X: int(at.Peg(disc)), Y: disc + 1},
			Rect: view.Around(centre, r.column*0.92, max(r.thick, 1e-3))})
	}
	for peg := range hanoi.Peg(r.pegs) {
		targets = append(targets, view.Target{Spot: view.Spot{Zone: r.zone, X: int(peg)}, Rect: r.pegRect(peg)})
	}
	return targets
}

// A layout is the racks' targets together with the graph's points, which are too many to list.
type layout struct {
	racks view.Targets
	chart chart
}

// Hit implements [view.Layout].
func (l layout) Hit(p view.Point) (view.Spot, bool) {
	if spot, ok := l.racks.Hit(p); ok || l.chart.graph == nil || !l.chart.area.Contains(p) {
		return spot, ok
	}
	nearest, least := -1, max(14, l.chart.spacing*0.6)
	for node := range l.chart.points {
		if d := p.To(l.chart.at(node)).Len(); d < least {
			nearest, least = node, d
		}
	}
	return view.Spot{Zone: zoneGraph, X: nearest}, nearest >= 0
}

// Bounds implements [view.Layout].
func (l layout) Bounds(s view.Spot) (view.Rect, bool) {
	if s.Zone != zoneGraph {
		return l.racks.Bounds(s)
	}
	if l.chart.graph == nil || s.X < 0 || s.X >= len(l.chart.points) || s.Y != 0 {
		return view.Rect{}, false
	}
	side := 2*l.chart.radius + 6
	return view.Around(l.chart.at(s.X), side, side), true
}

// Next implements [view.Layout]. Left and right go from peg to peg, and up and down through a peg's
// discs; past those, and on the graph, it is the nearest peg or point that way.
func (l layout) Next(from view.Spot, dx, dy int) view.Spot {
	here, ok := l.Bounds(from)
	if !ok {
		return view.Spot{}
	}
	if next, ok := l.alongRack(from, dx, dy); ok {
		return next
	}
	best, least := from, math.Inf(1)
	offer := func(spot view.Spot, centre view.Point) {
		d := here.Centre().To(centre)
		along, across := d.X*float64(dx)+d.Y*float64(dy), math.Abs(d.X*float64(dy)-d.Y*float64(dx))
		if cost := along + 1.5*across; along > 0.01 && along > across/4 && cost < least {
			best, least = spot, cost
		}
	}
	for _, t := range l.racks {
		if t.Spot.Y == 0 && t.Spot.Zone != from.Zone {
			offer(t.Spot, t.Rect.Centre())
		}
	}
	for node := 0; l.chart.graph != nil && node < len(l.chart.points); node++ {
		offer(view.Spot{Zone: zoneGraph, X: node}, l.chart.at(node))
	}
	return best
}

func (l layout) alongRack(from view.Spot, dx, dy int) (next view.Spot, found bool) {
	if from.Zone == zoneGraph {
		return from, false
	}
	if dx != 0 {
		next = view.Spot{Zone: from.Zone, X: from.X + dx}
		_, found = l.racks.Bounds(next)
		return next, found
	}
	for _, t := range l.racks {
		if s := t.Spot; s.Zone == from.Zone && s.X == from.X && (s.Y-from.Y)*dy > 0 && (!found || (s.Y-next.Y)*dy < 0) {
			next, found = s, true
		}
	}
	return next, found
}
