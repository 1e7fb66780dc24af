package tour_test

import (
	"fmt"

	"dogleg/solvers/puzzle"
	"dogleg/solvers/tour"
)

func Example() {
	for _, args := range []puzzle.Args{{"size": "100", "closed": "1"}, {"size": "5", "count": "1"}, {"size": "3"}} {
		link, err := tour.Kind.New(args)
		if err != nil {
			panic(err)
		}
		fmt.Println(link.Puzzle.Solve(&puzzle.Run{}).Sentence)
	}
	// Output:
	// A closed tour of 10,000 moves, from a100 and back.
	// 304 tours from a5, of 24 moves each.
	// No tour. The knight cannot reach b2 from a3.
}
