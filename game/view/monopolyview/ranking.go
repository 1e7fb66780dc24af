package monopolyview

import (
	"math"
	"strconv"

	"dogleg/game/view"
	"dogleg/solvers/monopoly"
)

const (
	headHeight = 20 // a chart's title
	axisHeight = 12
	tightRow   = 9.8
	listWidth  = 128 // the least for a column of the ranking
	listGap    = 12
	// Margins of fewer rolls than this would be wider than the chart.
	firstMargins = 100
)

// rows lays the ranking out in as few columns as hold all the squares, or else its top only.
type rows struct {
	area           view.Rect
	count, inList  int
	width, spacing float64
}

func mostLists(width float64) int { return max(1, min(4, int((width+listGap)/(listWidth+listGap)))) }

func rankingHeight(width, spacing float64) float64 {
	return headHeight + axisHeight + spacing*math.Ceil(monopoly.Squares/float64(mostLists(width)))
}

func rowsIn(r view.Rect) rows {
	_, area := r.CutTop(headHeight)
	area.H -= axisHeight
	fit := int(area.H/tightRow + 1e-6)
	if fit < 3 || r.W < listWidth {
		return rows{}
	}
	lists := min(mostLists(r.W), (monopoly.Squares+fit-1)/fit)
	inList := min(fit, (monopoly.Squares+lists-1)/lists)
	return rows{area, min(monopoly.Squares, lists*inList), inList, (r.W+listGap)/float64(lists) - listGap, area.H / float64(inList)}
}

func (l rows) rect(rank int) view.Rect {
	return view.Rect{X: l.area.X + float64(rank/l.inList)*(l.width+listGap), Y: l.area.Y + float64(rank%l.inList)*l.spacing, W: l.width, H: l.spacing}
}

// A rowForm is how every row of the ranking is divided.
type rowForm struct {
	font          view.Font
	names         naming
	label, figure float64 // widths
	lens          float64 // the width for margins magnified, or 0
	top           float64 // the share at the end of the axis
}

// axisEnd leaves room for the wild shares of the first rolls, up to a point.
func axisEnd(exact, simulated float64) float64 { return max(1.08*exact, min(simulated, 2.6*exact)) }

func (f rowForm) track(row view.Rect) view.Rect {
	return view.Rect{X: row.X + f.label, Y: row.Y, W: row.W - f.label - f.figure - f.lens, H: row.H}
}

func (p *painter) rowForm(l rows) rowForm {
	f := rowForm{font: view.Font{Size: max(smallest, min(12, math.Floor(l.spacing-1.5))), Bold: true}}
	if p.scene.names.spelt() && l.width >= 160 {
		f.names, f.font.Size = p.scene.names, min(f.font.Size, math.Floor(l.width/17))
	}
	for q := range monopoly.Square(monopoly.Squares) {
		f.label = max(f.label, f.font.Width(f.names.short(q))+11)
	}
	f.figure, f.top = f.font.Width("00.00")+6, axisEnd(p.exact.Share[p.facts.ranking[0]], p.estimate.Share[p.moment.ranking[0]])
	if room := l.width - f.label - f.figure; room >= 130 && p.done >= firstMargins {
		f.lens = math.Round(max(68, 0.42*room))
	}
	return f
}

func (p *painter) drawRanking(r view.Rect) {
	l := rowsIn(r)
	if l.count == 0 {
		return
	}
	p.drawLegend(r, p.drawTitle(r, "Ranking, %"))
	form := p.rowForm(l)
	every := roundStep(max(1, 100*form.top*20/form.track(l.rect(0)).W))
	for first := 0; first < l.count; first += l.inList {
		track := form.track(l.rect(first))
		for tick := 0.0; tick <= 100*form.top; tick += every {
			x := track.At(tick/100/form.top, 0).X
			p.Box(view.Rect{X: x, Y: track.Y, W: 1, H: l.area.H}, 0, view.Fill(p.Paper.Mix(p.Rule, 0.6)))
			p.Text(strconv.Itoa(int(tick)), view.Pt(x+0.5, l.area.Bottom()+7), view.Font{Size: smallest}, p.Muted)
		}
	}
	for rank, q := range p.moment.ranking[:l.count] {
		p.drawRow(l.rect(rank), form, q, rank < 3)
	}
	for first := 0; first < l.count && form.lens > 0; first += l.inList {
		p.drawLens(l, first, form.lens-10)
	}
}

