package palindrome_test

import (
	"fmt"

	"dogleg/solvers/palindrome"
	"dogleg/solvers/puzzle"
)

func Example() {
	link, _ := palindrome.Kind.New(puzzle.Args{"number": "28", "width": "7"})
	answer := link.Puzzle.Solve(&puzzle.Run{})
	result := answer.Detail.(*palindrome.Result)
	fmt.Println(answer.Sentence)
	fmt.Println(result.Previous, result.Next)
	// Output:
	// 28 is 0011100 in binary: a palindrome.
	// 20 34
}
