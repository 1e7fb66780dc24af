package coinsview

import (
	"fmt"
	"math/big"

	"dogleg/game/view"
	"dogleg/solvers/coins"
)

// escapeLength is how many attempts are shown on a table that cannot be won.
const escapeLength = 8

// attempt is the k-th of them. Each move would win on the table as it lies, so the opponent spins first.
func (s *stage) attempt(trap coins.Trap, k int) turn {
	n, gap := s.table.Coins(), s.table.Coins()/trap.Corners
	start := make([]byte, n)
	for i := range start {
		start[i] = '0' + byte(i*(i+1)/2%s.table.Sides())
	}
	start[gap] = '1'
	t := turn{before: string(start)}
	for range k {
		before := s.after(t)
		t = turn{before: before, move: s.table.Turn(s.table.Spell(0), before, -1), spin: gap, spinFirst: true}
	}
	return t
}

// corners is how many coins to mark as the trap's: none where it takes them all.
func (s *stage) corners(trap coins.Trap) int { return trap.Corners % s.table.Coins() }

// marked names the coins of the trap.
func (s *stage) marked(trap coins.Trap) string {
	if s.corners(trap) == 0 {
		return fmt.Sprintf("the %d %s", trap.Corners, s.word("coins", "dials"))
	}
	return fmt.Sprintf("the %d marked %s", trap.Corners, s.word("coins", "dials"))
}

// why is the reason that no move works both ways.
func why(trap coins.Trap) string {
	if trap.Modulus == 2 {
		return fmt.Sprintf("To work both ways they would have to alternate all the way round, but %d is odd.", trap.Corners)
	}
	return fmt.Sprintf("To work both ways they would have to rise in %d equal steps, but those never make a multiple of %d.", trap.Corners, trap.Modulus)
}

func (s *stage) alike(trap coins.Trap) string {
	if trap.Modulus < s.table.Sides() {
		return fmt.Sprint("alike modulo ", trap.Modulus)
	}
	return "alike"
}

// neverRuledOut counts the arrangements in which the trap's coins are not alike.
func (s *stage) neverRuledOut(trap coins.Trap) *big.Int {
	all := s.table.Arrangements()
	alike := new(big.Int).Exp(big.NewInt(int64(trap.Modulus)), big.NewInt(int64(trap.Corners-1)), nil)
	return all.Sub(all, alike.Quo(all, alike))
}

// drawFork shows one move made on the table as it lies and on the table once spun.
func (s *stage) drawFork(c view.Canvas, side view.Rect, trap coins.Trap, t turn, p *view.Palette) {
	drawHeading(c, side, "No move works both ways", "so "+s.marked(trap)+" are never "+s.alike(trap), p.Ink, p)
	area := underHeading(side)
	font := view.Font{Size: 13}
	lines := font.Wrap(why(trap), area.W-16)
	if area.H < 230 || len(lines) > 3 {
		lines = nil
	}
	foot := 18 * float64(len(lines))
	rowHeight := min((area.H-foot)/2, area.W/3.9+62)
	area = view.Around(area.Centre(), area.W, 2*rowHeight+foot)
	for i, line := range lines {
		c.Text(line, view.Pt(area.Centre().X, area.Bottom()-foot+18*float64(i)+12), font, p.Muted)
	}
	radius := max(0, min(area.W/8.4, (rowHeight-42)/2))
	for row, before := range []string{t.before, coins.Spin(t.before, t.spin)} {
		card := view.Rect{X: area.X, Y: area.Y + float64(row)*rowHeight, W: area.W, H: rowHeight - 6}
		c.Box(card, 10, view.Fill(p.Page))
		y := card.Centre().Y + 9
		heads, outcome, color := "As it lies", "would win", p.Good
		if row == 1 {
			heads, outcome, color = "Spun "+view.Count(t.spin, "place"), "still mixed", p.Bad
		}
		for i, text := range []string{heads, "your move", outcome} {
			x := card.At(0.5+0.335*float64(i-1), 0).X
			m := s.miniature(view.Pt(x, y), radius, plainDisc(p))
			m.corners = s.corners(trap)
			font, ink := view.Font{Size: max(11, min(14, radius/3)), Bold: i != 1}, p.Ink
			switch i {
			case 0:
				m.drawArrangement(c, before, p)
			case 1:
				m.disc, ink = view.Style{Fill: p.Paper, Stroke: p.Rule, Width: 1}, p.Muted
				m.drawMove(c, t.move, p.Accent, p)
			case 2:
				ink = color
				m.drawArrangement(c, s.table.Turn(before, t.move, 1), p)
			}
			view.Label(c, text, view.Pt(x, y-radius-12), font, card.W/3-4, ink)
		}
		view.Label(c, "+", view.Pt(card.At(0.333, 0).X, y), view.Font{Size: 18}, card.W/10, p.Muted)
		view.Label(c, "→", view.Pt(card.At(0.667, 0).X, y), view.Font{Size: 18}, card.W/10, p.Muted)
	}
}
