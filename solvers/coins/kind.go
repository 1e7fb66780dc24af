// Package coins is not built yet.
package coins

import (
	"errors"

	"dogleg/solvers/puzzle"
)

// Kind describes the puzzle.
var Kind = &puzzle.Kind{
	Name:  "coins",
	Tab:   "Coins",
	Parse: func(puzzle.Args) (puzzle.Puzzle, error) { return nil, errors.New("coins is not built yet") },
}
