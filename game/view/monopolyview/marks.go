package monopolyview

import "dogleg/game/view"

// drawExactMark draws the diamond that stands for the exact odds in every chart.
func (p *painter) drawExactMark(at view.Point, r float64) {
	p.Polygon([]view.Point{{X: at.X, Y: at.Y - r}, {X: at.X + r, Y: at.Y}, {X: at.X, Y: at.Y + r}, {X: at.X - r, Y: at.Y}}, p.Accent)
}

func (p *painter) drawMargin(from, to, y, height float64, colour view.Color) {
	p.Box(view.Rect{X: from, Y: y - 0.5, W: to - from, H: 1}, 0, view.Fill(colour))
	for _, x := range [...]float64{from, to} {
		p.Box(view.Around(view.Pt(x, y), 1, height), 0, view.Fill(colour))
	}
}

// drawTitle heads a chart with the first title that fits, and gives where it ends.
func (p *painter) drawTitle(r view.Rect, titles ...string) (end float64) {
	font := view.Font{Size: 12, Bold: true, Align: view.Left}
	title := fitting(font, r.W, titles...)
	p.Text(title, view.Pt(r.X, r.Y+6), font, p.Ink)
	return r.X + font.Width(title)
}

// drawLegend sets as much of the legend as fits, from the right.
func (p *painter) drawLegend(r view.Rect, least float64) {
	font, at := view.Font{Size: 10, Align: view.Right}, view.Pt(r.Right(), r.Y+6.5)
	for i, label := range [...]string{"exact", "95%", "simulated"} {
		mark := at.Add(view.Pt(-font.Width(label)-9, 0))
		if mark.X-10 < least {
			return
		}
		p.Text(label, at, font, p.Muted)
		switch i {
		case 0:
			p.drawExactMark(mark, 4)
		case 1:
			p.drawMargin(mark.X-5, mark.X+5, mark.Y, 6, p.Ink)
		default:
			p.Box(view.Around(mark, 10, 7), 0, view.Fill(p.Gold))
		}
		at.X = mark.X - 12
	}
}
