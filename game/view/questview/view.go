// Package questview is the picture of the knight's quest.
package questview

import (
	"dogleg/game/view"
	"dogleg/game/view/chess"
	"dogleg/solvers/puzzle"
	"dogleg/solvers/quest"
)

var treasureTool = view.Tool{Name: "treasure", Label: "Treasure", Icon: gem}

// View is the puzzle's picture.
var View = &view.View{
	Scene: func(link puzzle.Link, film *view.Film) view.Scene {
		routes := &routeScene{stage: newStage(link), film: film}
		if !routes.searches() {
			return routes
		}
		return newSearchScene(routes)
	},
	Game: newGame,
	Height: func(link puzzle.Link, width float64) float64 {
		return chess.Height(link.Puzzle.(*quest.Quest).Size, width) + legendHeight
	},
	Tools:   []view.Tool{treasureTool, chess.WallTool, chess.KnightTool},
	Actions: []view.Action{{Label: "Random board", Do: randomBoard}, {Label: "Clear the board", Do: clearBoard}},
	Adjust:  adjust,
	Hint:    "Click a square to add or remove a treasure. Drag the knight to move the start.",
}
