// Package mazeview is not built yet.
package mazeview

import "dogleg/game/view"

// View is the puzzle's picture.
var View = &view.View{}
