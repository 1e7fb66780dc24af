// Package questview is not built yet.
package questview

import "dogleg/game/view"

// View is the puzzle's picture.
var View = &view.View{}
