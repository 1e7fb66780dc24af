// Package monopoly is not built yet.
package monopoly

import (
	"errors"

	"dogleg/solvers/puzzle"
)

// Kind describes the puzzle.
var Kind = &puzzle.Kind{
	Name:  "monopoly",
	Tab:   "Monopoly",
	Parse: func(puzzle.Args) (puzzle.Puzzle, error) { return nil, errors.New("monopoly is not built yet") },
}
