package monopolyview

import (
	"strconv"

	"dogleg/game/view"
)

const smallest = 9 // pixels: no label is set smaller

// fitting gives the first text that is narrow enough, or none.
func fitting(font view.Font, width float64, texts ...string) string {
	for _, text := range texts {
		if font.Width(text) <= width {
			return text
		}
	}
	return ""
}

// points writes a share in percentage points.
func points(share float64, decimals int) string {
	return strconv.FormatFloat(100*share, 'f', decimals, 64)
}

func percent(share float64, decimals int) string { return points(share, decimals) + "%" }

// decimalsFor is enough decimals to show one or two figures of a small share, in points.
func decimalsFor(share float64) int {
	decimals := 1
	for scaled := 1000 * share; scaled < 2 && decimals < 9; scaled *= 10 {
		decimals++
	}
	return decimals
}
