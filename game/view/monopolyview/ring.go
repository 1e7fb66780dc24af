package monopolyview

import (
	"math"

	"dogleg/game/view"
	"dogleg/solvers/monopoly"
)

// A ring is the board's geometry. GO is at the bottom right, and play runs clockwise.
type ring struct {
	view.Rect
	unit  float64 // a square's width along its side
	depth float64 // its other side, and a corner's
}

func newRing(r view.Rect) ring {
	unit := math.Floor(r.W / 11.6)
	depth := math.Floor((r.W - 9*unit) / 2)
	side := 9*unit + 2*depth
	return ring{view.Rect{X: math.Round(r.Centre().X - side/2), Y: math.Round(r.Centre().Y - side/2), W: side, H: side}, unit, depth}
}

func (b ring) centre() view.Rect { return b.Inset(b.depth) }

func isCorner(q monopoly.Square) bool { return q%10 == 0 }

// inwards points from a square to the middle of the board: diagonally from a corner.
func inwards(q monopoly.Square) view.Point {
	sides := [4]view.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}
	if isCorner(q) {
		return sides[q/10].Add(sides[(q/10+3)%4])
	}
	return sides[q/10]
}

func (b ring) cell(q monopoly.Square) view.Rect {
	in, w, h := inwards(q), b.depth, b.depth
	centre := b.Centre().Add(in.Mul(-(b.W - b.depth) / 2))
	if !isCorner(q) {
		centre = centre.Add(view.Pt(in.Y, -in.X).Mul(float64(q%10-5) * b.unit))
		if in.X == 0 {
			w = b.unit
		} else {
			h = b.unit
		}
	}
	return view.Around(centre, w, h)
}

// edge is the middle of a square's inner edge, moved some pixels inwards.
func (b ring) edge(q monopoly.Square, by float64) view.Point {
	return b.cell(q).Centre().Add(inwards(q).Mul(b.depth/2 + by))
}

// strip is the part of a side's square between two distances inwards of its inner edge.
func (b ring) strip(q monopoly.Square, from, to, width float64) view.Rect {
	if inwards(q).X == 0 {
		return view.Around(b.edge(q, (from+to)/2), width, to-from)
	}
	return view.Around(b.edge(q, (from+to)/2), to-from, width)
}
