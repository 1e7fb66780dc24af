package salesman

import (
	"math"
	"slices"
)

// seekTrip gives the local search a share of the time, starting from the program's solution.
func (p *prover) seekTrip(b *branch, uses []use) {
	if 3*p.kicking > p.spent {
		return
	}
	before := p.spent
	ranks := make([]float64, p.n*p.n)
	for _, e := range b.live {
		ranks[p.index(e)] = max(0, p.reduced[p.index(e)]) - math.MaxInt32
	}
	for _, u := range uses {
		ranks[p.index(u.edge)] -= u.share
	}
	p.search.chooseNeighbours(func(a, b int) float64 {
		if rank := ranks[p.index(join(a, b))]; rank < 0 {
			return rank
		}
		return p.noisyCost(join(a, b))
	})
	p.search.descendFrom(p.greedyTrip(uses))
	p.search.kick(2 * p.n)
	p.kicking += p.spent - before
}

// greedyTrip strings together the most used edges, and joins the pieces by going on to the nearest loose end.
func (s *solver) greedyTrip(uses []use) []int32 {
	pieces, links := newGroups(s.n), make([][]int16, s.n)
	if s.pinned {
		uses = append([]use{{edge: join(0, s.n-1)}}, uses...)
	}
	for _, u := range uses {
		if len(links[u.a]) < 2 && len(links[u.b]) < 2 && pieces.merge(u.a, u.b) {
			links[u.a], links[u.b] = append(links[u.a], u.b), append(links[u.b], u.a)
		}
	}
	trip, visited := make([]int32, 0, s.n), make([]bool, s.n)
	for at := 0; len(trip) < s.n; {
		next := -1
		if i := slices.IndexFunc(links[at], func(city int16) bool { return !visited[city] }); i >= 0 && len(trip) > 0 {
			next = int(links[at][i])
		} else {
			for city, cost := range s.cost[at*s.n:][:s.n] {
				if !visited[city] && len(links[city]) < 2 && (next < 0 || cost < s.cost[at*s.n+next]) {
					next = city
				}
			}
		}
		at, visited[next], trip = next, true, append(trip, int32(next))
	}
	s.work(200 * s.n)
	return trip
}
