package coinsview

import (
	"dogleg/game/view"
)

// drawStrip shows the page of moves that holds the current one, counted from 1.
func (s *stage) drawStrip(c view.Canvas, r view.Rect, count, current int, move func(int) string, color view.Color, p *view.Palette) {
	if r.H == 0 || count == 0 {
		return
	}
	const labelHeight = 17
	narrowest := 34.0
	if s.table.Coins() <= 4 && s.table.Sides() == 2 {
		narrowest = 20
	}
	perPage := max(1, min(count, 16, int(r.W/narrowest)))
	cell := min(r.W/float64(perPage), 1.3*r.H)
	radius := min(0.44*cell, (r.H-labelHeight)/2)
	first := min(max(0, current-1)/perPage*perPage, count-perPage)
	for i := first; i < first+perPage; i++ {
		at := view.Pt(r.Centre().X+(float64(i-first)-float64(perPage-1)/2)*cell, r.Centre().Y-labelHeight/2)
		disc, dots, ink := view.Stroke(p.Rule, 1), color, p.Muted
		if i+1 == current {
			disc, ink = view.Style{Fill: p.Paper.Mix(color, 0.12), Stroke: color, Width: 2}, color
		} else if i+1 > current {
			dots = p.Muted.Mix(p.Paper, 0.5)
		}
		digits := move(i + 1)
		s.miniature(at, radius, disc).drawMove(c, digits, dots, p)
		name := s.table.Name(digits)
		if name == digits {
			name = view.Number(i + 1)
		}
		view.Label(c, name, at.Add(view.Pt(0, radius+11)), view.Font{Size: 12, Bold: i+1 == current}, cell-3, ink)
	}
}

// chips lists the moves around the current one for a panel.
func (s *stage) chips(title string, count, current int, move func(int) string) view.Panel {
	perPage := 32
	if s.table.Coins() > 4 {
		perPage = 8
	}
	panel := view.Panel{Title: title, Style: view.Chips}
	first := max(0, min(current, count)-1) / perPage * perPage
	last := min(count, first+perPage)
	for k := first + 1; k <= last; k++ {
		panel.Rows = append(panel.Rows, view.Row{Cells: []string{s.table.Name(move(k))}, Lit: k == current})
	}
	if count > perPage {
		panel.Note = "moves " + view.Number(first+1) + " to " + view.Number(last) + " of " + view.Number(count)
	}
	return panel
}
