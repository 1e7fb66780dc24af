// Package maze is not built yet.
package maze

import (
	"errors"

	"dogleg/solvers/puzzle"
)

// Kind describes the puzzle.
var Kind = &puzzle.Kind{
	Name:  "maze",
	Tab:   "Maze",
	Parse: func(puzzle.Args) (puzzle.Puzzle, error) { return nil, errors.New("maze is not built yet") },
}
