package questview

import (
	"iter"

	"dogleg/game/view"
	"dogleg/game/view/chess"
	"dogleg/solvers/board"
)

// roomySquares gives the squares in view, or none if they are too small or too many to draw one by one.
func roomySquares(t chess.Table, smallest float64, most int) iter.Seq[board.Square] {
	return func(yield func(board.Square) bool) {
		low, high := t.InView()
		if t.Cell < smallest || int(high.File-low.File)*int(high.Rank-low.Rank) > most {
			return
		}
		for square := low; square.Rank < high.Rank; square.Rank++ {
			for square.File = low.File; square.File < high.File; square.File++ {
				if !yield(square) {
					return
				}
			}
		}
	}
}

// A wash colours the open squares: box by box when they are few, and otherwise as one bitmap.
type wash struct {
	bitmap  view.Bitmap
	version int
	palette *view.Palette
}

// draw remakes the bitmap only when the version or the theme has changed. colour gets a square's index and
// its plain colour, and may give none.
func (w *wash) draw(c view.Canvas, t chess.Table, version int, colour func(i int, plain view.Color) view.Color) {
	size, p, boxed := t.Chess.Size, t.Palette, false
	// The chequer is calmed, so that the wash is what stands out.
	plain := [2]view.Color{p.DarkSquare.Mix(p.LightSquare, 0.6), p.LightSquare}
	of := func(file, rank int) view.Color { return colour(rank*size.Files+file, plain[(file+rank)%2]) }
	for square := range roomySquares(t, 0, 450) {
		if color := of(int(square.File), int(square.Rank)); color.A != 0 {
			t.Tint(c, square, color)
		}
		boxed = true
	}
	if boxed {
		return
	}
	if w.palette != p || w.version != version {
		w.palette, w.version = p, version
		w.bitmap.Resize(size.Files, size.Ranks)
		for rank := range size.Ranks {
			for file := range size.Files {
				w.bitmap.Set((size.Ranks-1-rank)*size.Files+file, of(file, rank))
			}
		}
	}
	c.Bitmap(&w.bitmap, t.Board)
}
