// Package capitalsview is not built yet.
package capitalsview

import "dogleg/game/view"

// View is the puzzle's picture.
var View = &view.View{}
