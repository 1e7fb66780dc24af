// Package simplex solves small linear programs whose variables all have two bounds, by the dual
// simplex method on an explicit inverse of the basis.
//
// With two bounds, any basis is dual feasible once each other variable sits at the bound that its
// reduced cost prefers. So rows, columns and bounds can change freely between solves, and each solve
// goes on from the last basis. Memory, and at worst a pivot, cost the square of the rows.
//
// Every product is wrapped in float64(), which forbids a fused multiply-add: the same pivots are
// chosen on every machine.
package simplex

import "slices"

// A Var is a column, or the value of a row.
type Var struct {
	Low, High float64
	Value     float64

	cost    float64
	reduced float64
	alpha   float64 // its entry in the pivot row
	place   int     // in the basis, or outside
	entries []Entry
}

const outside = -1

// An Entry is a column's coefficient in a row.
type Entry struct {
	Row    int32
	Factor float32
}

// Basic reports whether the variable is in the basis.
func (v *Var) Basic() bool { return v.place != outside }

// A Program minimises the cost of its columns. The zero Program, given Work, is empty.
type Program struct {
	// Work is told of each few multiplications done, and returns false to stop a solve.
	Work func(n int) bool
	// Objective is a lower bound during a solve, and the optimum after one that ends Optimal.
	Objective float64

	vars    []*Var
	rows    []*Var // each row reads: the columns' sum − this variable = 0
	basis   []*Var
	inverse [][]float64 // by place in the basis, then by row
	weights []float64   // the squared length of each line of inverse
	pivots  int         // since inverse was last built afresh

	ray      int // after an infeasible solve, the place that could not be mended, and how far to follow it
	rayShare float64

	duals, column []float64
	nonzero       []int32
	candidates    []*Var
	journal       journal
}

// AddColumn adds a variable between 0 and 1. It keeps the entries.
func (p *Program) AddColumn(cost float64, entries []Entry) *Var {
	v := &Var{High: 1, cost: cost, place: outside, entries: entries}
	p.vars = append(p.vars, v)
	return v
}

// A Term is a row's coefficient on a column.
type Term struct {
	Var    *Var
	Factor float32
}

// AddRow keeps a sum of columns between two bounds, and returns the variable that holds the sum.
// Rows are numbered from 0 in the order of their adding.
func (p *Program) AddRow(terms []Term, low, high float64) *Var {
	row := len(p.rows)
	sum := &Var{Low: low, High: high, place: row, entries: []Entry{{int32(row), -1}}}
	line := make([]float64, row+1, row+32)
	line[row] = -1
	work := row + len(terms)
	for _, t := range terms {
		t.Var.entries = append(t.Var.entries, Entry{int32(row), t.Factor})
		sum.Value += float64(float64(t.Factor) * t.Var.Value)
		if t.Var.Basic() {
			addTimes(line, p.inverse[t.Var.place], float64(t.Factor))
			work += row
		}
	}
	for i := range p.inverse {
		p.inverse[i] = append(p.inverse[i], 0)
	}
	p.vars, p.rows, p.basis = append(p.vars, sum), append(p.rows, sum), append(p.basis, sum)
	p.inverse, p.weights = append(p.inverse, line), append(p.weights, squaredLength(line))
	p.column = append(p.column, 0)
	p.Work(work)
	return sum
}

// DropRows removes the rows that drop picks, which must be basic. The rest close up in order.
func (p *Program) DropRows(drop func(row int) bool) {
	renumbered, gone := make([]int32, len(p.rows)), make([]bool, len(p.rows))
	var kept []*Var
	for row, sum := range p.rows {
		if renumbered[row] = outside; drop(row) {
			gone[sum.place], sum.entries = true, nil
		} else {
			renumbered[row], kept = int32(len(kept)), append(kept, sum)
		}
	}
	if len(kept) == len(p.rows) {
		return
	}
	p.rows = kept
	p.vars = slices.DeleteFunc(p.vars, func(v *Var) bool { return v.Basic() && gone[v.place] })
	for _, v := range p.vars {
		entries := v.entries[:0]
		for _, e := range v.entries {
			if e.Row = renumbered[e.Row]; e.Row != outside {
				entries = append(entries, e)
			}
		}
		v.entries = entries
	}
	p.shrinkBasis(gone, renumbered)
}

func (p *Program) shrinkBasis(gone []bool, renumbered []int32) {
	place := 0
	for was, line := range p.inverse {
		if gone[was] {
			continue
		}
		for row, to := range renumbered {
			if to != outside {
				line[to] = line[row]
			}
		}
		p.inverse[place], p.weights[place], p.basis[place] = line[:len(p.rows)], p.weights[was], p.basis[was]
		p.basis[place].place = place
		place++
	}
	p.inverse, p.weights, p.basis = p.inverse[:place], p.weights[:place], p.basis[:place]
	p.Work(place*place + 8*len(p.vars))
}

// Duals gives each row's price after a solve. After an infeasible one, they are prices far enough
// along the proof of that to bound the cost above the cutoff. They last until the next call or solve.
func (p *Program) Duals() []float64 {
	p.duals = zeros(p.duals, len(p.rows))
	for place, v := range p.basis {
		if v.cost != 0 {
			addTimes(p.duals, p.inverse[place], v.cost)
		}
	}
	if p.rayShare != 0 {
		addTimes(p.duals, p.inverse[p.ray], p.rayShare)
	}
	p.Work(len(p.rows) * len(p.rows))
	return p.duals
}

func zeros(old []float64, n int) []float64 { return append(old[:0], make([]float64, n)...) }

func addTimes(to, from []float64, factor float64) {
	to = to[:len(from)]
	for i, x := range from {
		to[i] += float64(factor * x)
	}
}

func squaredLength(line []float64) (sum float64) {
	for _, x := range line {
		sum += float64(x * x)
	}
	return sum
}

func dot(line []float64, entries []Entry) (sum float64) {
	for _, e := range entries {
		sum += float64(line[e.Row] * float64(e.Factor))
	}
	return sum
}
