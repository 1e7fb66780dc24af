package coins

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dogleg/solvers/puzzle"
)

func table(coins, sides int) *Puzzle { return &Puzzle{coins: coins, sides: sides, algo: "auto"} }

// tablesUpTo lists every table with at most so many arrangements, or 16 times as many in a long run.
func tablesUpTo(arrangements int) (tables []*Puzzle) {
	if os.Getenv("DOGLEG_LONG") != "" {
		arrangements = min(16*arrangements, maxListed)
	}
	for sides := 2; sides <= maxSides; sides++ {
		for coins := 1; table(coins, sides).count() <= arrangements; coins++ {
			tables = append(tables, table(coins, sides))
		}
	}
	return tables
}

func (p *Puzzle) String() string { return fmt.Sprintf("%d coins of %d sides", p.coins, p.sides) }

// The naive twin keeps strings in a map, and has its own arithmetic.
type naive map[string]bool

func naiveMove(arrangement, move string, sides, spin int) string {
	after := make([]byte, len(move))
	for i := range after {
		after[(i+spin)%len(move)] = '0' + (arrangement[i]-'0'+move[i]-'0')%byte(sides)
	}
	return string(after)
}

func allHeads(arrangement string) bool { return strings.Trim(arrangement, "0") == "" }

func naiveStart(p *Puzzle) naive {
	set := naive{}
	for number := 1; number < p.count(); number++ {
		set[p.Spell(number)] = true
	}
	return set
}

func (set naive) after(move string, sides int) naive {
	next := naive{}
	for arrangement := range set {
		for spin := range len(move) {
			if spun := naiveMove(arrangement, move, sides, spin); !allHeads(spun) {
				next[spun] = true
			}
		}
	}
	return next
}

func (set naive) equals(s *Set) bool {
	for arrangement := range set {
		if !s.Has(s.table.Number(arrangement)) {
			return false
		}
	}
	return s.Len() == len(set)
}

func TestKnownAnswers(t *testing.T) {
	for _, c := range []struct {
		coins, sides int
		moves        string
	}{{1, 2, "1"}, {1, 6, "5"}, {1, 10, "9"}, {2, 2, "3"}, {4, 2, "15"}, {8, 2, "255"}, {16, 2, "65535"}, {3, 3, "26"},
		{2, 4, "15"}, {2, 8, "63"}, {3, 9, "728"}, {64, 2, "18446744073709551615"}, {27, 9, "58149737003040059690390168"}} {
		p := table(c.coins, c.sides)
		answer := p.Solve(&puzzle.Run{})
		fields := answer.Detail.Fields()
		if !answer.Optimal || fields[0].Value != c.moves || (fields[1].Key == "sequence") != p.Listed() {
			t.Errorf("%v: %s, %v", p, answer.Sentence, fields[0])
		}
	}
}

func TestClassicByBothMethods(t *testing.T) {
	for _, algo := range []string{"auto", "bfs"} {
		answer := (&Puzzle{coins: 4, sides: 2, algo: algo}).Solve(&puzzle.Run{})
		if text := answer.Detail.Text(); !strings.HasPrefix(text, "F D F A F D F S F D F A F D F\n1111 0101 1111 0011 ") || !strings.Contains(answer.Sentence, "15 moves") {
			t.Errorf("%s: %s\n%s", algo, answer.Sentence, text)
		}
	}
}

func TestWinnableTables(t *testing.T) {
	primeOf := map[int]int{2: 2, 4: 2, 8: 2, 16: 2, 32: 2, 64: 2, 3: 3, 9: 3, 27: 3, 5: 5, 25: 5, 7: 7, 49: 7}
	for coins := 1; coins <= maxCoins; coins++ {
		for sides := 2; sides <= maxSides; sides++ {
			answer := table(coins, sides).Solve(&puzzle.Run{})
			winnable := coins == 1 || primeOf[coins] > 0 && primeOf[coins] == primeOf[sides]
			if (answer.Status == puzzle.Solved) != winnable || (answer.Reason == "") != winnable {
				t.Errorf("%v: %s", table(coins, sides), answer.Sentence)
			}
		}
	}
}

