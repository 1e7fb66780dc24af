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

// writeDistances puts each square's distance in its middle, on a disc where the route lands.
func (s *stage) writeDistances(c view.Canvas, t chess.Table, w walk) {
	moves, font := s.distancesFrom(w.square()), view.Font{Size: math.Floor(max(10, min(17, t.Cell*0.3))), Bold: true}
	for square := range roomySquares(t, 17, 1100) {
		distance, text := moves[s.index(square)], "∞"
		if distance > 0 {
			text = strconv.Itoa(int(distance))
		}
		switch {
		case distance == 0 || s.board.Wall(square) || font.Width(text) > t.Cell-2:
		case s.quest.Treasure(square) >= 0:
			writeInCorner(c, t, square, text)
		default:
			if t.Cell >= 28 && slices.Contains(w.Path[:min(len(w.Path), 400)], square) {
				view.Circle(c, t.Middle(square), font.Size*0.8, view.Style{Fill: t.Palette.Paper, Stroke: t.Faint(t.Palette.Accent, 0.6), Width: 1.5})
			}
			c.Text(text, t.Middle(square), font, t.Palette.Ink)
		}
	}
}

// writeInCorner puts a small figure at the bottom left of a square, clear of the pieces, if there is room.
func writeInCorner(c view.Canvas, t chess.Table, square board.Square, text string) {
	font, r := view.Font{Size: math.Floor(max(9, min(13, t.Cell*0.19))), Bold: true, Align: view.Left}, t.Place(square).Inset(t.Cell*0.09)
	if t.Cell >= 30 && font.Width(text) <= r.W {
		c.Text(text, view.Pt(r.X, r.Bottom()-font.Size*0.4), font, t.Palette.Ink)
	}
}
