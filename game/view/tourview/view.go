// Package tourview is not built yet.
package tourview

import "dogleg/game/view"

// View is the puzzle's picture.
var View = &view.View{}
