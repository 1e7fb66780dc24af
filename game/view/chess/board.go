// Package chess is the board that the quest and the tour are drawn on. It knows no rules.
//
// A scene keeps one [Board], and for each frame lays it out and draws on the result:
//
//	t := board.Lay(frame.Rect, frame)
//	t.DrawBoard(canvas) // leaves the canvas clipped to the squares
//	t.DrawRoute(canvas, path, frame.Palette.Accent)
//	t.DrawHop(canvas, from, to, frame.At.T)
package chess

import (
	"math"
	"strconv"

	"dogleg/game/view"
	"dogleg/solvers/board"
)

// A Board is a size and its walls, with what it last drew of them.
type Board struct {
	Size board.Size
	// Border is a number of cells left empty on every side, for the scene to draw in. Spots count them.
	Border int

	walls  []uint64 // a bit for each square; nil when there are none
	bitmap view.Bitmap
	drawn  bitmapKey
}

// New makes a board. The walls must be on it.
func New(size board.Size, walls []board.Square) *Board {
	b := &Board{Size: size}
	if len(walls) > 0 {
		b.walls = make([]uint64, size.Files*size.Ranks/64+1)
	}
	for _, s := range walls {
		i := int(s.Rank)*size.Files + int(s.File)
		b.walls[i/64] |= 1 << (i % 64)
	}
	return b
}

// Wall reports whether a square is a wall.
func (b *Board) Wall(s board.Square) bool {
	i := int(s.Rank)*b.Size.Files + int(s.File)
	return b.walls != nil && b.Size.Holds(s) && b.walls[i/64]>>(i%64)&1 != 0
}

// Open reports whether a knight may land on a square.
func (b *Board) Open(s board.Square) bool { return b.Size.Holds(s) && !b.Wall(s) }

// Spot is where a square is in the layout.
func (b *Board) Spot(s board.Square) view.Spot {
	return view.Spot{X: int(s.File) + b.Border, Y: b.Size.Ranks - 1 - int(s.Rank) + b.Border}
}

// Square is the square at a spot, and whether that is on the board.
func (b *Board) Square(spot view.Spot) (board.Square, bool) {
	s := board.Square{File: int32(spot.X - b.Border), Rank: int32(b.Size.Ranks - 1 - spot.Y + b.Border)}
	return s, spot.Zone == 0 && b.Size.Holds(s)
}

// Height is the height that suits a board at a width: a [view.View]'s Height.
func Height(size board.Size, width float64) float64 {
	const margins, roomyCell = 56, 72
	cell := min((width-margins)/float64(size.Files), roomyCell)
	return math.Round(max(min(200, width), min(cell*float64(size.Ranks)+margins, 1.25*width, 640)))
}

// A Table is a board laid out for one frame. It is a [view.Zoomable] layout.
type Table struct {
	view.Grid
	Chess   *Board
	Palette *view.Palette

	frame view.Rect // the frame's own clip
	label view.Font // too small to draw where there is no room
}

// Lay places the board and its labels in an area of the frame.
func (b *Board) Lay(area view.Rect, f view.Frame) Table {
	t := Table{Chess: b, Palette: f.Palette, frame: f.Rect}
	room := min(area.W, area.H)
	margin := max(2, min(20, room*0.03))
	window := area.Inset(margin)
	if room >= 120 {
		t.label.Size = math.Round(max(10, min(14, room/42)))
		left, below := t.label.Width(strconv.Itoa(b.Size.Ranks))+t.labelGap(), t.label.Size+t.labelGap()
		// The margin opposite the labels grows a little, to keep the board looking centred.
		window = view.Rect{X: window.X + left, Y: window.Y + below/3, W: max(0, window.W-left*1.4), H: max(0, window.H-below*4/3)}
	}
	t.Grid = view.NewGrid(window, b.Size.Files+2*b.Border, b.Size.Ranks+2*b.Border, f.Camera)
	return t
}

// LayBare places the whole board in an area of the frame, with no labels, as for a thumbnail.
func (b *Board) LayBare(area view.Rect, f view.Frame) Table {
	return Table{Grid: view.NewGrid(area, b.Size.Files+2*b.Border, b.Size.Ranks+2*b.Border, view.Camera{}), Chess: b, Palette: f.Palette, frame: f.Rect}
}

func (t Table) labelGap() float64 { return t.label.Size * 0.6 }

// Place is the rectangle of a square, which may be off the board.
func (t Table) Place(s board.Square) view.Rect {
	spot := t.Chess.Spot(s)
	return t.Rect(spot.X, spot.Y)
}

// Middle is the centre of a square.
func (t Table) Middle(s board.Square) view.Point { return t.Place(s).Centre() }

// Shows reports whether any of a square is in view.
func (t Table) Shows(s board.Square) bool { return t.Area.Inset(-t.Cell / 2).Contains(t.Middle(s)) }

// InView gives the board's squares that are in view: from low up to, but without, high.
func (t Table) InView() (low, high board.Square) {
	x0, y0, x1, y1 := t.Visible()
	size, border := t.Chess.Size, t.Chess.Border
	within := func(n, side int) int32 { return int32(max(0, min(n, side))) }
	return board.Square{File: within(x0-border, size.Files), Rank: within(size.Ranks+border-y1, size.Ranks)},
		board.Square{File: within(x1-border, size.Files), Rank: within(size.Ranks+border-y0, size.Ranks)}
}

// Span is the rectangle of the squares from low up to, but without, high.
func (t Table) Span(low, high board.Square) view.Rect {
	r := t.Place(board.Square{File: low.File, Rank: high.Rank - 1})
	r.W, r.H = t.Cell*float64(high.File-low.File), t.Cell*float64(high.Rank-low.Rank)
	return r
}

// Unclip lets what follows reach over the whole frame again.
func (t Table) Unclip(c view.Canvas) { c.Clip(t.frame) }
