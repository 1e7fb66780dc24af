package monopoly

// An Arrival is one way for a roll to end on a square.
type Arrival struct {
	Cause Cause
	Draw  Draw    // the last card that moved the token, when the cause is a card
	Share float64 // of all rolls
}

// Arrivals divides a square's share by cause, and that of a card by the square where it was drawn.
func (e *Exact) Arrivals(q Square) []Arrival {
	var list []Arrival
	add := func(cause Cause, draw Draw, share float64) {
		for i, a := range list {
			if a.Cause == cause && a.Draw == draw {
				list[i].Share += share
				return
			}
		}
		if share > 0 {
			list = append(list, Arrival{cause, draw, share})
		}
	}
	e.eachThrow(func(_, to state, cause Cause, share float64) {
		if to.square() == q && !q.hasCards() {
			add(cause, Draw{}, share)
		}
	})
	for stop, s := range stopStates {
		for h, share := range e.dealt[stop] {
			if to, draws := e.rules.deal(s, hand(h), nil); to.square() == q {
				cause, draw := lastMove(ByDice, draws)
				add(cause, draw, share)
			}
		}
	}
	return list
}

// Approach gives the share of all rolls that begin on each square and whose dice lead to q, whatever
// happens to the token there.
func (e *Exact) Approach(q Square) (from [Squares]float64) {
	e.eachThrow(func(s, to state, cause Cause, share float64) {
		if cause == ByDice && to.square() == q || cause == ByGoToJail && q == GoToJail {
			from[s.square()] += share
		}
	})
	return from
}

// eachThrow visits every throw from every state, with its share of all rolls.
func (e *Exact) eachThrow(visit func(from, to state, cause Cause, share float64)) {
	ways, _ := e.rules.ways()
	for s := range state(states) {
		for _, w := range ways {
			to, cause := e.rules.walk(s, w.throw)
			visit(s, to, cause, e.share[s]*w.chance)
		}
	}
}

// lastMove gives the last card that moved the token, or else the cause that held before any card.
func lastMove(cause Cause, draws []Draw) (Cause, Draw) {
	var last Draw
	for _, d := range draws {
		if d.Card != Stay {
			cause, last = d.cause(), d
		}
	}
	return cause, last
}
