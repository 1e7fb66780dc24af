package monopolyview

import (
	"math"

	"dogleg/game/view"
	"dogleg/solvers/monopoly"
)

// A closeCall is the narrowest of the three leads that decide the exact top three.
type closeCall struct {
	place         int // from 0
	leader, rival monopoly.Square
	lead          float64
}

func (f *facts) closeCall() closeCall {
	call := closeCall{lead: 1}
	for i, a := range f.ranking[:3] {
		if b := f.ranking[i+1]; f.exact.Share[a]-f.exact.Share[b] < call.lead {
			call = closeCall{i, a, b, f.exact.Share[a] - f.exact.Share[b]}
		}
	}
	return call
}

// lesson says how often a run as long as this one gets the close call wrong.
func (f *facts) lesson() string {
	call := f.closeCall()
	if f.exact.Tied(call.leader, call.rival) {
		return call.leader.String() + " and " + call.rival.String() + " are tied, so no run can settle their order."
	}
	text := call.leader.String() + " truly leads "
	if f.oneShuffle {
		text = "This shuffle puts " + call.leader.String() + " over "
	}
	text += call.rival.String() + " by " + points(call.lead, decimalsFor(call.lead)) + " points."
	if f.whole == nil {
		return text
	}
	often := "almost never ranks them wrongly."
	switch wrong := math.Erfc(call.lead/f.whole.LeadError(call.leader, call.rival)/math.Sqrt2) / 2; {
	case wrong > 0.42:
		often = "ranks them wrongly nearly half the time."
	case wrong > 0.02:
		often = "ranks them wrongly about 1 time in " + view.Number(int(math.Round(max(3, 1/wrong)))) + "."
	case wrong > 0.001:
		often = "rarely ranks them wrongly."
	}
	return text + " A run of " + view.Count(f.whole.Rolls, "roll") + " " + often
}

// drawLesson stands in for the close call where there is no room to plot it.
func (p *painter) drawLesson(r view.Rect) {
	if r.H == 0 {
		return
	}
	font := view.Font{Size: 10}
	if lines := font.Wrap(p.lesson(), r.W-12); len(lines) <= 3 {
		for i, line := range lines {
			p.Text(line, r.At(0.5, 0).Add(view.Pt(0, 6+13*float64(i))), font, p.Ink)
		}
	}
}

// drawCloseCall magnifies two rows of the ranking, whose margins are too small to see there.
func (p *painter) drawCloseCall(r view.Rect) {
	if r.W < 130 || r.H < 110 {
		return
	}
	call := p.closeCall()
	question := call.leader.String() + " or " + call.rival.String() + "?"
	p.drawTitle(r, [...]string{"First", "Second", "Third"}[call.place]+" place: "+question, question)
	font := view.Font{Size: 10, Align: view.Left}
	if r.W >= 190 && r.H >= 150 {
		font.Size = 11
	}
	lines, leading := font.Wrap(p.lesson(), r.W), font.Size+3
	_, r = r.CutTop(headHeight)
	plot, words := r.CutTop(r.H - float64(len(lines)+1)*leading - 4)
	p.drawRivals(plot, call)

	at := view.Pt(words.X, words.Y+4+leading/2)
	verdict, colour := "Not settled", p.Muted
	if e := p.estimate; e.Settled {
		verdict, colour = "✓ Settled", p.Good
	} else if e.Count[call.rival] > e.Count[call.leader] && !p.exact.Tied(call.leader, call.rival) {
		verdict, colour = "Not settled, and wrong now", p.Bad
	}
	bold := view.Font{Size: font.Size, Bold: true, Align: view.Left}
	p.Text(fitting(bold, r.W, verdict, "Not settled"), at, bold, colour)
	for _, line := range lines {
		at.Y += leading
		p.Text(line, at, font, p.Muted)
	}
}

func (p *painter) drawRivals(r view.Rect, call closeCall) {
	if r.H < 36 {
		return
	}
	e, pair := p.estimate, [...]monopoly.Square{call.leader, call.rival}
	middle, reach := p.exact.Share[call.rival]+call.lead/2, max(call.lead, 1e-6)
	for _, q := range pair {
		if e.Rolls > 0 {
			reach = max(reach, math.Abs(e.Share[q]-middle)+e.Margin[q])
		}
	}
	low, high := max(0, middle-1.05*reach), min(1, middle+1.05*reach)
	plot := view.Rect{X: r.X + 32, Y: r.Y, W: r.W - 36, H: r.H - axisHeight - 4}
	x := func(share float64) float64 { return plot.At(view.Phase(share, low, high), 0).X }

	p.Box(view.Rect{X: plot.X, Y: plot.Bottom(), W: plot.W, H: 1}, 0, view.Fill(p.Muted))
	step, font := roundStep((high-low)*46/plot.W), view.Font{Size: smallest}
	for i := math.Ceil(low / step); i*step <= high; i++ {
		at, label := view.Pt(x(i*step), plot.Bottom()), percent(i*step, max(0, int(math.Ceil(-math.Log10(100*step)-1e-6))))
		p.Box(view.Rect{X: at.X - 0.5, Y: plot.Y, W: 1, H: plot.H}, 0, view.Fill(p.Paper.Mix(p.Rule, 0.6)))
		if at.X+font.Width(label)/2 <= r.Right() {
			p.Text(label, at.Add(view.Pt(0, 10)), font, p.Muted)
		}
	}
	for i, q := range pair {
		y := plot.At(0, 0.26+0.48*float64(i)).Y
		p.Text(q.String(), view.Pt(r.X, y), view.Font{Size: 11, Bold: true, Align: view.Left}, p.Ink)
		if e.Rolls > 0 {
			p.drawMargin(x(e.Share[q]-e.Margin[q]), x(e.Share[q]+e.Margin[q]), y, 8, p.Ink)
			view.Circle(p, view.Pt(x(e.Share[q]), y), 5, view.Style{Fill: p.Gold, Stroke: p.Paper, Width: 1})
		}
		p.drawExactMark(view.Pt(x(p.exact.Share[q]), y), 4.5)
	}
}

// roundStep is the least of 1, 2 and 5 times a power of ten that is at least x.
func roundStep(x float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(x))))
	for _, times := range [...]float64{1, 2, 5} {
		if times*power >= x {
			return times * power
		}
	}
	return 10 * power
}
