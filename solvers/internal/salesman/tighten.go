package salesman

import "dogleg/solvers/internal/simplex"

// tighten adds cuts and columns to a branch's program while they help, and raises the branch's bound.
// It returns the last solution, or nil if the branch is closed or the program could not be solved.
func (p *prover) tighten(b *branch) []use {
	const patience, progress = 3, 0.02
	reached, stalls := 0.0, 0
	for round := 0; b.bound < p.length; round++ {
		outcome := p.program.Solve(p.cutoff(b))
		if outcome == simplex.Stopped || !p.work(0) {
			return nil
		}
		var uses []use
		var cuts []*cut
		if outcome == simplex.Optimal {
			if stalls++; p.program.Objective > reached+progress {
				stalls = 0
			}
			reached, uses = p.program.Objective, p.support()
			if whole := len(uses) == p.n; whole || stalls < patience && len(p.cuts)+p.n < mostRows {
				if cuts = p.violatedCuts(uses); whole && len(cuts) == 0 {
					p.offer(p.greedyTrip(uses))
				}
			}
		}
		priced := false
		if len(cuts) == 0 || round%4 == 0 {
			priced = p.price(b)
		}
		if len(cuts) == 0 && !priced {
			return uses
		}
		p.pool = append(p.pool, p.dropIdleCuts(6)...)
		for _, c := range cuts {
			p.row(c)
		}
	}
	return nil
}

// price certifies the program's bound, and reports whether it had to add columns.
func (p *prover) price(b *branch) bool {
	bound := p.certify(b.live)
	b.bound = max(b.bound, b.roundUp(bound))
	if p.raiseBound(p.leastBound()); b.bound >= p.length {
		return false
	}
	p.eliminate(b, bound)
	return p.addColumns(b.live)
}

// violatedCuts finds cuts that the solution breaks, trying the cheap ways first.
func (p *prover) violatedCuts(uses []use) []*cut {
	if cuts := p.islands(uses); len(cuts) > 0 {
		return cuts
	}
	cuts := p.fromPool(uses)
	if len(cuts) == 0 {
		cuts = append(p.narrowPasses(uses), p.blossoms(uses, newGroups(p.n))...)
	}
	if len(cuts) == 0 {
		cuts = p.combs(uses)
	}
	return cuts
}

func (p *prover) fromPool(uses []use) (cuts []*cut) {
	const mostPooled, mostTaken = 400, 30
	kept := p.pool[:0]
	for _, c := range p.pool[max(0, len(p.pool)-mostPooled):] {
		if c.sum != nil {
			continue
		}
		if len(cuts) < mostTaken && c.excess(uses) > 0.05 {
			cuts = append(cuts, c)
		} else {
			kept = append(kept, c)
		}
		p.work(3 * len(uses))
	}
	p.pool = kept
	return cuts
}

// excess is how far a solution breaks the cut.
func (c *cut) excess(uses []use) float64 {
	sum := -float64(c.most)
	for _, u := range uses {
		if factor := c.factor(u.edge); factor != 0 {
			sum += float64(float64(factor) * u.share)
		}
	}
	return sum
}
