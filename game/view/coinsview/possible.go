package coinsview

import (
	"math"

	"dogleg/game/view"
	"dogleg/solvers/coins"
)

// drawGallery shows the possible arrangements going from one set to the next in the course of a turn.
// The one on the table is ringed when the curtain is up.
func (s *stage) drawGallery(c view.Canvas, side view.Rect, before, after *coins.Set, t turn, p *view.Palette) {
	g := s.gallery
	g.arrange()
	shelf := g.shelf(underHeading(side))
	flip, spin := t.phases()
	shown, now := after, s.after(t)
	if t.move != "" && flip < 1 {
		shown, now = before, t.before
	}
	left, note := shown.Len(), "of the "+view.Count(g.count-1, "arrangement")+" that have not won"
	if g.count == 2 {
		note = "of the 1 arrangement that has not won"
	} else if !g.detailed(shelf) {
		note = "of " + view.Number(g.count-1) + ", shown as a gold square each"
	}
	if back := after.Len() - before.Len() + 1; t.move != "" && shown == after && before.Len() > 0 && back > 1 {
		note = "the spin brought some back: " + view.Number(back-1) + " more than before"
	}
	if left == 0 {
		drawHeading(c, side, "None left", "every start has won by now", p.Good, p)
	} else {
		drawHeading(c, side, view.Number(left)+" still possible", note, p.Ink, p)
	}
	switch {
	case g.detailed(shelf):
		s.drawMiniatures(c, shelf, before, after, t, p)
	case g.count <= mostSquares && shelf.cell >= 5:
		for cell, number := range g.numbers {
			c.Box(shelf.rect(int32(cell)).Inset(shelf.cell/12), shelf.cell/6, view.Fill(cellColor(shown, number, p)))
		}
	default:
		g.drawBitmap(c, shelf, shown, p)
	}
	if s.lifted && now != "" && (t.move == "" || spin == 1) {
		cell := shelf.rect(g.cells[s.table.Number(now)])
		if !allZero(now) {
			view.Circle(c, cell.Centre(), max(4, 0.48*cell.W), view.Stroke(p.Accent, max(1.5, cell.W/30)))
		}
	}
}

func cellColor(set *coins.Set, number int32, p *view.Palette) view.Color {
	switch {
	case number == 0:
		return p.Good
	case set.Has(int(number)):
		return p.Gold
	}
	return p.Paper.Mix(p.Rule, 0.45)
}

func (g *gallery) drawBitmap(c view.Canvas, s shelf, set *coins.Set, p *view.Palette) {
	if now := (painting{set, p, s.cols}); g.painted != now {
		g.painted = now
		g.bitmap.Resize(s.cols, s.rows)
		clear(g.bitmap.Pix)
		in, out := p.Gold, p.Paper.Mix(p.Rule, 0.45)
		for cell, number := range g.numbers {
			if set.Has(int(number)) {
				g.bitmap.Set(cell, in)
			} else {
				g.bitmap.Set(cell, out)
			}
		}
	}
	c.Bitmap(&g.bitmap, s.Rect)
}

// drawMiniatures shows the move take each possibility to its new cell, and then lets in what the spin adds.
func (s *stage) drawMiniatures(c view.Canvas, shelf shelf, before, after *coins.Set, t turn, p *view.Palette) {
	radius := 0.42 * shelf.cell
	flip, spin := t.phases()
	sliding := t.move != "" && flip < 1 && s.gallery.count <= mostSliding
	for cell, number := range s.gallery.numbers {
		at, arrangement := shelf.rect(int32(cell)).Centre(), s.table.Spell(int(number))
		was, moved := before.Has(int(number)), t.move == "" || before.Has(s.table.Number(s.table.Turn(arrangement, t.move, -1)))
		size, disc := 0.0, plainDisc(p)
		switch {
		case number == 0:
			view.Circle(c, at, radius, view.Style{Fill: p.Paper.Mix(p.Good, 0.14), Stroke: p.Good, Width: 1.5})
			view.Label(c, "win", at, view.Font{Size: max(9, 0.5*radius), Bold: true}, 1.8*radius, p.Good)
			continue
		case sliding:
		case moved && after.Has(int(number)):
			if size = 1; !was && t.move != "" {
				size = view.Ease(flip)
			}
		case flip < 1 && was && t.move != "":
			size = 1 - view.Ease(flip)
		case after.Has(int(number)):
			size, disc = view.Ease(spin), view.Style{Fill: p.LightSquare.Mix(p.Bad, 0.12), Stroke: p.Bad, Width: 2}
		}
		if size < 1 {
			view.Circle(c, at, radius, view.Stroke(p.Rule, 1))
		}
		s.drawPossibility(c, at, radius*size, arrangement, disc, p)
	}
	if sliding {
		s.drawSlides(c, shelf, before, t.move, flip, p)
	}
}

func (s *stage) drawSlides(c view.Canvas, shelf shelf, before *coins.Set, move string, t float64, p *view.Palette) {
	for cell, number := range s.gallery.numbers {
		if !before.Has(int(number)) {
			continue
		}
		arrangement := s.table.Spell(int(number))
		moved, radius := s.table.Turn(arrangement, move, 1), 0.42*shelf.cell*(1-0.45*math.Sin(math.Pi*t))
		if t >= 0.5 {
			arrangement = moved
		}
		if allZero(moved) {
			radius *= 1 - view.Phase(t, 0.75, 1)
		}
		from, to := shelf.rect(int32(cell)).Centre(), shelf.rect(s.gallery.cells[s.table.Number(moved)]).Centre()
		// Bending every path the same way keeps two that swap places from meeting.
		way := from.To(to).Mul(0.2 * math.Sin(math.Pi*t))
		s.drawPossibility(c, from.Lerp(to, view.Ease(t)).Add(view.Pt(way.Y, -way.X)), radius, arrangement, plainDisc(p), p)
	}
}

func (s *stage) drawPossibility(c view.Canvas, at view.Point, radius float64, arrangement string, disc view.Style, p *view.Palette) {
	if m := s.miniature(at, radius, disc); radius > 1 {
		m.sparse = s.gallery.count*m.n > 700
		m.drawArrangement(c, arrangement, p)
	}
}