func TestConstructionAgainstNaiveTwin(t *testing.T) {
	for _, p := range tablesUpTo(256) {
		result, ok := p.Solve(&puzzle.Run{}).Detail.(*Result)
		if !ok {
			continue
		}
		set, holdout := naiveStart(p), result.Holdout(big.NewInt(0))
		for i, move := range result.Sequence() {
			k := big.NewInt(int64(i + 1))
			set, holdout = set.after(move, p.sides), naiveMove(holdout, move, p.sides, 0)
			if result.Move(k) != move || result.Holdout(k) != holdout || !set.equals(result.Possible(i+1)) || set[holdout] == (len(set) == 0) {
				t.Fatalf("%v differs at move %d", p, k)
			}
		}
		if len(set) > 0 {
			t.Errorf("%v: %d arrangements survive", p, len(set))
		}
	}
}

func TestCheckerAcceptsEveryConstruction(t *testing.T) {
	for _, p := range tablesUpTo(20_000) {
		if answer := p.Solve(&puzzle.Run{}); answer.Status == puzzle.Solved {
			sequence := answer.Detail.(*Result).Sequence()
			if v := p.Judge(&puzzle.Run{}, sequence, answer); !v.Complete || v.Best != strconv.Itoa(len(sequence)) {
				t.Errorf("%v: %s", p, v.Sentence)
			}
		}
	}
}

// Tables too large to play out are checked by the step of the proof: each pattern lies one layer
// deeper than those before it, and spinning it changes it only by something in the layers above.
func TestPatternsOfEveryWinnableTable(t *testing.T) {
	for coins := 2; coins <= maxCoins; coins++ {
		for sides := 2; sides <= maxSides; sides++ {
			p := table(coins, sides)
			if _, trapped := p.Trap(); trapped {
				continue
			}
			result := p.construct()
			for d, pattern := range result.patterns {
				if got := layer(p, pattern, result.radix); got != d+1 {
					t.Fatalf("%v: pattern %d is in layer %d", p, d, got)
				}
			}
			if new(big.Int).Exp(big.NewInt(int64(result.radix)), big.NewInt(int64(len(result.patterns))), nil).Cmp(p.Arrangements()) != 0 {
				t.Errorf("%v has %d patterns", p, len(result.patterns))
			}
		}
	}
}

// layer grows as the digits share fewer factors p, and then with the differences that it takes to gain one.
func layer(p *Puzzle, arrangement string, prime int) int {
	divides := func(scale int) bool {
		return !strings.ContainsFunc(arrangement, func(digit rune) bool { return int(digit-'0')%scale != 0 })
	}
	depth, scale := 0, p.sides
	for ; !divides(scale / prime); scale /= prime {
		depth += p.coins
	}
	for ; !divides(scale); depth++ {
		arrangement = p.Turn(Spin(arrangement, 1), arrangement, -1)
	}
	return depth
}

func TestFarMovesByFormula(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, p := range []*Puzzle{table(64, 2), table(64, 8), table(27, 9), table(49, 7)} {
		result := p.construct()
		for range 40 {
			k := new(big.Int).Exp(big.NewInt(int64(result.radix)), big.NewInt(int64(random.IntN(len(result.patterns)))), nil)
			k.Mul(k, big.NewInt(int64(1+random.IntN(1000)))).Mod(k, result.Moves)
			before := result.Holdout(new(big.Int).Sub(k, big.NewInt(1)))
			if after := result.Holdout(k); naiveMove(before, result.Move(k), p.sides, 0) != after || allHeads(after) {
				t.Fatalf("%v: move %v does not lead from %s to %s", p, k, before, after)
			}
		}
		if !allHeads(result.Holdout(result.Moves)) {
			t.Errorf("%v does not end on heads", p)
		}
	}
}

