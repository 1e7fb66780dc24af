package monopolyview

import (
	"math"

	"dogleg/game/view"
	"dogleg/solvers/monopoly"
)

// ownable is the number of groups that are totalled: the eight colours, railways and utilities.
const ownable = monopoly.Utilities + 1

const groupLetters = "ABCDEFGHRU"

func groupColumn(r view.Rect, g monopoly.Group) view.Rect {
	_, r = r.CutTop(headHeight - 4)
	width := r.W / float64(ownable)
	return view.Rect{X: r.X + float64(g)*width, Y: r.Y, W: width, H: r.H}
}

func (p *painter) drawGroups(r view.Rect) {
	if r.W < 220 {
		return
	}
	p.drawTitle(r, "Totals by colour group, %")
	var exactMost, most float64
	for g := range ownable {
		exactMost, most = max(exactMost, p.exact.Total(g)), max(most, p.estimate.Total(g))
	}
	top := axisEnd(exactMost, most)
	for g := range ownable {
		column := groupColumn(r, g)
		width := math.Round(min(22, 0.62*column.W))
		track := view.Rect{X: column.Centre().X - width/2, Y: column.Y + 15, W: width, H: column.H - 28}
		y := func(share float64) float64 { return track.At(0, 1-view.Phase(share, 0, top)).Y }
		total, exact, colour := p.estimate.Total(g), p.exact.Total(g), p.Ink
		p.Box(view.Rect{X: track.X, Y: y(total), W: width, H: track.Bottom() - y(total)}, 0, view.Fill(p.groupColour(g)))
		p.Box(view.Rect{X: column.X, Y: track.Bottom(), W: column.W, H: 1}, 0, view.Fill(p.Rule))
		mark := view.Pt(track.Centre().X, y(exact))
		view.Circle(p, mark, 4.5, view.Fill(p.Paper))
		p.drawExactMark(mark, 3.5)
		above := min(y(total), mark.Y) - 10
		if total == 0 {
			total, colour = exact, p.Accent
		}
		font := view.Font{Size: smallest}
		p.Text(fitting(font, column.W-1, points(total, 1), points(total, 0)), view.Pt(mark.X, above), font, colour)
		p.Text(groupLetters[g:g+1], view.Pt(mark.X, track.Bottom()+8), view.Font{Size: 10, Bold: true}, p.Muted)
	}
}
