package lab

import "dogleg/game/view"

// Colours are the opaque colours of a search on some background.
type Colours struct {
	Expanded view.Color // a pale wash
	Backward view.Color // expanded from the goal's side
	Waiting  view.Color // the frontier's wash
	Ring     view.Color // an outline that marks the frontier by more than colour
	Current  view.Color
	Arrow    view.Color // for parent arrows
	Path     view.Color // the way to the current state, and the answer
}

// ColoursOn mixes the search's colours for states drawn on a background.
func ColoursOn(p *view.Palette, background view.Color) Colours {
	wash := 0.2
	if p.Dark {
		wash = 0.26
	}
	expanded := background.Mix(p.Accent, wash)
	return Colours{
		Expanded: expanded,
		Backward: background.Mix(p.Rival, wash+0.02),
		Waiting:  background.Mix(p.Gold, 0.45),
		Ring:     p.Gold.Mix(p.Ink, 0.15),
		Current:  background.Mix(p.Accent, 0.55),
		Arrow:    expanded.Mix(p.Accent.Mix(p.Ink, 0.4), 0.55),
		Path:     p.Accent,
	}
}

// Of gives a node's wash, or no colour for a state not yet seen.
func (c Colours) Of(n Node) view.Color {
	if n.Status == Expanded && n.Backward {
		return c.Backward
	}
	return [...]view.Color{{}, c.Expanded, c.Waiting, c.Current}[n.Status]
}

// ParentArrow draws a small arrowhead on a state that points to its parent, in one canvas call. size is
// the width of the place that the state is drawn in; under 9 px nothing is drawn.
func ParentArrow(c view.Canvas, state, parent view.Point, size float64, color view.Color) {
	way := state.To(parent)
	if size < 9 || way.Len() == 0 {
		return
	}
	along := way.Mul(min(5.5, 0.8+size*0.11) / way.Len())
	base, across := state.Add(along.Mul(-0.7)), view.Pt(-along.Y, along.X).Mul(0.72)
	c.Polygon([]view.Point{state.Add(along.Mul(1.15)), base.Add(across), base.Add(across.Mul(-1))}, color)
}

// LegendHeight is the strip that [DrawKeys] needs.
const LegendHeight = 22

// A Key is one entry of a legend.
type Key struct {
	Label string
	Style view.Style
}

// Keys gives the frontier's key and then those of the expanded states.
func (c Colours) Keys(twoWay bool) []Key {
	keys := []Key{{"frontier", view.Style{Fill: c.Waiting, Stroke: c.Ring, Width: 1.25}}, {"expanded", view.Fill(c.Expanded)}}
	if twoWay {
		keys = append(keys, Key{"from the goal", view.Fill(c.Backward)})
	}
	return keys
}

// DrawKeys draws a legend in one centred line, or nothing where it would not fit.
func DrawKeys(c view.Canvas, r view.Rect, p *view.Palette, keys []Key) {
	const swatch, gap, apart = 11, 6, 16
	font, width := view.Font{Size: 12, Align: view.Left}, float64(-apart)
	for _, k := range keys {
		width += swatch + gap + font.Width(k.Label) + apart
	}
	if width > r.W || r.H < swatch {
		return
	}
	at := r.Centre().Add(view.Pt(-width/2, 0))
	for _, k := range keys {
		c.Box(view.Rect{X: at.X, Y: at.Y - swatch/2.0, W: swatch, H: swatch}, 2.5, k.Style)
		c.Text(k.Label, at.Add(view.Pt(swatch+gap, 0)), font, p.Muted)
		at.X += swatch + gap + font.Width(k.Label) + apart
	}
}
