package chess

import (
	"math"
	"strconv"
	"strings"

	"dogleg/game/view"
	"dogleg/solvers/board"
)

// mostBoxes is the number of squares in view past which they are drawn as one bitmap.
const mostBoxes = 900

// DrawBoard draws the labels, the squares and the walls. If the board is zoomed, it leaves the canvas
// clipped to the window on it.
func (t Table) DrawBoard(c view.Canvas) {
	t.drawLabels(c)
	low, high := t.InView()
	span := t.Span(low, high)
	if span.W <= 0 || span.H <= 0 {
		return
	}
	c.Box(span.Intersect(t.Area).Inset(-1.5), 3, view.Fill(t.Palette.Rule.Mix(t.Palette.Muted, 0.25)))
	if _, zoomed := t.Zooms(); zoomed {
		c.Clip(t.Area.Intersect(t.frame))
	}
	if int(high.File-low.File)*int(high.Rank-low.Rank) > mostBoxes {
		c.Bitmap(t.bitmap(low, high), span)
		return
	}
	c.Box(span, 0, view.Fill(t.Palette.LightSquare))
	var walls []view.Rect
	for s := low; s.Rank < high.Rank; s.Rank++ {
		for s.File = low.File; s.File < high.File; s.File++ {
			if t.Chess.Wall(s) {
				walls = append(walls, t.Place(s))
				c.Box(t.Place(s), 0, view.Fill(t.mortar()))
			} else if s.Dark() {
				c.Box(t.Place(s), 0, view.Fill(t.Palette.DarkSquare))
			}
		}
	}
	if t.Cell >= smallestBricks {
		for _, r := range walls {
			c.Shape(WallIcon, r, view.Fill(t.Palette.Wall))
		}
	}
}

const smallestBricks = 18

func (t Table) mortar() view.Color {
	if t.Cell < smallestBricks {
		return t.Palette.Wall
	}
	return t.Palette.Wall.Mix(t.Palette.DarkSquare, 0.35)
}

// A bitmapKey is all that a board's bitmap depends on.
type bitmapKey struct {
	low, high         board.Square
	w, h              int
	light, dark, wall view.Color
}

// bitmap has a pixel for each square, or for each block of squares where they are smaller than a pixel.
func (t Table) bitmap(low, high board.Square) *view.Bitmap {
	b, p := t.Chess, t.Palette
	files, ranks := int(high.File-low.File), int(high.Rank-low.Rank)
	pixels := func(squares int) int { return max(1, min(squares, int(math.Ceil(float64(squares)*t.Cell)))) }
	// A fine chequer shimmers, so its two colours close in on each other.
	blur := 0.5 * (1 - view.Phase(t.Cell, 3, 9))
	key := bitmapKey{low, high, pixels(files), pixels(ranks), p.LightSquare.Mix(p.DarkSquare, blur), p.DarkSquare.Mix(p.LightSquare, blur), p.Wall}
	if key == b.drawn {
		return &b.bitmap
	}
	b.drawn = key
	b.bitmap.Resize(key.w, key.h)
	for y := range key.h {
		colours := [2]view.Color{key.dark, key.light}
		first := int(low.File+high.Rank-1) + y
		for x := range key.w {
			b.bitmap.Set(y*key.w+x, colours[(first+x)&1])
		}
	}
	b.eachWall(low, high, func(s board.Square) {
		b.bitmap.Set(int(high.Rank-1-s.Rank)*key.h/ranks*key.w+int(s.File-low.File)*key.w/files, key.wall)
	})
	return &b.bitmap
}

func (b *Board) eachWall(low, high board.Square, visit func(board.Square)) {
	for word, set := range b.walls {
		for i := 64 * word; set != 0; i, set = i+1, set>>1 {
			s := board.Square{File: int32(i % b.Size.Files), Rank: int32(i / b.Size.Files)}
			if set&1 != 0 && low.File <= s.File && s.File < high.File && low.Rank <= s.Rank && s.Rank < high.Rank {
				visit(s)
			}
		}
	}
}

// drawLabels names the files below the board and the ranks to its left, as many as have room.
func (t Table) drawLabels(c view.Canvas) {
	if t.label.Size == 0 {
		return
	}
	font, seen := t.label, t.Board.Intersect(t.Area)
	low, high := t.InView()
	every := stride(float64(len(fileName(high.File)))*font.Size*0.8+3, t.Cell)
	for file := (low.File + every - 1) / every * every; file < high.File; file += every {
		if x := t.Middle(board.Square{File: file}).X; seen.X <= x && x <= seen.Right() {
			c.Text(fileName(file), view.Pt(x, seen.Bottom()+t.labelGap()+font.Size*0.4), font, t.Palette.Muted)
		}
	}
	font.Align = view.Right
	every = stride(font.Size*1.25, t.Cell)
	for rank := (low.Rank + every) / every * every; rank <= high.Rank; rank += every {
		if y := t.Middle(board.Square{Rank: rank - 1}).Y; seen.Y <= y && y <= seen.Bottom() {
			c.Text(strconv.Itoa(int(rank)), view.Pt(seen.X-t.labelGap(), y), font, t.Palette.Muted)
		}
	}
}

// stride is a round number of cells from one label to the next. Once some are left out, the rest get more air.
func stride(label, cell float64) int32 {
	if label <= cell {
		return 1
	}
	for power := int32(1); power < 1e6; power *= 10 {
		for _, n := range [...]int32{power, 2 * power, 5 * power} {
			if float64(n)*cell >= 1.9*label {
				return n
			}
		}
	}
	return 1e6
}

func fileName(file int32) string { return strings.TrimSuffix(board.Square{File: file}.String(), "1") }
