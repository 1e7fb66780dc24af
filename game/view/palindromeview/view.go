// Package palindromeview is not built yet.
package palindromeview

import "dogleg/game/view"

// View is the puzzle's picture.
var View = &view.View{}
