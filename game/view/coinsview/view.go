// Package coinsview is not built yet.
package coinsview

import "dogleg/game/view"

// View is the puzzle's picture.
var View = &view.View{}
