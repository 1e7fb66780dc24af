package view

import "math"

// A Point is a place or an offset.
type Point struct{ X, Y float64 }

// Pt makes a Point.
func Pt(x, y float64) Point { return Point{x, y} }

// Add moves p by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// To is the offset from p to q.
func (p Point) To(q Point) Point { return Point{q.X - p.X, q.Y - p.Y} }

// Mul scales an offset.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Len is an offset's length.
func (p Point) Len() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Lerp goes the share t of the way from p to q.
func (p Point) Lerp(q Point, t float64) Point { return p.Add(p.To(q).Mul(t)) }

// A Rect is given by its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// Around makes a Rect from its centre.
func Around(centre Point, w, h float64) Rect { return Rect{centre.X - w/2, centre.Y - h/2, w, h} }

// Right is the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// At is the point at shares x and y of the width and height.
func (r Rect) At(x, y float64) Point { return Point{r.X + x*r.W, r.Y + y*r.H} }

// Centre is the middle.
func (r Rect) Centre() Point { return r.At(0.5, 0.5) }

// Contains leaves out the right and bottom edges.
func (r Rect) Contains(p Point) bool {
	return r.X <= p.X && p.X < r.Right() && r.Y <= p.Y && p.Y < r.Bottom()
}

// Inset shrinks each side by d, down to nothing. A negative d grows it.
func (r Rect) Inset(d float64) Rect { return Around(r.Centre(), max(0, r.W-2*d), max(0, r.H-2*d)) }

// Fit is the largest centred rectangle whose width is aspect times its height.
func (r Rect) Fit(aspect float64) Rect {
	w := min(r.W, r.H*aspect)
	return Around(r.Centre(), w, w/aspect)
}

// Intersect is the part that both cover; it has no area when they are apart.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(0, min(r.Right(), s.Right())-x), max(0, min(r.Bottom(), s.Bottom())-y)}
}

// CutLeft parts a strip w wide from the left.
func (r Rect) CutLeft(w float64) (left, rest Rect) {
	w = max(0, min(w, r.W))
	return Rect{r.X, r.Y, w, r.H}, Rect{r.X + w, r.Y, r.W - w, r.H}
}

// CutTop parts a strip h high from the top.
func (r Rect) CutTop(h float64) (top, rest Rect) {
	h = max(0, min(h, r.H))
	return Rect{r.X, r.Y, r.W, h}, Rect{r.X, r.Y + h, r.W, r.H - h}
}

// Ease starts and ends a motion gently.
func Ease(t float64) float64 { return t * t * (3 - 2*t) }

// Phase stretches the part of a step between from and to onto 0…1.
func Phase(t, from, to float64) float64 { return max(0, min(1, (t-from)/(to-from))) }
