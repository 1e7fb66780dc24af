package player

import (
	"fmt"
	"hash/crc32"
	"math"
	"os"
	"testing"
	"time"

	"dogleg/game/view"
)

func long() bool { return os.Getenv("DOGLEG_LONG") != "" }

func open(t *testing.T, link string) *Player {
	t.Helper()
	p := New()
	p.Size = view.Pt(600, 600)
	if p.Open(link); p.alert != "" {
		t.Fatal(p.alert)
	}
	return settle(p)
}

func settle(p *Player) *Player {
	for p.Work(time.Second) {
	}
	return p
}

// A tracer is a Canvas that sums up what is drawn, and objects to what could not be.
type tracer struct {
	t   *testing.T
	sum uint32
}

func (c *tracer) note(color view.Color, numbers ...float64) {
	c.sum = c.sum*31 + uint32(color.R)<<24 + uint32(color.G)<<16 + uint32(color.B)<<8 + uint32(color.A)
	for _, n := range numbers {
		if c.t != nil && (math.IsNaN(n) || math.IsInf(n, 0)) {
			panic("drawn at a place that is no number")
		}
		c.sum = c.sum*31 + uint32(int64(n*64))
	}
}

func (c *tracer) bytes(b []byte) { c.sum = crc32.Update(c.sum, crc32.IEEETable, b) }

func (c *tracer) Box(r view.Rect, radius float64, s view.Style) {
	c.note(s.Fill, r.X, r.Y, r.W, r.H, radius)
	c.note(s.Stroke, s.Width)
}

func (c *tracer) Line(points []view.Point, width float64, color view.Color) {
	for _, p := range points {
		c.note(color, p.X, p.Y, width)
	}
}

func (c *tracer) Polygon(points []view.Point, color view.Color) { c.Line(points, 0, color) }

func (c *tracer) Shape(shape *view.Shape, r view.Rect, s view.Style) {
	c.Box(r, float64(len(shape.Contours())), s)
}

func (c *tracer) Text(text string, at view.Point, font view.Font, color view.Color) {
	c.note(color, at.X, at.Y, font.Size)
	c.bytes([]byte(text))
	for _, letter := range text {
		if c.t != nil && letter != '?' && font.Glyph(letter) == font.Glyph('?') {
			c.t.Errorf("the font has no %q for %q", letter, text)
		}
	}
}

func (c *tracer) Bitmap(b *view.Bitmap, r view.Rect) {
	c.Clip(r)
	c.bytes(b.Pix)
}

func (c *tracer) Clip(r view.Rect) { c.Box(r, 0, view.Style{}) }

// exercise asks a scene for everything at one moment, and sums it up.
func exercise(t *testing.T, scene view.Scene, rect view.Rect, at view.Moment) string {
	frame := view.Frame{Rect: rect, Palette: view.Light, At: at}
	described := ""
	if spot, ok := scene.Layout(frame).Hit(rect.Centre()); ok {
		frame.Hover, described = &spot, scene.Describe(at, spot)
	}
	canvas := &tracer{t: t}
	scene.Draw(canvas, frame)
	if scene.Summary() == "" || !(scene.Pace() > 0) {
		t.Error("the scene has no summary or no pace")
	}
	return fmt.Sprint(canvas.sum, described, scene.Caption(at), scene.Panels(at))
}
