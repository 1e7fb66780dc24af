// Package palindrome is not built yet.
package palindrome

import (
	"errors"

	"dogleg/solvers/puzzle"
)

// Kind describes the puzzle.
var Kind = &puzzle.Kind{
	Name:  "palindrome",
	Tab:   "Palindrome",
	Parse: func(puzzle.Args) (puzzle.Puzzle, error) { return nil, errors.New("palindrome is not built yet") },
}
