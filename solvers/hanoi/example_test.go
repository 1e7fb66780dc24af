package hanoi_test

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"dogleg/solvers/hanoi"
	"dogleg/solvers/puzzle"
)

func Example() {
	link, err := hanoi.Kind.New(puzzle.Args{"from": "BBA", "to": "AAB"})
	if err != nil {
		panic(err)
	}
	answer := link.Puzzle.Solve(&puzzle.Run{})
	fmt.Println(answer.Sentence)
	fmt.Println(slices.Collect(answer.Detail.(*hanoi.Result).Route.Moves()))
	// Output:
	// 5 moves, proved shortest.
	// [AC BC BA CA CB]
}

func ExampleRoute_After() {
	link, err := hanoi.Kind.New(puzzle.Args{"discs": "40"})
	if err != nil {
		panic(err)
	}
	route := link.Puzzle.Solve(&puzzle.Run{}).Detail.(*hanoi.Result).Route
	fmt.Println(route.Len(), route.After(big.NewInt(1<<39)))
	// Output: 1099511627775 BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBC
}

func BenchmarkSolve(b *testing.B) {
	for _, c := range []struct {
		name string
		args puzzle.Args
	}{
		{"classic", puzzle.Args{}},
		{"50 discs", puzzle.Args{"discs": "50"}},
		{"64 scattered", puzzle.Args{"from": strings.Repeat("ABCB", 16), "to": strings.Repeat("CCAB", 15) + "BACA"}},
		{"Frame–Stewart 64", puzzle.Args{"discs": "64", "pegs": "8"}},
		{"adjacent plan 64", puzzle.Args{"discs": "64", "pegs": "8", "rule": "adjacent"}},
		{"both ends 4^10", puzzle.Args{"discs": "10", "pegs": "4", "rule": "adjacent"}},
		{"bfs 3^5", puzzle.Args{"algo": "bfs"}},
		{"bfs 3^7", puzzle.Args{"algo": "bfs", "discs": "7"}},
		{"bfs 4^10", puzzle.Args{"algo": "bfs", "discs": "10", "pegs": "4"}},
		{"astar 4^10", puzzle.Args{"algo": "astar", "discs": "10", "pegs": "4"}},
	} {
		link, err := hanoi.Kind.New(c.args)
		if err != nil {
			b.Fatal(err)
		}
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				link.Puzzle.Solve(&puzzle.Run{})
			}
		})
	}
}
