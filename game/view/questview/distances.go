package questview

import (
	"math"
	"slices"
	"strconv"

	"dogleg/game/view"
	"dogleg/game/view/chess"
	"dogleg/solvers/board"
)

// distances are each square's moves from the knight, kept until it moves.
type distances struct {
	from  board.Square
	moves []int32
	wash  wash
}

func (s *stage) showsDistances() bool { return s.link.View("distances") == "1" }

func (s *stage) index(square board.Square) int {
	return int(square.Rank)*s.quest.Size.Files + int(square.File)
}

func (s *stage) distancesFrom(knight board.Square) []int32 {
	if d := &s.distances; d.moves == nil || d.from != knight {
		d.from, d.moves = knight, s.quest.Distances(knight)
	}
	return s.distances.moves
}

func (s *stage) describeDistance(knight, square board.Square) string {
	if moves := s.distancesFrom(knight)[s.index(square)]; moves >= 0 {
		return view.Count(int(moves), "move") + " from the knight"
	}
	return "out of the knight’s reach"
}

// washDistances colours the squares, the nearest most strongly.
func (s *stage) washDistances(c view.Canvas, t chess.Table, knight board.Square) {
	moves, farthest := s.distancesFrom(knight), 0.0
	s.distances.wash.draw(c, t, s.index(knight), func(i int, plain view.Color) view.Color {
		if moves[i] < 0 {
			return view.Color{}
		}
		if farthest == 0 {
			farthest = float64(slices.Max(moves) + 1)
		}
		near := 1 - float64(moves[i])/farthest
		return plain.Mix(t.Palette.Good, 0.04+0.5*near*near)
	})
}

func (s *stage) writeDistances(c view.Canvas, t chess.Table, knight board.Square) {
	moves := s.distancesFrom(knight)
	s.writeOnSquares(c, t, func(square board.Square) string {
		switch distance := moves[s.index(square)]; {
		case distance > 0:
			return strconv.Itoa(int(distance))
		case distance < 0 && !s.board.Wall(square):
			return "∞"
		}
		return ""
	})
}

// writeOnSquares puts a figure on each square in view, if there is room: in its corner on a large square,
// clear of the pieces, and otherwise in the middle of an empty one.
func (s *stage) writeOnSquares(c view.Canvas, t chess.Table, figure func(board.Square) string) {
	const mostFigures = 1100
	low, high := t.InView()
	if t.Cell < 17 || int(high.File-low.File)*int(high.Rank-low.Rank) > mostFigures {
		return
	}
	font := view.Font{Size: math.Floor(max(10, min(14, t.Cell*0.22))), Bold: true}
	for square := low; square.Rank < high.Rank; square.Rank++ {
		for square.File = low.File; square.File < high.File; square.File++ {
			text, r := figure(square), t.Place(square)
			width, at := font.Width(text), r.Centre()
			if t.Cell >= 34 {
				at = view.Pt(r.X+t.Cell*0.07+width/2, r.Bottom()-t.Cell*0.07-font.Size*0.4)
			} else if s.quest.Treasure(square) >= 0 {
				continue
			}
			if text != "" && width < t.Cell-2 {
				c.Text(text, at, font, t.Palette.Ink.Mix(t.Palette.Muted, 0.3))
			}
		}
	}
}

// A wash is a colour for each open square, as one bitmap.
type wash struct {
	bitmap  view.Bitmap
	version int
	palette *view.Palette
}

// draw asks for the colours again only when the version or the theme has changed. colour gets a square's
// index and its plain colour, and may give none.
func (w *wash) draw(c view.Canvas, t chess.Table, version int, colour func(i int, plain view.Color) view.Color) {
	size, p := t.Chess.Size, t.Palette
	if w.palette != p || w.version != version {
		w.palette, w.version = p, version
		w.bitmap.Resize(size.Files, size.Ranks)
		// The chequer is calmed, so that the wash is what stands out.
		plain := [2]view.Color{p.DarkSquare.Mix(p.LightSquare, 0.6), p.LightSquare}
		for rank := range size.Ranks {
			for file := range size.Files {
				w.bitmap.Set((size.Ranks-1-rank)*size.Files+file, colour(rank*size.Files+file, plain[(file+rank)%2]))
			}
		}
	}
	c.Bitmap(&w.bitmap, t.Board)
}
