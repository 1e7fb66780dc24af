package salesman

import (
	"math/bits"
	"slices"

	"dogleg/solvers/internal/simplex"
)

// An edge joins two cities; a is the lower.
type edge struct{ a, b int16 }

func join(a, b int) edge { return edge{int16(min(a, b)), int16(max(a, b))} }

// mostNoise bounds what is added to an edge's cost to break ties, on which the simplex method stalls.
const mostNoise = 1e-4

func noise(a, b int) float64 {
	h := uint32(min(a, b)<<16|max(a, b)) * 0x9e3779b1
	h = (h ^ h>>15) * 0x85ebca6b
	return float64(float64(h>>8) * (mostNoise / (1 << 24)))
}

// A cut limits a sum over some sets of cities, of the edges used within each set.
type cut struct {
	sets []uint64 // for each city, a bit for each set that holds it
	most int

	sum  *simplex.Var // nil while it is out of the program
	idle int          // solves since it last mattered
}

func (c *cut) factor(e edge) int { return bits.OnesCount64(c.sets[e.a] & c.sets[e.b]) }

// A relaxation is the linear program: each city has two edges, and the cuts hold. Only the edges that
// have looked useful are columns; certify accounts for the rest.
type relaxation struct {
	*solver
	program simplex.Program
	columns []edge
	vars    []*simplex.Var // n × n, by edge
	cuts    []*cut         // the rows after the cities'
	reduced []float64      // n × n, by edge: as certify last priced it
}

func newRelaxation(s *solver) *relaxation {
	r := &relaxation{solver: s, vars: make([]*simplex.Var, s.n*s.n), reduced: make([]float64, s.n*s.n)}
	r.program.Work = s.work
	for range s.n {
		r.program.AddRow(nil, 2, 2)
	}
	for i, city := range s.best {
		r.column(join(int(city), int(s.best[(i+1)%s.n])))
		for _, other := range s.search.near[city][:min(s.n-1, 5)] {
			r.column(join(int(city), int(other)))
		}
	}
	return r
}

func (s *solver) index(e edge) int { return int(e.a)*s.n + int(e.b) }

func (s *solver) noisyCost(e edge) float64 {
	return float64(s.cost[s.index(e)]) + noise(int(e.a), int(e.b))
}

// column gives an edge's variable, adding it if need be.
func (r *relaxation) column(e edge) *simplex.Var {
	if r.vars[r.index(e)] == nil {
		entries := append(make([]simplex.Entry, 0, 6), simplex.Entry{Row: int32(e.a), Factor: 1}, simplex.Entry{Row: int32(e.b), Factor: 1})
		for i, c := range r.cuts {
			if factor := c.factor(e); factor != 0 {
				entries = append(entries, simplex.Entry{Row: int32(r.n + i), Factor: float32(factor)})
			}
		}
		r.vars[r.index(e)], r.columns = r.program.AddColumn(r.noisyCost(e), entries), append(r.columns, e)
		r.work(100 + 4*len(r.cuts))
	}
	return r.vars[r.index(e)]
}

// row gives a cut's variable, adding it if need be.
func (r *relaxation) row(c *cut) *simplex.Var {
	if c.idle = 0; c.sum == nil {
		var terms []simplex.Term
		for _, e := range r.columns {
			if factor := c.factor(e); factor != 0 {
				terms = append(terms, simplex.Term{Var: r.vars[r.index(e)], Factor: float32(factor)})
			}
		}
		c.sum, r.cuts = r.program.AddRow(terms, 0, float64(c.most)), append(r.cuts, c)
		r.work(3 * len(r.columns))
	}
	return c.sum
}

// dropIdleCuts takes out the cuts that have not mattered for more than a number of calls, and returns them.
func (r *relaxation) dropIdleCuts(patience int) (dropped []*cut) {
	for _, c := range r.cuts {
		if c.idle++; !c.sum.Basic() || c.sum.Low > 0 || c.sum.High < float64(c.most) {
			c.idle = 0
		}
		if c.idle > patience {
			c.sum, dropped = nil, append(dropped, c)
		}
	}
	r.program.DropRows(func(row int) bool { return row >= r.n && r.cuts[row-r.n].sum == nil })
	r.cuts = slices.DeleteFunc(r.cuts, func(c *cut) bool { return c.sum == nil })
	return dropped
}

