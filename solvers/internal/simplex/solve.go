package simplex

import "math"

// An Outcome is how a solve ended.
type Outcome uint8

// The outcomes.
const (
	Optimal Outcome = iota
	CutOff          // the cost must pass the cutoff, or nothing is feasible
	Stopped         // by Work
	unfinished
)

const (
	slack         = 1e-6  // how far past a bound still counts as on it
	smallestPivot = 1e-7  // anything less is taken for rounding error
	negligible    = 1e-11 // what is dropped from the inverse, to keep it sparse
	rebuildEvery  = 1500  // pivots, before rounding errors can pile up
)

// Solve pivots until the program is solved or its cost is known to pass the cutoff.
func (p *Program) Solve(cutoff float64) Outcome {
	for {
		if p.pivots >= rebuildEvery {
			p.rebuild()
		}
		p.refresh()
		if outcome := p.iterate(cutoff, rebuildEvery); outcome != unfinished {
			return outcome
		}
	}
}

// refresh works out the reduced costs and the values from the basis and the bounds.
func (p *Program) refresh() {
	p.rayShare = 0
	duals := p.Duals()
	p.column = zeros(p.column, len(p.rows))
	p.Objective = 0
	for _, v := range p.vars {
		if v.reduced = 0; v.Basic() {
			continue
		}
		if v.Low != v.High {
			v.reduced = v.cost - dot(duals, v.entries)
		}
		if v.reduced < -1e-9 || v.reduced < 1e-9 && v.Value >= v.High {
			v.Value = v.High
		} else {
			v.Value = v.Low
		}
		if v.Value != 0 {
			p.Objective += float64(v.cost * v.Value)
			for _, e := range v.entries {
				p.column[e.Row] -= float64(float64(e.Factor) * v.Value)
			}
		}
	}
	for place, v := range p.basis {
		value, line := 0.0, p.inverse[place][:len(p.column)]
		for row, x := range p.column {
			value += float64(line[row] * x)
		}
		v.Value = value
		p.Objective += float64(v.cost * value)
	}
	p.Work(len(p.rows)*len(p.rows) + 8*len(p.vars))
}

func (p *Program) iterate(cutoff float64, pivots int) Outcome {
	for range pivots {
		if p.Objective > cutoff {
			return CutOff
		}
		leaving, excess := p.worstBasic()
		if leaving == nil {
			return Optimal
		}
		if !p.Work(p.priceRow(leaving.place, excess) + 2*len(p.rows)) {
			return Stopped
		}
		if !p.exchange(leaving, excess, cutoff) {
			return CutOff
		}
	}
	return unfinished
}

// worstBasic picks, by steepest edge, a basic variable that is out of bounds, and gives by how much:
// above its upper bound if positive.
func (p *Program) worstBasic() (worst *Var, excess float64) {
	steepest := 0.0
	for place, v := range p.basis {
		over := v.Value - v.High
		if over <= slack {
			if over = v.Value - v.Low; over >= -slack {
				continue
			}
		}
		if slope := over * over / math.Abs(p.weights[place]); slope > steepest {
			worst, excess, steepest = v, over, slope
		}
	}
	return worst, excess
}

// priceRow fills in the pivot row, and lists the variables whose moving would lessen the excess.
func (p *Program) priceRow(place int, excess float64) (work int) {
	line, candidates := p.inverse[place], p.candidates[:0]
	for _, v := range p.vars {
		if v.Basic() || v.Low == v.High {
			v.alpha = 0
			continue
		}
		alpha := dot(line, v.entries)
		v.alpha = alpha
		work += len(v.entries)
		if (alpha > smallestPivot || alpha < -smallestPivot) && (alpha > 0) == (excess > 0) == (v.Value == v.Low) {
			candidates = append(candidates, v)
		}
	}
	p.candidates = candidates
	return 2*work + 4*len(p.vars)
}

// exchange takes the leaving variable to its bound. Candidates too short to get it there are flipped to
// their other bound, cheapest first, and the next one enters. It returns false if all together fall short.
func (p *Program) exchange(leaving *Var, excess, cutoff float64) bool {
	left, ratio := math.Abs(excess), 0.0
	for passed := range p.candidates {
		v := cheapestFirst(p.candidates[passed:])
		ratio = math.Abs(v.reduced / v.alpha)
		if reach := float64(math.Abs(v.alpha) * (v.High - v.Low)); left-reach > slack {
			left -= reach
			continue
		}
		for _, short := range p.candidates[:passed] {
			if short.Value == short.Low {
				p.move(short, short.High)
			} else {
				p.move(short, short.Low)
			}
		}
		p.Work(2 * (passed + 1) * len(p.candidates))
		p.enter(v, leaving, excess > 0)
		return true
	}
	p.ray, p.rayShare = leaving.place, math.Copysign(ratio+(cutoff+1-p.Objective)/left, excess)
	p.Objective = cutoff + 1
	return false
}

