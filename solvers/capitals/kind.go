// Package capitals is not built yet.
package capitals

import (
	"errors"

	"dogleg/solvers/puzzle"
)

// Kind describes the puzzle.
var Kind = &puzzle.Kind{
	Name:  "capitals",
	Tab:   "Capitals",
	Parse: func(puzzle.Args) (puzzle.Puzzle, error) { return nil, errors.New("capitals is not built yet") },
}
