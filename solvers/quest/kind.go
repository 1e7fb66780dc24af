// Package quest is not built yet.
package quest

import (
	"errors"

	"dogleg/solvers/puzzle"
)

// Kind describes the puzzle.
var Kind = &puzzle.Kind{
	Name:  "quest",
	Tab:   "Quest",
	Parse: func(puzzle.Args) (puzzle.Puzzle, error) { return nil, errors.New("quest is not built yet") },
}
