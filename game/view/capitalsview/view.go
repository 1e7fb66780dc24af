// Package capitalsview draws the capitals riddle: a map of the states, the walk, and the sifting of the capitals.
package capitalsview

import (
	"dogleg/game/view"
	"dogleg/solvers/puzzle"
)

// View is the puzzle's picture.
var View = &view.View{
	Scene:  newScene,
	Game:   newGame,
	Height: func(_ puzzle.Link, width float64) float64 { return heightAt(width) },
	Hint:   "Point at a state to see its capital, or try it yourself and guess the states first.",
}
