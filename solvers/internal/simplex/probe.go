package simplex

// A journal holds what a probe changed, so that it can be put back.
type journal struct {
	open    bool
	kept    []bool // by place: its line of the inverse is in lines
	places  []int
	lines   []float64
	weights []float64
	vars    []state
}

type state struct {
	value, reduced float64
	place          int
}

// Probe tells how high the cost gets within a few pivots if a basic variable of a solved program is
// held between other bounds. It leaves the program as it was.
func (p *Program) Probe(v *Var, low, high, cutoff float64, pivots int) float64 {
	j := &p.journal
	j.open, j.places, j.lines, j.vars = true, j.places[:0], j.lines[:0], j.vars[:0]
	j.kept, j.weights = append(j.kept[:0], make([]bool, len(p.rows))...), append(j.weights[:0], p.weights...)
	for _, v := range p.vars {
		j.vars = append(j.vars, state{v.Value, v.reduced, v.place})
	}
	objective, age := p.Objective, p.pivots

	v.Low, v.High, low, high = low, high, v.Low, v.High
	p.iterate(cutoff, pivots)
	reached := p.Objective
	v.Low, v.High = low, high

	for i, place := range j.places {
		copy(p.inverse[place], j.lines[i*len(p.rows):])
	}
	for i, v := range p.vars {
		if v.Value, v.reduced, v.place = j.vars[i].value, j.vars[i].reduced, j.vars[i].place; v.Basic() {
			p.basis[v.place] = v
		}
	}
	copy(p.weights, j.weights)
	p.Objective, p.pivots, p.rayShare, j.open = objective, age, 0, false
	p.Work(len(j.lines)/2 + 6*len(p.vars))
	return reached
}

// keep saves a line of the inverse before a probe first changes it.
func (j *journal) keep(p *Program, place int) {
	if j.open && !j.kept[place] {
		j.kept[place] = true
		j.places, j.lines = append(j.places, place), append(j.lines, p.inverse[place]...)
	}
}
