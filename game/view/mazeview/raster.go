package mazeview

import (
	"encoding/binary"

	"dogleg/game/view"
)

// A window is the part of the maze that a bitmap covers. A pixel is a square block of 1<<level cells a
// side, the smallest that is no smaller than a pixel of the screen.
type window struct {
	level int
	x, y  int // in blocks
	w, h  int
}

// windowOn covers what is in view. Its edges move in strides, so most frames of a pan or a zoom reuse the bitmap.
func windowOn(g view.Grid) (w window) {
	for g.Cell*float64(int(1)<<w.level) < 1 {
		w.level++
	}
	const stride = 64
	span := func(from, to, size int) (first, count int) {
		first = from >> w.level / stride * stride
		return first, min((to>>w.level/stride+1)*stride, (size-1)>>w.level+1) - first
	}
	x0, y0, x1, y1 := g.Visible()
	w.x, w.w = span(x0, x1, g.Cols)
	w.y, w.h = span(y0, y1, g.Rows)
	return w
}

// pixel gives the place in the bitmap of the block that holds a cell.
func (w window) pixel(x, y int) (int, bool) {
	x, y = x>>w.level-w.x, y>>w.level-w.y
	return y*w.w + x, 0 <= x && x < w.w && 0 <= y && y < w.h
}

func (w window) rect(g view.Grid) view.Rect {
	r := g.Rect(w.x<<w.level, w.y<<w.level)
	r.W, r.H = g.Cell*float64(w.w<<w.level), g.Cell*float64(w.h<<w.level)
	return r.Intersect(g.Board)
}

// A raster is a floor as a bitmap. A pixel is the mean of the first 2×2 cells of its block: enough to
// keep the true shade of a maze whose walls lie on every other line, at a cost that the screen bounds.
type raster struct {
	window  window // the zero window means that the bitmap is stale
	bitmap  view.Bitmap
	quarter [256]uint64 // by look: a colour's channels, 16 bits apart
}

func (r *raster) draw(c view.Canvas, g view.Grid, f *floor) {
	w := windowOn(g)
	if w.w <= 0 || w.h <= 0 {
		return
	}
	if w != r.window {
		for look, colour := range f.colours {
			r.quarter[look] = uint64(colour.R) | uint64(colour.G)<<32 | uint64(colour.B)<<16
		}
		r.window = w
		r.bitmap.Resize(w.w, w.h)
		for y := range w.h {
			r.paint(f, w.x, w.y+y, r.bitmap.Pix[4*y*w.w:][:4*w.w])
		}
	}
	c.Bitmap(&r.bitmap, w.rect(g))
}

// touch repaints the pixel of a cell that has changed.
func (r *raster) touch(f *floor, x, y int) {
	if i, ok := r.window.pixel(x, y); ok {
		r.paint(f, x>>r.window.level, y>>r.window.level, r.bitmap.Pix[4*i:][:4])
		r.bitmap.Version++
	}
}

// paint fills pixels with a row of blocks, from the one at x,y.
func (r *raster) paint(f *floor, x, y int, pixels []byte) {
	level, looks := r.window.level, f.cells()
	next := min(level, 1)
	x, y = x<<level, y<<level
	upper, lower := looks[y*f.cols:][:f.cols], looks[min(y+next, f.rows-1)*f.cols:][:f.cols]
	for ; len(pixels) >= 4; pixels, x = pixels[4:], x+1<<level {
		beside := min(x+next, len(upper)-1)
		mean := (r.quarter[upper[x]] + r.quarter[upper[beside]] + r.quarter[lower[x]] + r.quarter[lower[beside]]) >> 2
		binary.LittleEndian.PutUint32(pixels, uint32(mean&0xff00ff|mean>>24&0xff00|0xff000000))
	}
}
