// Package gif turns a picture's frames into an animated GIF.
package gif

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"slices"
)

// A Reel collects frames of one size. The zero Reel is empty.
type Reel struct {
	gif      gif.GIF
	previous []byte
}

// Add takes a frame's RGBA pixels, shown for some hundredths of a second. Only the part that changed is kept.
func (r *Reel) Add(pixels []byte, width, hundredths int) {
	frame := &image.RGBA{Pix: pixels, Stride: 4 * width, Rect: image.Rect(0, 0, width, len(pixels)/4/width)}
	changed := frame.Rect
	if r.previous != nil {
		changed = difference(frame, r.previous)
	}
	r.previous = pixels
	if changed.Empty() {
		r.gif.Delay[len(r.gif.Delay)-1] += hundredths
		return
	}
	r.gif.Image = append(r.gif.Image, reduce(frame, changed))
	r.gif.Delay = append(r.gif.Delay, hundredths)
}

// Bytes gives the file, which loops.
func (r *Reel) Bytes() ([]byte, error) {
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &r.gif)
	return file.Bytes(), err
}

func difference(frame *image.RGBA, previous []byte) image.Rectangle {
	var changed image.Rectangle
	for y := range frame.Rect.Dy() {
		now, before := frame.Pix[y*frame.Stride:][:frame.Stride], previous[y*frame.Stride:][:frame.Stride]
		first, last := 0, len(now)
		for first < last && now[first] == before[first] {
			first++
		}
		for first < last && now[last-1] == before[last-1] {
			last--
		}
		if first < last {
			changed = changed.Union(image.Rect(first/4, y, (last+3)/4, y+1))
		}
	}
	return changed
}

// reduce keeps the 256 commonest colours, exactly, and gives the rest their nearest. The pictures are
// flat colours with smooth edges, so they need no dithering.
func reduce(frame *image.RGBA, part image.Rectangle) *image.Paletted {
	type shade struct {
		color color.RGBA
		count int
	}
	var shades []shade
	var seen [1 << 18]int32 // from a colour's top six bits of each channel to 1 + its place in shades
	places := make([]int32, 0, part.Dx()*part.Dy())
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			c := frame.RGBAAt(x, y)
			place := &seen[int(c.R>>2)<<12|int(c.G>>2)<<6|int(c.B>>2)]
			if *place == 0 {
				shades = append(shades, shade{color: c})
				*place = int32(len(shades))
			}
			// Within a shade, the colour of the latest flat run wins over that of an edge.
			if s := &shades[*place-1]; x > part.Min.X+1 && c == frame.RGBAAt(x-1, y) && c == frame.RGBAAt(x-2, y) {
				s.color = c
			}
			shades[*place-1].count++
			places = append(places, *place-1)
		}
	}
	common := slices.Clone(shades)
	slices.SortFunc(common, func(a, b shade) int { return b.count - a.count })
	var palette color.Palette
	for _, s := range common[:min(256, len(common))] {
		palette = append(palette, s.color)
	}
	nearest := make([]uint8, len(shades))
	for i, s := range shades {
		nearest[i] = uint8(palette.Index(s.color))
	}
	reduced := image.NewPaletted(part, palette)
	for i, place := range places {
		reduced.Pix[i] = nearest[place]
	}
	return reduced
}
