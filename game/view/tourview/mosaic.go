package tourview

import (
	"math"

	"dogleg/game/view"
	"dogleg/game/view/chess"
	"dogleg/solvers/board"
)

// A mosaic lies over a board seen from afar. It has a pixel for each square in view, or a sample of
// the squares where they are smaller than pixels.
type mosaic struct {
	bitmap view.Bitmap
	window window
	inks   [256]view.Color
}

// A window is all that a mosaic depends on, besides the route.
type window struct {
	low, high board.Square
	w, h      int
	palette   *view.Palette
}

// aim reports whether the window has changed, so that everything must be painted again.
func (m *mosaic) aim(t chess.Table) bool {
	low, high := t.InView()
	pixels := func(squares int32) int { return max(1, min(int(squares), int(math.Ceil(float64(squares)*t.Cell)))) }
	was := m.window
	m.window = window{low, high, pixels(high.File - low.File), pixels(high.Rank - low.Rank), t.Palette}
	return m.window != was
}

// paint sets every pixel to the ink of the square that it stands for. sample gives the inks of some
// files of the rank that begins at an index: a call for each pixel would make panning stutter.
func (m *mosaic) paint(files int, sample func(rank int, files []int32, inks []uint8)) {
	w := m.window
	m.bitmap.Resize(w.w, w.h)
	columns, inks := make([]int32, w.w), make([]uint8, w.w)
	for x := range columns {
		columns[x] = w.low.File + int32(x)*(w.high.File-w.low.File)/int32(w.w)
	}
	var pixels [len(m.inks)][4]byte
	for i, c := range m.inks {
		pixels[i] = [4]byte{c.R, c.G, c.B, c.A}
	}
	for y := range w.h {
		sample(files*(int(w.high.Rank)-1-y*int(w.high.Rank-w.low.Rank)/w.h), columns, inks)
		fillRow(m.bitmap.Pix[4*y*w.w:], inks, &pixels)
	}
}

func fillRow(row []byte, inks []uint8, pixels *[256][4]byte) {
	for x, ink := range inks {
		*(*[4]byte)(row[4*x:]) = pixels[ink]
	}
}

// pixel gives the pixel that stands for a square, if one does.
func (m *mosaic) pixel(s board.Square) (int, bool) {
	w := m.window
	along := func(offset, squares int32, pixels int) (int, bool) {
		p := (int(offset)*pixels + int(squares) - 1) / int(squares)
		return p, offset >= 0 && p < pixels && p*int(squares)/pixels == int(offset)
	}
	x, okX := along(s.File-w.low.File, w.high.File-w.low.File, w.w)
	y, okY := along(w.high.Rank-1-s.Rank, w.high.Rank-w.low.Rank, w.h)
	return y*w.w + x, okX && okY
}

func (m *mosaic) draw(c view.Canvas, t chess.Table) {
	c.Bitmap(&m.bitmap, t.Span(m.window.low, m.window.high))
}

func (s *stage) drawRouteMosaic(c view.Canvas, t chess.Table) {
	m, r := &s.mosaic, &s.route
	scale := (len(m.inks) - 1) << 32 / s.p.Squares()
	if m.aim(t) || r.stale {
		for i := 1; i < len(m.inks); i++ {
			m.inks[i] = ramp(t.Palette, float64(i-1)/float64(len(m.inks)-2))
		}
		m.paint(s.p.Size.Files, func(rank int, files []int32, inks []uint8) {
			for x, file := range files {
				inks[x] = rampInk(r.numberAt(rank+int(file)), scale)
			}
		})
	} else if len(r.touched) > 0 {
		for _, square := range r.touched {
			if i, ok := m.pixel(square); ok {
				m.bitmap.Set(i, m.inks[rampInk(r.number(square), scale)])
			}
		}
		m.bitmap.Version++
	}
	r.touched, r.stale = r.touched[:0], false
	m.draw(c, t)
	s.drawSmallWalls(c, t)
}

// rampInk is 0 for a square that is not visited.
func rampInk(number, scale int) uint8 { return uint8((number*scale + 1<<32 - 1) >> 32) }

// drawSmallWalls keeps a few walls from being lost among squares smaller than pixels.
func (s *stage) drawSmallWalls(c view.Canvas, t chess.Table) {
	const side = 3
	if t.Cell >= side || len(s.p.Walls) > mostMarked {
		return
	}
	for _, wall := range s.p.Walls {
		if t.Shows(wall) {
			c.Box(view.Around(t.Middle(wall), side, side), 0, view.Fill(t.Palette.Ink))
		}
	}
}