func TestTrapAlwaysHasAnEscape(t *testing.T) {
	for _, p := range tablesUpTo(256) {
		trap, ok := p.Trap()
		if !ok {
			continue
		}
		gap := p.coins / trap.Corners
		alike := func(arrangement string) bool {
			for i := 0; i < p.coins; i += gap {
				if (int(arrangement[i])-int(arrangement[0]))%trap.Modulus != 0 {
					return false
				}
			}
			return true
		}
		all := naiveStart(p)
		for x := range all {
			for move := range all {
				if !alike(x) && alike(naiveMove(x, move, p.sides, 0)) && alike(naiveMove(Spin(x, gap), move, p.sides, 0)) {
					t.Fatalf("%v: %s catches %s both ways", p, move, x)
				}
			}
		}
	}
}

// searchable lists tables on which a breadth-first search is quick.
func searchable() []*Puzzle {
	return []*Puzzle{table(1, 2), table(2, 2), table(3, 2), table(4, 2), table(5, 2), table(6, 2), table(7, 2), table(12, 2),
		table(2, 3), table(3, 3), table(6, 3), table(2, 4), table(3, 4), table(1, 6), table(2, 6), table(1, 9), table(3, 7)}
}

func TestSearchAgreesWithConstruction(t *testing.T) {
	for _, p := range append(searchable(), table(8, 2)) {
		want := p.Solve(&puzzle.Run{})
		p.algo = "bfs"
		beats := 0
		got := p.Solve(&puzzle.Run{Record: func(step puzzle.Step) bool {
			if step.Beat {
				beats++
			}
			return true
		}})
		if got.Status != want.Status || got.Length != want.Length || beats != got.Effort.Expanded {
			t.Errorf("%v: %s, but auto says %s", p, got.Sentence, want.Sentence)
		} else if result, ok := got.Detail.(*Result); ok && !p.Judge(&puzzle.Run{}, result.Sequence(), want).Complete {
			t.Errorf("%v: the route does not win", p)
		}
	}
}

func TestSearchGivesUp(t *testing.T) {
	p := &Puzzle{coins: 16, sides: 2, algo: "bfs"}
	for reason, run := range map[string]*puzzle.Run{"budget": {Budget: 0.001}, "stopped": {Pause: func() bool { return false }}} {
		if answer := p.Solve(run); answer.Status != puzzle.GaveUp || !strings.Contains(answer.Sentence, reason) {
			t.Errorf("want %s: %s", reason, answer.Sentence)
		}
	}
}

func TestLimits(t *testing.T) {
	for limit, args := range map[string]puzzle.Args{
		"1 to 64": {"coins": "65"}, "2 to 10": {"sides": "11"},
		"2^17 arrangements, past the limit of 65,536": {"coins": "17", "algo": "bfs"},
		"3^27 arrangements, past the limit of 65,536": {"coins": "27", "sides": "3", "check": "1"},
		"limit of 200,000 moves":                      {"check": strings.Repeat("F", maxMoves+1)},
	} {
		if _, err := Kind.New(args); err == nil || !strings.Contains(err.Error(), limit) {
			t.Errorf("want %q, got %v", limit, err)
		}
	}
}

func TestSpinIsClockwise(t *testing.T) {
	if got := []string{Spin("1200", 1), Spin("1200", -1), Spin("1200", 4)}; !slices.Equal(got, []string{"0120", "2001", "1200"}) {
		t.Error(got)
	}
}

func BenchmarkSearch(b *testing.B) {
	for _, p := range []*Puzzle{table(4, 2), table(3, 3), table(8, 2)} {
		p.algo = "bfs"
		b.Run(p.String(), func(b *testing.B) {
			for b.Loop() {
				p.Solve(&puzzle.Run{})
			}
		})
	}
}

func BenchmarkConstruct(b *testing.B) {
	for _, p := range []*Puzzle{table(4, 2), table(64, 2), table(64, 8)} {
		b.Run(p.String(), func(b *testing.B) {
			for b.Loop() {
				result := p.Solve(&puzzle.Run{}).Detail.(*Result)
				result.Move(result.Moves)
			}
		})
	}
}
