package monopoly

import (
	"maps"
	"math"
	"testing"

	"dogleg/solvers/puzzle"
)

func FuzzWhatIsAcceptedIsSolved(f *testing.F) {
	f.Add("6", "1,000", "1", "keep", "short", "random", "exact")
	f.Add("2", "1", "0", "RESET", "long", "cycle", "exact")
	f.Add("1e2", "10^10", "9007199254740991", "off", "long", "random", "simulate")
	f.Add("101", "0", "-1", "", "x", "x", "x")
	f.Fuzz(func(t *testing.T, faces, rolls, seed, doubles, jail, deck, method string) {
		link, err := Kind.New(puzzle.Args{"faces": faces, "rolls": rolls, "seed": seed, "doubles": doubles, "jail": jail, "deck": deck, "method": method})
		if err != nil {
			return
		}
		if again, err := Kind.New(link.Puzzle.Args()); err != nil || !maps.Equal(again.Puzzle.Args(), link.Puzzle.Args()) {
			t.Fatalf("%v reads back as %v, %v", link, again.Puzzle, err)
		}
		pauses, total := 0, 0.0
		answer := link.Puzzle.Solve(&puzzle.Run{Pause: func() bool { pauses++; return pauses < 100 }})
		for _, share := range answer.Detail.(*Result).odds().Share {
			total += share
		}
		if answer.Status != puzzle.Solved || !(math.Abs(total-1) < 1e-12) {
			t.Errorf("%v: %q, with shares that add up to %v", link, answer.Sentence, total)
		}
	})
}
