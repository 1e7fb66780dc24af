// Package monopolyview is not built yet.
package monopolyview

import "dogleg/game/view"

// View is the puzzle's picture.
var View = &view.View{}