// cheapestFirst swaps to the front the least ratio, or among near ties the largest pivot.
func cheapestFirst(candidates []*Var) *Var {
	best, least := 0, math.Inf(1)
	for i, v := range candidates {
		if ratio := (math.Abs(v.reduced) + 1e-10) / math.Abs(v.alpha); ratio < least {
			best, least = i, ratio
		}
	}
	candidates[0], candidates[best] = candidates[best], candidates[0]
	return candidates[0]
}

// move gives a variable outside the basis another value, and leaves its solved column in p.column.
func (p *Program) move(v *Var, to float64) {
	change := to - v.Value
	p.solveColumn(v)
	for place, x := range p.column {
		if x != 0 {
			p.basis[place].Value -= float64(x * change)
		}
	}
	v.Value = to
	p.Objective += float64(v.reduced * change)
}

func (p *Program) solveColumn(v *Var) {
	column := p.column[:len(p.inverse)]
	for place, line := range p.inverse {
		column[place] = dot(line, v.entries)
	}
	p.Work(len(column) * (2 + 2*len(v.entries)))
}

func (p *Program) enter(entering, leaving *Var, atHigh bool) {
	bound := leaving.Low
	if atHigh {
		bound = leaving.High
	}
	p.move(entering, entering.Value+(leaving.Value-bound)/entering.alpha)
	step := entering.reduced / entering.alpha
	for _, v := range p.vars {
		if v.alpha != 0 {
			v.reduced -= float64(step * v.alpha)
		}
	}
	entering.reduced, leaving.reduced, leaving.Value = 0, -step, bound
	p.pivot(entering, leaving.place)
}

// pivot puts a variable, whose solved column is in p.column, at a place in the basis.
func (p *Program) pivot(v *Var, place int) {
	p.journal.keep(p, place)
	pivotLine, nonzero, scale := p.inverse[place], p.nonzero[:0], 1/p.column[place]
	for row, x := range pivotLine {
		if x > negligible || x < -negligible {
			pivotLine[row], nonzero = x*scale, append(nonzero, int32(row))
		} else {
			pivotLine[row] = 0
		}
	}
	weight, work := squaredLength(pivotLine), 3*len(pivotLine)
	for other, factor := range p.column {
		if other == place || -negligible < factor && factor < negligible {
			continue
		}
		p.journal.keep(p, other)
		line, overlap := p.inverse[other][:len(pivotLine)], 0.0
		for _, row := range nonzero {
			x, y := pivotLine[row], line[row]
			overlap += float64(x * y)
			line[row] = y - float64(factor*x)
		}
		p.weights[other] = max(1e-4, p.weights[other]+float64(factor*(float64(factor*weight)-float64(2*overlap))))
		work += 2 * len(nonzero)
	}
	p.nonzero, p.weights[place] = nonzero, weight
	p.basis[place].place, v.place, p.basis[place] = outside, place, v
	p.pivots++
	p.Work(work)
}

// rebuild inverts the basis afresh, by pivoting its columns into the basis of all the rows' sums.
func (p *Program) rebuild() {
	var columns []*Var
	stays := make([]bool, len(p.rows))
	for _, v := range p.basis {
		if row := v.entries[0].Row; p.rows[row] == v {
			stays[row] = true
		} else {
			columns, v.place = append(columns, v), outside
		}
	}
	for row, sum := range p.rows {
		clear(p.inverse[row])
		p.inverse[row][row], p.weights[row], p.basis[row], sum.place = -1, 1, sum, row
	}
	p.column = zeros(p.column, len(p.rows))
	for _, v := range columns {
		if !p.Work(0) {
			break // what is built so far is a basis too
		}
		p.solveColumn(v)
		best, largest := outside, smallestPivot
		for place, x := range p.column {
			if !stays[place] && math.Abs(x) > largest {
				best, largest = place, math.Abs(x)
			}
		}
		if best != outside { // else the basis had become singular, and a row's sum keeps the place
			p.pivot(v, best)
			stays[best] = true
		}
	}
	p.pivots = 0
}
