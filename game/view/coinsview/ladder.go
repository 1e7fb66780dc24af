package coinsview

import (
	"math/big"
	"strconv"

	"dogleg/game/view"
)

// A ladder stands in for the gallery on a table too large for one: the few patterns that make up all
// the moves, one to a row.
type ladder struct {
	patterns []string
	bitmap   view.Bitmap
	palette  *view.Palette
}

func (s *stage) drawLadder(c view.Canvas, side view.Rect, l *ladder, left, all *big.Int, move string, p *view.Palette) {
	title, color := view.Big(left), p.Ink
	note := "arrangements still possible, of " + strconv.Itoa(s.table.Sides()) + "^" + strconv.Itoa(s.table.Coins()) + " − 1"
	if digits := left.String(); len(digits) > 21 {
		title = digits[:1] + "." + digits[1:4] + " × 10^" + strconv.Itoa(len(digits)-1)
	} else if left.Sign() == 0 {
		title, note, color = "None left", "every start has won by now", p.Good
	}
	drawHeading(c, side, title, note, color, p)
	bar, rest := underHeading(side).CutTop(8)
	c.Box(bar, 4, view.Fill(p.Paper.Mix(p.Rule, 0.6)))
	thousandths := new(big.Int).Mul(left, big.NewInt(1000))
	bar.W *= float64(thousandths.Quo(thousandths, all).Int64()) / 1000
	c.Box(bar, 4, view.Fill(p.Gold))

	_, rest = rest.CutTop(14)
	rest, foot := rest.CutTop(rest.H - 22)
	n, rows := s.table.Coins(), len(l.patterns)
	view.Label(c, "Every move is one of these "+strconv.Itoa(rows)+" rows", foot.At(0.5, 0.7), view.Font{Size: 12}, side.W, p.Muted)
	board := view.Around(rest.Centre(), max(0, rest.W-36), rest.H).Fit(max(1, float64(n)/float64(rows)))
	l.paint(s.table.Sides(), p)
	c.Bitmap(&l.bitmap, board)
	for d, pattern := range l.patterns {
		if pattern == move {
			row := view.Rect{X: board.X, Y: board.Y + board.H*float64(d)/float64(rows), W: board.W, H: board.H / float64(rows)}
			c.Box(row.Inset(-1.5), 1, view.Stroke(p.Gold, 2))
			view.Arrow(c, row.At(0, 0.5).Add(view.Pt(-18, 0)), row.At(0, 0.5).Add(view.Pt(-5, 0)), 2, 8, p.Ink)
		}
	}
}

func (l *ladder) paint(sides int, p *view.Palette) {
	if l.palette == p {
		return
	}
	l.palette = p
	l.bitmap.Resize(len(l.patterns[0]), len(l.patterns))
	for d, pattern := range l.patterns {
		for i, digit := range []byte(pattern) {
			color := p.Paper.Mix(p.Rule, 0.35)
			if digit > '0' {
				color = p.Paper.Mix(p.Accent, 0.35+0.65*float64(digit-'0')/float64(sides-1))
			}
			l.bitmap.Set(d*len(pattern)+i, color)
		}
	}
}
