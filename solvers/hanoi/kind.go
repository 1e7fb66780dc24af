// Package hanoi is not built yet.
package hanoi

import (
	"errors"

	"dogleg/solvers/puzzle"
)

// Kind describes the puzzle.
var Kind = &puzzle.Kind{
	Name:  "hanoi",
	Tab:   "Hanoi",
	Parse: func(puzzle.Args) (puzzle.Puzzle, error) { return nil, errors.New("hanoi is not built yet") },
}
