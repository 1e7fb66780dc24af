package monopoly

import (
	"math"

	"dogleg/solvers/puzzle"
)

// Exact holds the long-run odds of the Markov chain. With decks that are dealt in turn, they are the
// odds of the one shuffle that the seed gives.
type Exact struct {
	Odds
	rules rules
	share [states]float64       // of rolls that end in each state
	dealt [stops][hands]float64 // of rolls that come to each stop and meet each hand
}

// A stop is a state in which a card is due: six squares, each with 0, 1 or 2 doubles in a row.
const stops = 6 * 3

var stopStates = func() (list []state) {
	for s := range jailed {
		if s.square().hasCards() {
			list = append(list, s)
		}
	}
	return list
}()

// A chain is the game seen from one stop to the next. The decks lie still in between, so that part
// is solved once, and only the stops are multiplied by the 256 ways that decks dealt in turn can lie.
//
// Products are wrapped in float64() throughout, so that no machine fuses them and rounds differently.
type chain struct {
	rules  rules
	decks  *decks
	visits [states][states]float64 // from a state, the rolls expected to end in each before the next stop
	ahead  [states][stops]float64  // from a state, the chance that each stop is the next
}

// solveExactly gives nil when it is stopped.
func solveExactly(run *puzzle.Run, r rules, d *decks) *Exact {
	c, exact := &chain{rules: r, decks: d}, &Exact{rules: r}
	if !c.solveBetweenStops(run) || !c.settle(run, &exact.dealt) {
		return nil
	}
	for stop, s := range stopStates {
		for h, flow := range exact.dealt[stop] {
			from, _ := r.deal(s, hand(h), nil)
			for to, visits := range &c.visits[from] {
				exact.share[to] += float64(flow * visits)
			}
		}
	}
	total := 0.0
	for _, share := range &exact.share {
		total += share
	}
	for stop := range exact.dealt {
		for h := range hands {
			exact.dealt[stop][h] /= total
		}
	}
	for s := range state(states) {
		exact.share[s] /= total
		exact.Share[s.square()] += exact.share[s]
		if s.inJail() {
			exact.InJail += exact.share[s]
		}
	}
	return exact
}

// solveBetweenStops fills in visits, which is the inverse of I − Q for the rolls Q that draw no
// card, and then ahead.
func (c *chain) solveBetweenStops(run *puzzle.Run) bool {
	ways, _ := c.rules.ways()
	var into [states][states]float64
	for s := range state(states) {
		c.visits[s][s] = 1
		for _, w := range ways {
			if to, _ := c.rules.walk(s, w.throw); to.square().hasCards() {
				into[s][to] += w.chance
			} else {
				c.visits[s][to] -= w.chance
			}
		}
	}
	if !invert(run, &c.visits) {
		return false
	}
	for s := range states {
		for stop, to := range stopStates {
			for via, visits := range &c.visits[s] {
				c.ahead[s][stop] += float64(visits * into[via][to])
			}
		}
		if !run.Work(stops * states / 4) {
			return false
		}
	}
	return true
}

// invert is Gauss–Jordan elimination in place. A stop can be reached from every state, which keeps
// all the pivots positive, so no rows are swapped.
func invert(run *puzzle.Run, m *[states][states]float64) bool {
	for k := range m {
		pivot := &m[k]
		scale := 1 / pivot[k]
		pivot[k] = 1
		for j := range pivot {
			pivot[j] *= scale
		}
		for i := range m {
			row, factor := &m[i], m[i][k]
			if i == k || factor == 0 {
				continue
			}
			row[k] = 0
			for j := range row {
				row[j] -= float64(factor * pivot[j])
			}
		}
		if !run.Work(states * states / 4) {
			return false
		}
	}
	return true
}

// A deal is one thing that can happen at a stop.
type deal struct {
	hand   hand
	chance float64
	to     state
	top    cut
}

// deals lists what can happen at each stop, for each way that the decks can lie.
func (c *chain) deals() [][stops][]deal {
	if c.rules.cycle {
		all := make([][stops][]deal, cuts)
		for top := range all {
			for stop, s := range stopStates {
				to, next := c.rules.dealInTurn(s, c.decks, cut(top))
				all[top][stop] = []deal{{c.decks.at(cut(top)), 1, to, next}}
			}
		}
		return all
	}
	var chances [hands]float64
	for top := range cuts {
		chances[c.decks.at(cut(top))] += 1.0 / cuts
	}
	all := make([][stops][]deal, 1)
	for stop, s := range stopStates {
		for h, chance := range chances {
			to, _ := c.rules.deal(s, hand(h), nil)
			all[0][stop] = append(all[0][stop], deal{hand(h), chance, to, 0})
		}
	}
	return all
}

// settle pushes a flow from stop to stop until it no longer changes, and leaves in dealt how it
// divides, up to a factor.
func (c *chain) settle(run *puzzle.Run, dealt *[stops][hands]float64) bool {
	const still = 1e-13 // some hundred times what rounding moves
	deals := c.deals()
	flow, before := make([][stops]float64, len(deals)), make([][stops]float64, len(deals))
	flow[0][0] = 1
	for change := 1.0; change > still; {
		copy(before, flow)
		*dealt = [stops][hands]float64{}
		if !run.Work(c.sweep(deals, flow, dealt)) {
			return false
		}
		change = blend(flow, before)
	}
	return true
}

// blend averages a flow with the one before, so that it cannot oscillate, and gives how far apart
// they were. It first scales the flow back to a total of 1: rounding leaks a little at every stop,
// which would pass for a change without end.
func blend(flow, before [][stops]float64) (change float64) {
	total := 0.0
	for top := range flow {
		row := 0.0
		for _, part := range &flow[top] {
			row += part
		}
		total += row
	}
	for top := range flow {
		for stop, was := range &before[top] {
			now := flow[top][stop] / total
			change += math.Abs(now - was)
			flow[top][stop] = (now + was) / 2
		}
	}
	return change
}

// sweep passes on all the flow at each cut in turn, so one sweep carries it to the bottom of a deck.
// It gives the work done.
func (c *chain) sweep(deals [][stops][]deal, flow [][stops]float64, dealt *[stops][hands]float64) (work int) {
	for top := range flow {
		here := flow[top]
		flow[top] = [stops]float64{}
		for stop := range here {
			for _, d := range deals[top][stop] {
				part, onward := float64(here[stop]*d.chance), &flow[d.top]
				dealt[stop][d.hand] += part
				for next, chance := range &c.ahead[d.to] {
					onward[next] += float64(part * chance)
				}
				work += stops / 4
			}
		}
	}
	return work
}
