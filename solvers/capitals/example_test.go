package capitals_test

import (
	"fmt"
	"log"

	"dogleg/solvers/capitals"
	"dogleg/solvers/puzzle"
)

func Example() {
	link, err := capitals.Kind.New(puzzle.Args{"rule": "city"})
	if err != nil {
		log.Fatal(err)
	}
	result := link.Puzzle.Solve(&puzzle.Run{}).Detail.(capitals.Result)
	for _, state := range result.States {
		fmt.Println(state.Code, state.Capital)
	}
	fmt.Println("a walk exists:", result.Walk != nil)
	// Output:
	// MO Jefferson City
	// NV Carson City
	// OK Oklahoma City
	// UT Salt Lake City
	// a walk exists: false
}
