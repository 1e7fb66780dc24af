package hanoiview

import (
	"math"

	"dogleg/game/view"
	"dogleg/game/view/lab"
	"dogleg/solvers/hanoi"
)

// An overlay is what lies on the graph at a moment.
type overlay struct {
	lab      *lab.Lab // nil when there is no search
	expanded int
	route    *hanoi.Route // nil when none is shown
	walked   int          // how many of its moves are done
	colour   view.Color
	ahead    bool // the moves still to come show too, paler
}

func (ch chart) drawEdges(p pen, pal *view.Palette) {
	width, pegs := max(0.5, min(1.25, ch.spacing*0.12)), ch.puzzle.Pegs
	// On more pegs a large disc's moves run in bundles, which are faint so as not to hide the rest.
	var colours []view.Color
	for disc := range len(ch.puzzle.From) {
		strength := 0.42
		if pegs > 3 && ch.puzzle.Rule == hanoi.Classic {
			strength = max(0.02, 0.36/math.Pow(float64(pegs-2), 0.62*float64(disc)))
		} else if pegs > 3 {
			strength = max(0.04, 0.42/math.Pow(float64(pegs-2), 0.45*float64(disc)))
		}
		colours = append(colours, pal.Muted.Alpha(strength))
	}
	for _, e := range ch.moves() {
		p.line(ch.at(e.from), ch.at(e.to), width, colours[e.disc])
	}
}

func (ch chart) pointStyle(pal *view.Palette) (radius float64, style view.Style) {
	if ch.named {
		return ch.radius, view.Style{Fill: pal.Paper, Stroke: pal.Paper.Mix(pal.Muted, 0.42), Width: 1}
	}
	return ch.radius * 0.7, view.Fill(pal.Paper.Mix(pal.Muted, 0.55))
}

// drawFound draws a point that the search has reached. The frontier's are larger, and ringed.
func (ch chart) drawFound(p pen, pal *view.Palette, n lab.Node) {
	colours := searchColours(pal, ch.named)
	radius, style := max(1, ch.radius*1.15), view.Fill(colours.Expanded)
	if ch.named {
		radius = ch.radius
	}
	if n.Status == lab.Waiting {
		style = view.Style{Fill: colours.Waiting, Stroke: colours.Ring, Width: max(0.6, min(1.75, radius*0.4))}
	} else {
		radius += max(0.6, min(1.75, radius*0.4)) / 2 // to cover the ring that it had
	}
	p.dot(ch.at(int(n.State)), radius, style)
}

// searchColours are the lab's, made stronger for points that are too small to show a wash.
func searchColours(pal *view.Palette, named bool) lab.Colours {
	colours := lab.ColoursOn(pal, pal.Paper)
	if !named {
		colours.Expanded, colours.Waiting = pal.Paper.Mix(pal.Accent, 0.42), pal.Paper.Mix(pal.Gold, 0.8)
	}
	return colours
}

// A trace is a route as points of the graph.
type trace struct {
	route *hanoi.Route
	nodes []int32
}

func (t *trace) of(g *graph, route *hanoi.Route) []int32 {
	if route == nil {
		return nil
	}
	if t.route != route {
		at := g.puzzle.From
		t.route, t.nodes = route, append(t.nodes[:0], int32(g.node(at)))
		for m := range route.Moves() {
			at = at.With(at.Top(m.From), m.To)
			t.nodes = append(t.nodes, int32(g.node(at)))
		}
	}
	return t.nodes
}

// drawRoute joins up points. A visitor's long wander repeats its moves, which are drawn once.
func (ch chart) drawRoute(p pen, nodes []int32, color view.Color) {
	var drawn map[[2]int32]bool
	if len(nodes) > len(ch.points) {
		drawn = map[[2]int32]bool{}
	}
	_, ragged := p.(*raster)
	for i := 1; i < len(nodes); i++ {
		if move := [2]int32{min(nodes[i-1], nodes[i]), max(nodes[i-1], nodes[i])}; drawn[move] {
			continue
		} else if drawn != nil {
			drawn[move] = true
		}
		p.line(ch.at(int(nodes[i-1])), ch.at(int(nodes[i])), ch.lineWidth(), color)
		if ragged {
			p.dot(ch.at(int(nodes[i])), ch.lineWidth()/2, view.Fill(color))
		}
	}
}

func (o overlay) pale(pal *view.Palette) view.Color {
	if o.lab != nil { // it must show among the expanded points
		return pal.Paper.Mix(o.colour, 0.7)
	}
	return pal.Paper.Mix(o.colour, 0.38)
}

// drawSmall draws a graph line by line.
func (ch chart) drawSmall(c view.Canvas, pal *view.Palette, o overlay, nodes []int32, lines func()) {
	p, found := canvasPen{c}, make([]lab.Node, len(ch.points))
	ch.drawEdges(p, pal)
	if ch.puzzle.Rule == hanoi.Cyclic && ch.spacing >= 20 && o.lab == nil {
		for _, e := range ch.moves() {
			lab.ParentArrow(c, ch.at(e.from).Lerp(ch.at(e.to), 0.5), ch.at(e.to), min(30, ch.spacing), pal.Paper.Mix(pal.Muted, 0.6))
		}
	}
	if o.lab != nil {
		search, colours := o.lab.At(view.At(o.expanded)), searchColours(pal, ch.named)
		for n := range search.Nodes() {
			found[n.State] = n
			if parent, ok := search.Parent(n); ok {
				from, to := ch.at(int(n.State)), ch.at(int(parent.State))
				p.line(from, to, ch.lineWidth()/2, pal.Paper.Mix(pal.Accent, 0.42))
				if ch.spacing >= 18 {
					lab.ParentArrow(c, from.Add(from.To(to).Mul(ch.spacing/2/from.To(to).Len())), to, min(32, ch.spacing*1.1), colours.Arrow)
				}
			}
		}
	}
	route := func() {
		if o.ahead && nodes != nil {
			ch.drawRoute(p, nodes[o.walked:], o.pale(pal))
		}
		if nodes != nil {
			ch.drawRoute(p, nodes[:o.walked+1], o.colour)
		}
		lines()
	}
	if ch.named {
		route()
	}
	radius, plain := ch.pointStyle(pal)
	for node, n := range found {
		if n.Status == lab.Unseen {
			p.dot(ch.at(node), radius, plain)
		} else {
			ch.drawFound(p, pal, n)
		}
	}
	if !ch.named {
		route()
	}
}
