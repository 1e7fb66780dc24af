package chess

import (
	"dogleg/game/view"
	"dogleg/solvers/board"
)

// LineWidth suits a route on this board.
func (t Table) LineWidth() float64 { return max(1.25, min(4.5, t.Cell*0.065+0.6)) }

// Faint is an opaque colour that looks like the share strength of a colour laid over the squares.
func (t Table) Faint(color view.Color, strength float64) view.Color {
	return t.Palette.LightSquare.Mix(t.Palette.DarkSquare, 0.5).Mix(color, strength)
}

// DrawLine joins the middles of squares, leaving out the jumps that are far from view. Give it an opaque colour.
func (t Table) DrawLine(c view.Canvas, path []board.Square, width float64, color view.Color) {
	near := t.Area.Inset(-3 * t.Cell)
	points := make([]view.Point, 0, min(len(path), 256))
	for _, s := range path {
		if p := t.Middle(s); near.Contains(p) {
			points = append(points, p)
		} else if len(points) > 0 {
			c.Line(points, width, color)
			points = points[:0]
		}
	}
	if len(points) > 1 {
		c.Line(points, width, color)
	}
}

// DrawRoute draws a path as a line, with a dot on each landing where there is room.
func (t Table) DrawRoute(c view.Canvas, path []board.Square, color view.Color) {
	const mostDots = 400
	t.DrawLine(c, path, t.LineWidth(), color)
	if t.Cell < 12 || len(path) > mostDots {
		return
	}
	for _, s := range path {
		if t.Shows(s) {
			view.Circle(c, t.Middle(s), t.LineWidth()*1.35, view.Fill(color))
		}
	}
}

// DrawTrail draws the line that a knight has left behind it, the share of a step into a jump.
func (t Table) DrawTrail(c view.Canvas, from, to board.Square, share float64, color view.Color) {
	if share > 0 {
		view.Segment(c, t.Middle(from), t.Middle(from).Lerp(t.Middle(to), Flight(share)), t.LineWidth(), color)
	}
}

// Tint washes a square with a translucent colour.
func (t Table) Tint(c view.Canvas, s board.Square, color view.Color) {
	c.Box(t.Place(s), 0, view.Fill(color))
}

// DrawLegal marks a square that the knight may jump to: with a dot, or with a ring if something stands there.
func (t Table) DrawLegal(c view.Canvas, s board.Square, occupied bool) {
	if occupied {
		view.Circle(c, t.Middle(s), max(4, t.Cell*0.44), view.Stroke(t.Palette.Good, max(1.5, t.Cell*0.055)))
	} else {
		view.Circle(c, t.Middle(s), max(2.5, t.Cell*0.14), view.Fill(t.Palette.Good.Alpha(0.85)))
	}
}

// DrawCross marks a square as wrong, with a cross on a disc.
func (t Table) DrawCross(c view.Canvas, s board.Square) {
	t.DrawCrossAt(c, t.Middle(s), max(7, t.Cell*0.26))
}

// DrawCrossAt draws a cross on a disc anywhere.
func (t Table) DrawCrossAt(c view.Canvas, at view.Point, radius float64) {
	view.Circle(c, at, radius, view.Style{Fill: t.Palette.Bad, Stroke: t.Palette.Paper, Width: 1.5})
	view.Cross(c, view.Around(at, radius*0.75, radius*0.75), max(1.5, radius*0.2), t.Palette.Paper)
}

// DrawIllegal shows a move that breaks the rules. One that leaves the board is crossed at the edge.
func (t Table) DrawIllegal(c view.Canvas, from, to board.Square) {
	size := t.Chess.Size
	edge := t.Span(board.Square{}, board.Square{File: int32(size.Files), Rank: int32(size.Ranks)})
	end := t.Middle(to)
	end = view.Pt(max(edge.X, min(edge.Right(), end.X)), max(edge.Y, min(edge.Bottom(), end.Y)))
	if size.Holds(to) {
		t.Tint(c, to, t.Palette.Bad.Alpha(0.22))
	}
	view.Dashes(c, t.Middle(from), end, t.LineWidth(), 2*t.LineWidth(), t.Palette.Bad)
	t.DrawCrossAt(c, end, max(7, t.Cell*0.26))
}

// DrawBadge draws a short label on a pill, such as a move's number. Under 9 pixels it draws nothing.
func (t Table) DrawBadge(c view.Canvas, text string, at view.Point, size float64, color view.Color) {
	if size < 9 {
		return
	}
	font, height := view.Font{Size: float64(int(size)), Bold: true}, size*1.55
	c.Box(view.Around(at, max(height, font.Width(text)+size*0.6), height), height/2,
		view.Style{Fill: color, Stroke: t.Palette.Paper, Width: 1.25})
	c.Text(text, at, font, color.Legible())
}
