package monopolyview

import (
	"math"

	"dogleg/game/view"
	"dogleg/solvers/puzzle"
)

// A page is the place of each part of the picture. One that there is no room for is left empty.
type page struct {
	board                              ring
	stage, lesson, key, arrivals       view.Rect // always inside the board
	ranking, errors, closeCall, groups view.Rect
}

const (
	gap          = 16
	columnWidth  = 256 // the least for charts beside the board
	plotsHeight  = 164
	groupsHeight = 92
	lessonHeight = 42
	pairWidth    = 290 // the least for two plots side by side
	roomyBoard   = 440 // one this large has the plots inside it
)

func height(_ puzzle.Link, width float64) float64 {
	const wholeColumn = 570 // the ranking over the groups
	switch board := width - columnWidth - 3*gap; {
	case board >= roomyBoard:
		return math.Round(max(wholeColumn, min(660, board+2*gap)))
	case board >= pairWidth:
		return math.Round(max(wholeColumn, board+plotsHeight+3*gap))
	}
	return math.Round(width + rankingHeight(width-2*gap, 12.5) + plotsHeight + groupsHeight + 3*gap)
}

// compose puts the charts beside the board or under it.
func compose(frame view.Rect, explaining bool) (p page) {
	area := frame.Inset(math.Round(max(4, min(gap, 0.026*min(frame.W, frame.H)))))
	board, whole := area.Fit(1), min(area.W, area.H)
	beside := min(area.H, area.W-columnWidth-gap)
	above := min(whole, max(340, area.H-rankingHeight(area.W, tightRow)-gap))
	var charts, under view.Rect
	switch {
	case beside >= min(whole, 280) && area.H < area.W+200:
		area = view.Around(area.Centre(), min(area.W, beside+gap+480), min(area.H, max(beside+gap+plotsHeight, 540)))
		board, charts = area.CutLeft(beside)
		_, charts = charts.CutLeft(gap + 4)
		if board.H-beside-gap >= groupsHeight-10 {
			board, under = board.CutTop(beside)
			_, under = under.CutTop(gap)
		}
	case area.H-above >= 90:
		board, charts = area.CutTop(above)
		_, charts = charts.CutTop(gap)
	}
	p.board = newRing(board.Fit(1))
	roomy := min(board.W, board.H) >= roomyBoard
	if under.H > 0 && roomy {
		p.groups = under
	} else if under.H > 0 {
		p.fillPlots(under)
	}
	p.fillCharts(charts, !roomy && under.H == 0)
	p.fillCentre(roomy, explaining)
	return p
}

func (p *page) fillCentre(roomy, explaining bool) {
	centre, unit := p.board.centre(), p.board.unit
	switch inside := centre.Inset(0.42 * unit); {
	case centre.W < 150:
	case explaining:
		if p.arrivals = centre.Inset(0.95 * unit); p.arrivals.H >= 330 {
			p.stage, p.arrivals = p.arrivals.CutTop(0.38 * p.arrivals.H)
		}
	case roomy:
		spare := max(0, inside.H-320)
		p.stage, inside = inside.CutTop(100 + spare/2)
		p.key, inside = inside.CutTop(keyHeight + 4 + spare/8)
		_, inside = inside.CutTop(8 + spare/12)
		p.fillPlots(inside)
	default:
		p.stage, p.key = inside.CutTop(inside.H - keyHeight)
		if p.closeCall.H == 0 && p.stage.H >= 120+lessonHeight {
			p.stage, p.lesson = p.stage.CutTop(p.stage.H - lessonHeight - 4)
		}
	}
}

func (p *page) fillPlots(r view.Rect) {
	if r.W < pairWidth || r.H < 140 {
		p.errors = r
		return
	}
	p.errors, r = r.CutLeft(0.47 * (r.W - gap))
	_, p.closeCall = r.CutLeft(gap)
}

// fillCharts serves the ranking first, then the plots, then the groups, and gives the ranking what is over.
func (p *page) fillCharts(r view.Rect, plots bool) {
	spare := r.H - rankingHeight(r.W, tightRow)
	take := func(wanted bool, least, most float64) (h float64) {
		if wanted && spare-gap >= least {
			h = min(most, spare-gap)
			spare -= h + gap
		}
		return h
	}
	plotsH := take(plots, 70, plotsHeight)
	callH := take(plots && r.W < pairWidth, 124, 130)
	groupsH := take(p.groups.H == 0, groupsHeight-10, groupsHeight)
	p.ranking, r = r.CutTop(min(r.H, rankingHeight(r.W, tightRow)+min(spare, 480)))
	next := func(h float64) (part view.Rect) {
		_, r = r.CutTop(gap)
		part, r = r.CutTop(h)
		return part
	}
	if plotsH > 0 {
		p.fillPlots(next(plotsH))
	}
	if callH > 0 {
		p.closeCall = next(callH)
	}
	if groupsH > 0 {
		p.groups = next(groupsH)
	}
}
