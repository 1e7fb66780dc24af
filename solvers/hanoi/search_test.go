package hanoi

import (
	"math/rand/v2"
	"slices"
	"testing"

	"dogleg/solvers/puzzle"
)

func expansions(p *Puzzle) (order []Position) {
	p.Solve(&puzzle.Run{Record: func(step puzzle.Step) bool {
		if step.Beat {
			order = append(order, p.Position(step.State))
		}
		return true
	}})
	return order
}

func TestBreadthFirstOrderIsTheTextbookOne(t *testing.T) {
	for _, rule := range rules {
		p := must(t, "pegs=4&discs=4&algo=bfs&rule=%s", rule)
		_, order := newNaiveGraph(4, rule).distances(p.From)
		if want := order[:slices.Index(order, p.To)+1]; !slices.Equal(expansions(p), want) {
			t.Errorf("%s: expanded %v, want %v", rule, expansions(p), want)
		}
	}
}

func TestOrderOfMoves(t *testing.T) {
	for order, want := range map[string][]Position{"": {"AA", "BA", "BC", "AC", "CC"}, "ac, cb": {"AA", "CA", "BA", "BC", "AC", "CC"}} {
		if got := expansions(must(t, "discs=2&algo=dfs&order=%s", order)); !slices.Equal(got, want) {
			t.Errorf("order %q expands %v, want %v", order, got, want)
		}
	}
}

func TestDepthFirstWanders(t *testing.T) {
	deep, broad := must(t, "algo=dfs").Solve(&puzzle.Run{}), must(t, "algo=bfs").Solve(&puzzle.Run{})
	if routeOf(broad).Len().Int64() != 31 || !broad.Optimal || routeOf(deep).Len().Int64() < 62 || deep.Optimal {
		t.Errorf("depth first: %s Breadth first: %s", deep.Sentence, broad.Sentence)
	}
}

func TestAStarExpandsATenth(t *testing.T) {
	star, broad := must(t, "pegs=4&discs=10&algo=astar").Solve(&puzzle.Run{}), must(t, "pegs=4&discs=10&algo=bfs").Solve(&puzzle.Run{})
	tabled := star.Detail.(*Result).Tabled
	if routeOf(star).Len().Int64() != 49 || 10*star.Effort.Expanded > broad.Effort.Expanded || tabled < 60_000 || star.Effort.Expanded <= tabled {
		t.Errorf("A*: %s %d expanded, %d for tables; breadth first %d", star.Sentence, star.Effort.Expanded, tabled, broad.Effort.Expanded)
	}
}

// An estimate that is 0 at the goal, and falls by at most 1 along any move, is never too high.
func TestEstimateIsConsistent(t *testing.T) {
	chance := rand.New(rand.NewPCG(7, 8))
	for _, rule := range rules {
		graph := newNaiveGraph(4, rule)
		_, all := graph.distances("AAAAA")
		for _, goal := range []Position{"DDDDD", randomPosition(chance, 4, 4) + "B"} {
			for _, limit := range []int{16, 1000} {
				p := &Puzzle{Pegs: 4, Rule: rule, From: "AAAAA", To: goal}
				tables := p.newPatterns(&puzzle.Run{}, limit)
				h := func(at Position) int64 { return tables.estimate(p.Number(at)) }
				for _, at := range all {
					for _, next := range graph.neighbours(at) {
						if h(at) > h(next)+1 || (h(at) == 0) != (at == goal) {
							t.Fatalf("%s to %s: h(%s) = %d, h(%s) = %d", rule, goal, at, h(at), next, h(next))
						}
					}
				}
			}
		}
	}
}