// certify bounds every round trip that keeps to the live edges and the variables' bounds. Whatever the
// prices, a trip's cost is the sum of its rows' values at those prices and its edges' reduced costs, and
// each term is at least its least within its bounds.
func (r *relaxation) certify(live []edge) float64 {
	// With prices no larger, the rounding in these sums is far below the allowance.
	const largestPrice, allowance = 1e6, 1e-3
	prices, bound := r.program.Duals(), 0.0
	for row, price := range prices {
		if !(-largestPrice < price && price < largestPrice) {
			prices[row] = 0
		}
	}
	for _, price := range prices[:r.n] {
		bound += float64(2 * price)
	}
	for _, e := range live {
		r.reduced[r.index(e)] = r.noisyCost(e) - prices[e.a] - prices[e.b]
	}
	for i, c := range r.cuts {
		if price := prices[r.n+i]; price < -1e-9 || price > 1e-9 {
			bound += min(float64(price*c.sum.Low), float64(price*c.sum.High))
			r.charge(c, price, live)
		}
	}
	for _, e := range live {
		reduced := r.reduced[r.index(e)]
		if v := r.vars[r.index(e)]; v != nil {
			bound += min(float64(reduced*v.Low), float64(reduced*v.High))
		} else if reduced < 0 {
			bound += reduced
		}
	}
	r.work(12 * len(live))
	return bound - float64(mostNoise*float64(r.n)) - allowance
}

// charge takes a cut's price off its edges' reduced costs, by way of the live edges or of its own
// cities' pairs, whichever are fewer.
func (r *relaxation) charge(c *cut, price float64, live []edge) {
	cities := make([]int16, 0, 512)
	for city, sets := range c.sets {
		if sets != 0 {
			cities = append(cities, int16(city))
		}
	}
	pairs := len(cities) * len(cities) / 2
	r.work(r.n + 3*min(pairs, len(live)))
	if len(live) < pairs {
		for _, e := range live {
			if factor := c.factor(e); factor != 0 {
				r.reduced[r.index(e)] -= float64(price * float64(factor))
			}
		}
		return
	}
	for i, a := range cities {
		for _, b := range cities[i+1:] {
			r.reduced[r.index(edge{a, b})] -= float64(price * float64(c.factor(edge{a, b})))
		}
	}
}

// addColumns brings in, at each city, the live edge that certify found most underpriced, if any.
func (r *relaxation) addColumns(live []edge) (added bool) {
	best, least := make([]edge, r.n), make([]float64, r.n)
	for _, e := range live {
		if reduced := r.reduced[r.index(e)]; reduced < -mostNoise/100 && r.vars[r.index(e)] == nil {
			for _, city := range [...]int16{e.a, e.b} {
				if reduced < least[city] {
					best[city], least[city] = e, reduced
				}
			}
		}
	}
	for city, e := range best {
		if least[city] < 0 {
			r.column(e)
			added = true
		}
	}
	return added
}

// A use is an edge with its share in the program's solution.
type use struct {
	edge
	share float64
}

const tiny = 1e-5

// support lists the edges that the solution uses, the most used first.
func (r *relaxation) support() []use {
	uses := make([]use, 0, 2*r.n)
	for _, e := range r.columns {
		if share := r.vars[r.index(e)].Value; share > 1-tiny {
			uses = append(uses, use{e, 1})
		} else if share > tiny {
			uses = append(uses, use{e, share})
		}
	}
	sortUses(uses)
	r.work(4*len(r.columns) + 40*len(uses))
	return uses
}

func sortUses(uses []use) {
	slices.SortFunc(uses, func(x, y use) int {
		switch {
		case x.share > y.share:
			return -1
		case x.share < y.share:
			return 1
		}
		return int(x.a-y.a)<<16 + int(x.b-y.b)
	})
}
