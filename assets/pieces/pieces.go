// Package pieces holds the outlines of what stands on a chessboard, drawn for this project.
// Each is SVG path data in a box of 100 × 100, with y downwards.
package pieces

// The knight faces left. Its marks go on top of it in a second colour.
const (
	Knight = `M 31 78 C 30 67 42 61 47 49 C 43 52 38 52 35 53 C 32 55 30 59 27 61 C 25 62 23 61 22.5 60
		L 25.5 55 L 19 59 C 15 58 12 54 13 50 C 14 46 21 39 24 33 C 26 27 30 22 35 19 L 35 8 C 40 9 43 12 45 15
		L 50 7 C 53 10 55 13 55.5 16.5 C 76 21 84 48 76 78 Z
		M 28 80.5 L 79 80.5 C 82 80.5 83.5 83 83.5 86 L 83.5 90 Q 83.5 92 81.5 92 L 25.5 92 Q 23.5 92 23.5 90
		L 23.5 86 C 23.5 83 25 80.5 28 80.5 Z`
	KnightMarks = `M 29.5 34.5 C 30.5 30.5 33.5 28 37.5 28.5 C 37 32.5 33.5 35 29.5 34.5 Z
		M 17 51.5 C 16.8 49.5 18.4 47.4 20.6 47.4 C 21 49.6 19.4 51.6 17 51.5 Z
		M 54 22.5 C 71 27 76 50 70.5 73 L 67.5 73 C 72 52 69 31 54 22.5 Z
		M 46 49.8 C 49.5 46 51 41.5 50.5 36.5 C 53.5 41.5 52 47.5 46 51.5 Z`
)

// The treasure is a cut gem. Its facets go on top of it in a lighter and a darker colour.
const (
	Gem      = `M 31 20 L 69 20 L 88 42 L 50 86 L 12 42 Z`
	GemLight = `M 31 20 L 36 42 L 12 42 Z M 50 20 L 64 42 L 36 42 Z M 69 20 L 88 42 L 64 42 Z`
	GemShade = `M 64 42 L 88 42 L 50 86 Z M 12 42 L 36 42 L 50 86 Z`
)

// Bricks is a wall of three courses.
const Bricks = `M 8 11 L 48 11 L 48 34 L 8 34 Z M 52 11 L 92 11 L 92 34 L 52 34 Z
	M 8 38.5 L 26 38.5 L 26 61.5 L 8 61.5 Z M 30 38.5 L 70 38.5 L 70 61.5 L 30 61.5 Z M 74 38.5 L 92 38.5 L 92 61.5 L 74 61.5 Z
	M 8 66 L 48 66 L 48 89 L 8 89 Z M 52 66 L 92 66 L 92 89 L 52 89 Z`

// Oval is what a piece's shadow is stretched from.
const Oval = `M 50 0 C 77.6 0 100 22.4 100 50 C 100 77.6 77.6 100 50 100 C 22.4 100 0 77.6 0 50 C 0 22.4 22.4 0 50 0 Z`
