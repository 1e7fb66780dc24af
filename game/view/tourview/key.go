package tourview

import (
	"dogleg/game/view"
	"dogleg/game/view/chess"
)

const (
	keyHeight         = 24
	leastHeightForKey = 170
)

// A keyItem is a sign and what it means.
type keyItem struct {
	label string
	width float64
	sign  func(c view.Canvas, r view.Rect)
}

func dotItem(label string, style view.Style) keyItem {
	return keyItem{label, 12, func(c view.Canvas, r view.Rect) { view.Circle(c, r.Centre(), 5.5-style.Width/2, style) }}
}

func lineItem(label string, colour view.Color, dashed bool) keyItem {
	return keyItem{label, 20, func(c view.Canvas, r view.Rect) {
		if dashed {
			view.Dashes(c, r.At(0, 0.5), r.At(1, 0.5), 2, 3, colour)
		} else {
			view.Segment(c, r.At(0, 0.5), r.At(1, 0.5), 2.5, colour)
		}
	}}
}

// routeKey explains the route's colours, where it has more than one.
func (s *stage) routeKey(p *view.Palette) []keyItem {
	if s.ramped() {
		const pieces = 24
		return []keyItem{{"from the first move to the last", 3 * pieces, func(c view.Canvas, r view.Rect) {
			for i := range pieces {
				c.Box(view.Rect{X: r.X + 3*float64(i), Y: r.Centre().Y - 4, W: 3, H: 8}, 0, view.Fill(ramp(p, float64(i)/(pieces-1))))
			}
		}}}
	}
	if len(s.p.Prefix) > 1 {
		return []keyItem{lineItem("moves already made", p.Muted, false)}
	}
	return nil
}

// drawKey centres as many of the items as fit under the board.
func drawKey(c view.Canvas, t chess.Table, f view.Frame, items []keyItem) {
	const gap, pad, labels = 16, 6, 28
	t.Unclip(c)
	font := view.Font{Size: 13, Align: view.Left}
	width := func() float64 {
		sum := -float64(gap)
		for _, item := range items {
			sum += item.width + pad + font.Width(item.label) + gap
		}
		return sum
	}
	for len(items) > 0 && width() > f.Rect.W-8 {
		if font.Size > 10 {
			font.Size--
		} else {
			items, font.Size = items[:len(items)-1], 13
		}
	}
	if f.Rect.H < leastHeightForKey {
		return
	}
	seen := t.Board.Intersect(t.Area)
	x := max(f.Rect.X+4, min(seen.Centre().X-width()/2, f.Rect.Right()-4-width()))
	y := min(seen.Bottom()+labels+keyHeight/2+4, f.Rect.Bottom()-keyHeight*0.65)
	for _, item := range items {
		item.sign(c, view.Rect{X: x, Y: y - 6, W: item.width, H: 12})
		c.Text(item.label, view.Pt(x+item.width+pad, y), font, f.Palette.Muted)
		x += item.width + pad + font.Width(item.label) + gap
	}
}
