// Package font is a subset of Inter (SIL Open Font License 1.1, see LICENSE.txt) as bare outlines,
// which spares the wasm module a font parser. subset.sh makes the files.
package font

import _ "embed"

// Glyphs has a line for each letter, with tabs between: weight (0 regular, 1 bold), code point,
// advance, the box's x, y, width and height, and the SVG path. 1,000 units are the font's size.
//
//go:embed glyphs.tsv
var Glyphs string
