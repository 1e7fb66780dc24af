package monopolyview

import (
	"dogleg/game/view"
	"dogleg/solvers/monopoly"
)

// The heat scale gives most of its colours to the narrow range that most squares fall in.
var (
	heatStops  = [...]float64{0, 0.02, 0.025, 0.03, 0.035, 0.06}
	heatLabels = [...]string{"0", "2", "2.5", "3", "3.5", "6%"}
)

func (p *painter) heatColours() [len(heatStops)]view.Color {
	if p.Dark {
		ember := p.Paper.Mix(p.Bad, 0.2)
		return [...]view.Color{p.Paper, ember, ember.Mix(p.Bad, 0.24), p.Bad.Mix(p.Gold, 0.4).Mix(p.Paper, 0.1), p.Gold, p.Gold.Mix(p.Ink, 0.75)}
	}
	return [...]view.Color{p.Paper, p.Paper.Mix(p.Gold, 0.14), p.Paper.Mix(p.Gold, 0.42), p.Gold.Mix(p.Bad, 0.15), p.Bad, p.Bad.Mix(p.Ink, 0.45)}
}

func (p *painter) heat(share float64) view.Color {
	colours, i := p.heatColours(), 1
	for i < len(heatStops)-1 && share > heatStops[i] {
		i++
	}
	return colours[i-1].Mix(colours[i], view.Phase(share, heatStops[i-1], heatStops[i]))
}

// shown gives the share that colours a square. Until a roll ends there, it is a faint preview of the exact one.
func (p *painter) shown(q monopoly.Square) (share float64, preview bool) {
	if p.scene.exactHeat || p.estimate.Count[q] == 0 {
		return p.exactShare(q), !p.scene.exactHeat
	}
	return p.estimate.Share[q], false
}

const keyHeight = 44

func (p *painter) drawKey(r view.Rect) {
	font := view.Font{Size: 10}
	if r.W < 150 {
		return
	}
	r = view.Around(r.At(0.5, 1).Add(view.Pt(0, -keyHeight/2+2)), min(r.W-16, 260), keyHeight-4)
	title := "Share of rolls that ended there"
	switch {
	case p.scene.exactHeat:
		title = "Exact share of rolls that end there"
	case p.previews():
		title = fitting(font, r.W+16, "Share of rolls (exact odds, until one ends there)", "Share of rolls (or exact odds)")
	}
	p.Text(fitting(font, r.W+16, title, "Share of rolls"), view.Pt(r.Centre().X, r.Y+5), font, p.Muted)
	const shades = 6 // between two stops
	bar, colours := view.Rect{X: r.X, Y: r.Y + 15, W: r.W, H: 8}, p.heatColours()
	p.Box(bar.Inset(-1), 0, view.Fill(p.Rule))
	width := bar.W / (shades * float64(len(heatStops)-1))
	for i := range shades * (len(heatStops) - 1) {
		colour := colours[i/shades].Mix(colours[i/shades+1], (float64(i%shades)+0.5)/shades)
		p.Box(view.Rect{X: bar.X + float64(i)*width, Y: bar.Y, W: width, H: bar.H}, 0, view.Fill(colour))
	}
	for i, label := range heatLabels {
		p.Text(label, view.Pt(bar.X+float64(i)*shades*width, bar.Bottom()+9), font, p.Muted)
	}
}

// previews reports whether a square that a roll could end on still shows its exact odds.
func (p *painter) previews() bool {
	for q, count := range p.estimate.Count {
		if count == 0 && monopoly.Square(q) != monopoly.GoToJail {
			return true
		}
	}
	return false
}
