// Package tour is not built yet.
package tour

import (
	"errors"

	"dogleg/solvers/puzzle"
)

// Kind describes the puzzle.
var Kind = &puzzle.Kind{
	Name:  "tour",
	Tab:   "Tour",
	Parse: func(puzzle.Args) (puzzle.Puzzle, error) { return nil, errors.New("tour is not built yet") },
}
