// Package svg is the Canvas as SVG text: posters, exports, and browsers without WebGL2.
package svg

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"math"
	"strconv"
	"strings"

	"dogleg/game/view"
)

// Draw gives a whole SVG document of what draw puts on a canvas. The title is its alternative text.
func Draw(width, height float64, title string, draw func(view.Canvas)) string {
	c := &canvas{shapes: map[*view.Shape]int{}}
	c.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%s" height="%s" viewBox="0 0 %[1]s %[2]s" role="img"`, num(width), num(height))
	c.printf(` font-family="Inter,Helvetica,Arial,sans-serif" text-anchor="middle" fill="none" stroke-linecap="round" stroke-linejoin="round">`)
	c.printf("<title>%s</title><g>", escape(title))
	draw(c)
	c.printf("</g></svg>\n")
	return c.text.String()
}

type canvas struct {
	text   strings.Builder
	shapes map[*view.Shape]int
	clips  int
}

func (c *canvas) printf(format string, args ...any) { fmt.Fprintf(&c.text, format, args...) }

func (c *canvas) Box(r view.Rect, radius float64, style view.Style) {
	if r.W <= 0 || r.H <= 0 {
		return
	}
	form := ""
	if radius > 0 {
		form = ` rx="` + num(min(radius, r.W/2, r.H/2)) + `"`
	} else if style.Stroke.A == 0 {
		form = ` shape-rendering="crispEdges"`
	}
	c.printf("<rect%s%s%s/>", place(r), form, styled(style))
}

func (c *canvas) Line(points []view.Point, width float64, color view.Color) {
	if len(points) > 1 {
		c.printf(`<path d="M%s"%s/>`, list(points), styled(view.Stroke(color, width)))
	}
}

func (c *canvas) Polygon(points []view.Point, color view.Color) {
	if len(points) > 2 {
		c.printf(`<path d="M%sZ"%s/>`, list(points), paint("fill", color))
	}
}

func (c *canvas) Shape(shape *view.Shape, r view.Rect, style view.Style) {
	if r.W <= 0 || r.H <= 0 {
		return
	}
	id, defined := c.shapes[shape]
	if !defined {
		id = len(c.shapes)
		c.shapes[shape] = id
		c.printf(`<defs><path id="shape%d" d="%s"/></defs>`, id, strings.Join(strings.Fields(shape.Path), " "))
	}
	sx, sy := r.W/shape.Box.W, r.H/shape.Box.H
	style.Width /= math.Sqrt(sx * sy)
	c.printf(`<use href="#shape%d" transform="matrix(%.5g 0 0 %.5g %s %s)"%s/>`,
		id, sx, sy, num(r.X-shape.Box.X*sx), num(r.Y-shape.Box.Y*sy), styled(style))
}

func (c *canvas) Text(text string, at view.Point, font view.Font, color view.Color) {
	if text == "" || font.Size < 1 {
		return
	}
	form := [...]string{view.Left: ` text-anchor="start"`, view.Right: ` text-anchor="end"`}[font.Align]
	if font.Bold {
		form += ` font-weight="600"`
	}
	if strings.Contains(" "+text+" ", "  ") {
		form += ` xml:space="preserve"`
	}
	c.printf(`<text x="%s" y="%s" font-size="%s"%s%s>%s</text>`,
		num(at.X), num(at.Y+font.Size*view.CapHeight/2), num(font.Size), form, paint("fill", color), escape(text))
}

func (c *canvas) Bitmap(b *view.Bitmap, r view.Rect) {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if encoder.Encode(&file, &image.RGBA{Pix: b.Pix, Stride: 4 * b.W, Rect: image.Rect(0, 0, b.W, b.H)}) != nil {
		return // it has no pixels
	}
	c.printf(`<image%s preserveAspectRatio="none" image-rendering="optimizeSpeed" href="data:image/png;base64,%s"/>`,
		place(r), base64.StdEncoding.EncodeToString(file.Bytes()))
}

func (c *canvas) Clip(r view.Rect) {
	c.clips++
	r.W, r.H = max(0, r.W), max(0, r.H)
	c.printf(`</g><clipPath id="clip%d"><rect%s/></clipPath><g clip-path="url(#clip%[1]d)">`, c.clips, place(r))
}

func num(x float64) string { return strconv.FormatFloat(math.Round(x*100)/100, 'f', -1, 64) }

func place(r view.Rect) string {
	return ` x="` + num(r.X) + `" y="` + num(r.Y) + `" width="` + num(r.W) + `" height="` + num(r.H) + `"`
}

func list(points []view.Point) string {
	words := make([]string, len(points))
	for i, p := range points {
		words[i] = num(p.X) + " " + num(p.Y)
	}
	return strings.Join(words, " ")
}

func paint(property string, color view.Color) string {
	switch color.A {
	case 0:
		return ""
	case 255:
		return " " + property + `="` + color.Hex() + `"`
	}
	return " " + property + `="` + color.Hex() + `" ` + property + `-opacity="` + num(float64(color.A)/255) + `"`
}

func styled(style view.Style) string {
	if style.Stroke.A == 0 {
		return paint("fill", style.Fill)
	}
	return paint("fill", style.Fill) + paint("stroke", style.Stroke) + ` stroke-width="` + num(style.Width) + `"`
}

var markup = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// escape keeps text as text, and drops the characters that XML forbids.
func escape(text string) string {
	return markup.Replace(strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text))
}
