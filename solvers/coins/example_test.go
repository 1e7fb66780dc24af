package coins_test

import (
	"fmt"

	"dogleg/solvers/coins"
	"dogleg/solvers/puzzle"
)

func Example() {
	link, _ := coins.Kind.New(puzzle.Args{"coins": "2", "check": "11 01"})
	answer := link.Puzzle.Solve(&puzzle.Run{})
	fmt.Println(answer.Sentence, answer.Detail.(*coins.Result).Sequence())

	verdict := link.Puzzle.(puzzle.Checker).Judge(&puzzle.Run{}, link.Moves(), answer)
	fmt.Println(verdict.Complete, verdict.Extra)
	// Output:
	// A certain win in 3 moves, proved shortest. [11 01 11]
	// false [{start 10} {spins [1 0]}]
}
