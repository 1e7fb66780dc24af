// Package viewtest holds any scene to what every picture promises. Only tests import it.
package viewtest

import (
	"math"
	"math/big"
	"testing"

	"dogleg/game/view"
)

const mostCalls = 2200

// Draws goes through a scene at several moments and sizes. It reports too many canvas calls, text that
// is too small, cut off or not in the font, places that are not numbers, and spots with no description.
func Draws(t *testing.T, scene view.Scene) {
	t.Helper()
	for _, size := range []view.Point{{X: 900, Y: 640}, {X: 360, Y: 590}, {X: 640, Y: 340}, {X: 2400, Y: 1400}, {X: 30, Y: 900}, {X: 900, Y: 9}, {}} {
		for _, at := range moments(scene.Steps(), 3) {
			frame := view.Frame{Rect: view.Rect{W: size.X, H: size.Y}, Palette: view.Light, At: at}
			c := &canvas{area: frame.Rect}
			if scene.Draw(c, frame); c.calls > mostCalls || c.fault != "" {
				t.Fatalf("at %v and size %v: %d calls; %s", at, size, c.calls, c.fault)
			}
			if scene.Panels(at); scene.Caption(at) == "" {
				t.Fatalf("no caption at %v", at)
			}
			layout := scene.Layout(frame)
			for i := range 25 {
				if spot, ok := layout.Hit(frame.Rect.At(float64(i%5*2+1)/10, float64(i/5*2+1)/10)); ok && scene.Describe(at, spot) == "" {
					t.Fatalf("at %v, %v has no description", at, spot)
				}
			}
		}
	}
}

// Frames measures a scene's own share of a frame, as it plays from the middle at 30 frames a step.
func Frames(b *testing.B, scene view.Scene) {
	const framesPerStep = 30
	steps := scene.Steps()
	frame := view.Frame{Rect: view.Rect{W: 900, H: 640}, Palette: view.Light, At: view.Moment{Step: new(big.Int).Rsh(steps, 1)}}
	for i := 1; b.Loop(); i++ {
		if frame.At.T = float64(i%framesPerStep) / framesPerStep; frame.At.T == 0 {
			next := new(big.Int).Add(frame.At.Step, big.NewInt(1))
			frame.At.Step = next.Mod(next, steps)
		}
		scene.Draw(&canvas{}, frame)
	}
}

// moments parts a timeline evenly, and adds some that lie within a step.
func moments(steps *big.Int, parts int64) (all []view.Moment) {
	for i := range parts + 1 {
		step := new(big.Int).Mul(steps, big.NewInt(i))
		if all = append(all, view.Moment{Step: step.Quo(step, big.NewInt(parts))}); step.Cmp(steps) < 0 {
			all = append(all, view.Moment{Step: step, T: 0.2}, view.Moment{Step: step, T: 0.7})
		}
	}
	return all
}

type canvas struct {
	area  view.Rect
	calls int
	fault string
}

func (c *canvas) draw(points ...view.Point) {
	c.calls++
	for _, p := range points {
		if math.IsNaN(p.X + p.Y - p.X - p.Y) {
			c.fault = "a place is not a finite number"
		}
	}
}

func (c *canvas) Box(r view.Rect, _ float64, _ view.Style)          { c.draw(r.Centre()) }
func (c *canvas) Line(points []view.Point, _ float64, _ view.Color) { c.draw(points...) }
func (c *canvas) Polygon(points []view.Point, _ view.Color)         { c.draw(points...) }
func (c *canvas) Shape(_ *view.Shape, r view.Rect, _ view.Style)    { c.draw(r.Centre()) }
func (c *canvas) Bitmap(_ *view.Bitmap, r view.Rect)                { c.draw(r.Centre()) }
func (c *canvas) Clip(view.Rect)                                    {}

func (c *canvas) Text(text string, at view.Point, font view.Font, _ view.Color) {
	if c.draw(at); min(c.area.W, c.area.H) < 300 {
		return
	}
	width := font.Width(text)
	left := at.X - width*[...]float64{view.Centre: 0.5, view.Right: 1}[font.Align]
	if font.Size < view.SmallestText || !c.area.Contains(view.Pt(left, at.Y-font.Size/2)) || !c.area.Contains(view.Pt(left+width, at.Y+font.Size/2)) {
		c.fault = text + " is too small or cut off"
	}
	for _, r := range text {
		if r != '?' && font.Glyph(r) == font.Glyph('?') {
			c.fault = "the font has no " + string(r)
		}
	}
}
