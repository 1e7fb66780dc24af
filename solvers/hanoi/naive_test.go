package hanoi

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"dogleg/solvers/puzzle"
)

var (
	rules = []Rule{Classic, Cyclic, Adjacent}
	long  = os.Getenv("DOGLEG_LONG") == "1"
)

// open parses a link's parameters.
func open(format string, values ...any) (*Puzzle, error) {
	args := puzzle.Args{}
	for pair := range strings.SplitSeq(fmt.Sprintf(format, values...), "&") {
		name, value, _ := strings.Cut(pair, "=")
		args[name] = value
	}
	link, err := Kind.New(args)
	if err != nil {
		return nil, err
	}
	return link.Puzzle.(*Puzzle), nil
}

func must(t testing.TB, format string, values ...any) *Puzzle {
	t.Helper()
	p, err := open(format, values...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func routeOf(answer puzzle.Answer) *Route { return answer.Detail.(*Result).Route }

func randomPosition(chance *rand.Rand, pegs, discs int) Position {
	at := make([]byte, discs)
	for disc := range at {
		at[disc] = 'A' + byte(chance.IntN(pegs))
	}
	return Position(at)
}

// after makes a move on the judge's table, and reports whether it was legal.
func after(pegs int, rule Rule, at Position, word string) (Position, bool) {
	t := (&Puzzle{Pegs: pegs, Rule: rule, From: at}).setUp()
	fault := t.move(word)
	return t.position(), fault == ""
}

// A naiveGraph knows the moves only from the judge, and remembers them.
type naiveGraph struct {
	pegs int
	rule Rule
	next map[Position][]Position
}

func newNaiveGraph(pegs int, rule Rule) naiveGraph {
	return naiveGraph{pegs, rule, map[Position][]Position{}}
}

func (g naiveGraph) neighbours(at Position) []Position {
	if g.next[at] == nil {
		for i := range g.pegs * g.pegs {
			if to, ok := after(g.pegs, g.rule, at, Move{Peg(i / g.pegs), Peg(i % g.pegs)}.String()); ok {
				g.next[at] = append(g.next[at], to)
			}
		}
	}
	return g.next[at]
}

// distances is the plainest breadth-first search. It gives the positions in the order reached too.
func (g naiveGraph) distances(from Position) (map[Position]int, []Position) {
	distance, queue := map[Position]int{from: 0}, []Position{from}
	for i := 0; i < len(queue); i++ {
		for _, to := range g.neighbours(queue[i]) {
			if _, seen := distance[to]; !seen {
				distance[to], queue = distance[queue[i]]+1, append(queue, to)
			}
		}
	}
	return distance, queue
}

// verify has the judge replay a route, checks seeking at every move, and gives its length.
func verify(t *testing.T, p *Puzzle, route *Route) int {
	t.Helper()
	table, made := p.setUp(), 0
	for m := range route.Moves() {
		if got := route.After(big.NewInt(int64(made))); got != table.position() {
			t.Fatalf("%v: seeking move %d gives %s, but playing gives %s", p.Args(), made, got, table.position())
		}
		if fault := table.move(m.String()); fault != "" {
			t.Fatalf("%v: move %d: %s", p.Args(), made+1, fault)
		}
		made++
	}
	if table.position() != p.To || route.After(route.Len()) != p.To || route.Len().Int64() != int64(made) {
		t.Fatalf("%v: %d moves of %v end at %s", p.Args(), made, route.Len(), table.position())
	}
	return made
}
