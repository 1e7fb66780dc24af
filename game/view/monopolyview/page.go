package monopolyview

import (
	"math"

	"dogleg/game/view"
	"dogleg/solvers/monopoly"
	"dogleg/solvers/puzzle"
)

// A page is the place of each part of the picture. One that there is no room for is left empty.
type page struct {
	board                              ring
	stage, key, arrivals               view.Rect // always inside the board
	ranking, errors, closeCall, groups view.Rect
}

const (
	gap          = 16
	columnWidth  = 256 // the least for charts beside the board
	plotsHeight  = 164
	groupsHeight = 92
	pairWidth    = 320 // the least for two plots side by side
	roomyCentre  = 400 // a board with this much inside it can hold the plots too
)

func height(_ puzzle.Link, width float64) float64 {
	if width >= 2*columnWidth+100 {
		return math.Round(min(660, max(width*0.71, 440)))
	}
	return math.Round(width + rankingHeight(width-gap, 12.5) + plotsHeight + groupsHeight + 3*gap)
}

// compose puts the charts beside the board or under it, whichever leaves the board larger.
func compose(frame view.Rect, explaining bool) (p page) {
	area := frame.Inset(math.Round(max(4, min(gap, 0.026*min(frame.W, frame.H)))))
	var board, charts view.Rect
	beside, above := min(area.H, area.W-columnWidth-gap), min(area.W, area.H-rankingHeight(area.W, tightRow)-gap)
	switch whole := min(area.W, area.H); {
	case beside >= above && beside >= min(whole, 280):
		width := min(area.W-beside-gap, 480)
		area = view.Around(area.Centre(), beside+gap+width, min(area.H, max(beside, 600)))
		board = view.Rect{X: area.X, Y: area.Centre().Y - beside/2, W: beside, H: beside}
		charts = view.Rect{X: board.Right() + gap + 4, Y: area.Y, W: width - 4, H: area.H}
	case area.H-min(whole, max(above, 340)) >= 90:
		side := min(whole, max(above, 340))
		board = view.Rect{X: area.Centre().X - side/2, Y: area.Y, W: side, H: side}
		_, charts = area.CutTop(side + gap)
	default:
		board = area.Fit(1)
	}
	p.board = newRing(board)
	roomy := p.board.centre().W >= roomyCentre
	p.fillCentre(roomy, explaining)
	p.fillCharts(charts, !roomy)
	return p
}

func (p *page) fillCentre(roomy, explaining bool) {
	centre, unit := p.board.centre(), p.board.unit
	switch inside := centre.Inset(0.42 * unit); {
	case centre.W < 150:
	case explaining && roomy:
		p.stage, p.arrivals = centre.Inset(unit).CutTop(0.3 * centre.H)
		_, p.arrivals = p.arrivals.CutTop(gap)
	case explaining:
		p.arrivals = centre.Inset(0.95 * unit)
	case roomy:
		var rest view.Rect
		p.stage, rest = inside.CutTop(0.36 * inside.H)
		p.key, rest = rest.CutTop(keyHeight + gap)
		_, rest = rest.CutTop(gap)
		p.fillPlots(rest)
	default:
		p.stage, p.key = inside.CutTop(inside.H - keyHeight)
	}
}

func (p *page) fillPlots(r view.Rect) {
	if r.W < pairWidth || r.H < 130 {
		p.errors = r
		return
	}
	p.errors, r = r.CutLeft((r.W - gap) / 2)
	_, p.closeCall = r.CutLeft(gap + 2)
}

// fillCharts serves the ranking first, then the plots, then the groups, and gives the ranking what is over.
func (p *page) fillCharts(r view.Rect, plots bool) {
	spare := r.H - rankingHeight(r.W, tightRow)
	take := func(least, most float64) (h float64) {
		if spare-gap >= least {
			h = min(most, spare-gap)
			spare -= h + gap
		}
		return h
	}
	var plotsH, callH float64
	if plots {
		plotsH = take(70, plotsHeight)
		if r.W < pairWidth {
			callH = take(110, 124)
		}
	}
	groupsH := take(groupsHeight-10, groupsHeight)
	p.ranking, r = r.CutTop(min(r.H, rankingHeight(r.W, tightRow)+min(spare, 320)))
	next := func(h float64) (part view.Rect) {
		if h > 0 {
			_, r = r.CutTop(gap)
			part, r = r.CutTop(h)
		}
		return part
	}
	if plotsH > 0 {
		p.fillPlots(next(plotsH))
	}
	if callH > 0 {
		p.closeCall = next(callH)
	}
	p.groups = next(groupsH)
}

// A ring is the board's geometry. GO is at the bottom right, and play runs clockwise.
type ring struct {
	view.Rect
	unit  float64 // a square's width along its side
	depth float64 // its other side, and a corner's
}

func newRing(r view.Rect) ring {
	unit := math.Floor(r.W / 11.6)
	depth := math.Floor((r.W - 9*unit) / 2)
	side := 9*unit + 2*depth
	return ring{view.Rect{X: math.Round(r.Centre().X - side/2), Y: math.Round(r.Centre().Y - side/2), W: side, H: side}, unit, depth}
}

func (b ring) centre() view.Rect { return b.Inset(b.depth) }

func isCorner(q monopoly.Square) bool { return q%10 == 0 }

// inwards points from a square to the middle of the board: diagonally from a corner.
func inwards(q monopoly.Square) view.Point {
	sides := [4]view.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}
	if isCorner(q) {
		return sides[q/10].Add(sides[(q/10+3)%4])
	}
	return sides[q/10]
}

func (b ring) cell(q monopoly.Square) view.Rect {
	in, w, h := inwards(q), b.depth, b.depth
	centre := b.Centre().Add(in.Mul(-(b.W - b.depth) / 2))
	if !isCorner(q) {
		centre = centre.Add(view.Pt(in.Y, -in.X).Mul(float64(q%10-5) * b.unit))
		if in.X == 0 {
			w = b.unit
		} else {
			h = b.unit
		}
	}
	return view.Around(centre, w, h)
}

// edge is the middle of a square's inner edge, moved some pixels inwards.
func (b ring) edge(q monopoly.Square, by float64) view.Point {
	return b.cell(q).Centre().Add(inwards(q).Mul(b.depth/2 + by))
}

// strip is the part of a side's square between two distances inwards of its inner edge.
func (b ring) strip(q monopoly.Square, from, to, width float64) view.Rect {
	if inwards(q).X == 0 {
		return view.Around(b.edge(q, (from+to)/2), width, to-from)
	}
	return view.Around(b.edge(q, (from+to)/2), to-from, width)
}