func (p *painter) drawRow(row view.Rect, form rowForm, q monopoly.Square, leading bool) {
	if p.lit(q) || q == p.scene.chosen {
		p.Box(row, 2, view.Fill(p.Ink.Alpha(0.1)))
	}
	track, y, e := form.track(row), row.Centre().Y, p.estimate
	x := func(share float64) float64 { return track.At(view.Phase(share, 0, form.top), 0).X }
	font, colour := view.Font{Size: form.font.Size, Bold: leading, Align: view.Right}, p.Muted
	if leading {
		colour = p.Ink
	}
	p.Text(form.names.short(q), view.Pt(track.X-10, y), font, colour)
	thick := math.Round(min(12, 0.64*row.H))
	if iconOf(q) == nil {
		p.Box(view.Around(view.Pt(track.X-5, y), 4, thick), 0, view.Fill(p.groupColour(q.Group())))
	}
	share := e.Share[q]
	p.Box(view.Rect{X: track.X, Y: y - thick/2, W: x(share) - track.X, H: thick}, 0, view.Fill(p.barColour(leading)))
	if share > form.top {
		end := track.Right()
		p.Polygon([]view.Point{{X: end, Y: y - thick/2}, {X: end + 3, Y: y}, {X: end, Y: y + thick/2}}, p.barColour(leading))
	}
	if e.Rolls >= firstMargins && e.Margin[q] > 0 {
		p.drawMargin(x(share-e.Margin[q]), x(share+e.Margin[q]), y, thick-2, p.Ink)
	}
	p.drawExactMark(view.Pt(x(p.exact.Share[q]), y), 0.5*thick+0.5)
	if e.Count[q] == 0 {
		share, colour = p.exact.Share[q], p.Accent
	}
	p.Text(fitting(font, form.figure-5, points(share, 2), points(share, 0)), view.Pt(row.Right()-form.lens, y), font, colour)
}

// drawLens magnifies each square's error and margin about a line for the exact odds. About one
// margin in twenty misses the line.
func (p *painter) drawLens(l rows, first int, width float64) {
	e, font := p.estimate, view.Font{Size: smallest}
	lens := view.Rect{X: l.rect(first).Right() - width, Y: l.area.Y, W: width, H: l.area.H}
	p.Box(lens, 3, view.Fill(p.Ink.Alpha(0.04)))
	p.Box(view.Around(lens.Centre(), 1, lens.H), 0, view.Fill(p.Accent))
	// The scale follows the typical error rather than the run, so that it shrinks smoothly.
	reach := 4.4 * firstError / 100 / math.Sqrt(float64(e.Rolls))
	label := "±" + points(reach, decimalsFor(reach))
	p.Text(fitting(font, width+4, "error "+label, label), view.Pt(lens.Centre().X, lens.Bottom()+7), font, p.Muted)
	x := func(off float64) float64 { return lens.At(view.Phase(off, -reach, reach), 0).X }
	for rank := first; rank < min(l.count, first+l.inList); rank++ {
		q, y, colour := p.moment.ranking[rank], l.rect(rank).Centre().Y, p.Muted
		off := e.Share[q] - p.exact.Share[q]
		if math.Abs(off) > e.Margin[q] {
			colour = p.Bad
		}
		from, to := x(off-e.Margin[q]), x(off+e.Margin[q])
		p.Box(view.Rect{X: from, Y: y - 0.5, W: to - from, H: 1}, 0, view.Fill(colour))
		if math.Abs(off) <= reach {
			view.Circle(p, view.Pt(x(off), y), 2.25, view.Fill(p.Gold))
		}
	}
}

func (p *painter) barColour(strong bool) view.Color {
	if strong {
		return p.Gold
	}
	return p.Paper.Mix(p.Gold, 0.5)
}
