package quest_test

import (
	"fmt"

	"dogleg/solvers/puzzle"
	"dogleg/solvers/quest"
)

func Example() {
	link, err := quest.Kind.New(puzzle.Args{"start": "a8", "treasures": "e6,c4", "walls": "c7"})
	if err != nil {
		panic(err)
	}
	answer := link.Puzzle.Solve(&puzzle.Run{})
	fmt.Println(answer.Sentence)
	fmt.Println(answer.Detail.(*quest.Result).Order())
	// Output:
	// 6 moves, proved shortest.
	// [c4 e6]
}
