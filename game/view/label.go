package view

import "math"

// SmallestText is the least size of font that can be read.
const SmallestText = 9

// Label shrinks a text to fit a width, and drops it if it would then be too small to read.
func Label(c Canvas, text string, at Point, font Font, width float64, color Color) {
	font.Size = math.Floor(font.Size)
	if font = font.Fitted(text, width); font.Size >= SmallestText {
		c.Text(text, at, font, color)
	}
}
