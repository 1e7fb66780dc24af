package maze_test

import (
	"fmt"

	"dogleg/solvers/maze"
	"dogleg/solvers/puzzle"
)

func Example() {
	file := "#####\n#S#G#\n#...#\n#####\n"
	link, _, err := maze.Kind.Open([]byte(file), puzzle.Args{"algo": "bfs"})
	if err != nil {
		panic(err)
	}
	answer := link.Puzzle.Solve(&puzzle.Run{})
	fmt.Println(answer.Sentence)
	fmt.Println(answer.Detail.(*maze.Result).Path)
	// Output:
	// 4 moves, proved shortest.
	// [1,1 1,2 2,2 3,2 3,1]
}
