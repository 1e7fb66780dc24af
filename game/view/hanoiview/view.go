// Package hanoiview is not built yet.
package hanoiview

import "dogleg/game/view"

// View is the puzzle's picture.
var View = &view.View{}
