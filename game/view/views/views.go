// Package views is the one table from a puzzle to its picture.
package views

import (
	"dogleg/game/view"
	"dogleg/game/view/capitalsview"
	"dogleg/game/view/coinsview"
	"dogleg/game/view/hanoiview"
	"dogleg/game/view/mazeview"
	"dogleg/game/view/monopolyview"
	"dogleg/game/view/palindromeview"
	"dogleg/game/view/questview"
	"dogleg/game/view/tourview"
	"dogleg/solvers/puzzle"
)

var table = map[string]*view.View{
	"quest":      questview.View,
	"tour":       tourview.View,
	"maze":       mazeview.View,
	"hanoi":      hanoiview.View,
	"monopoly":   monopolyview.View,
	"coins":      coinsview.View,
	"palindrome": palindromeview.View,
	"capitals":   capitalsview.View,
}

// Of gives the picture of a kind of puzzle.
func Of(kind *puzzle.Kind) *view.View { return table[kind.Name] }
