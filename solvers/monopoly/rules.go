package monopoly

// rules are the switches that decide where a roll ends.
type rules struct {
	faces        int
	countDoubles bool // a third double in a row sends to jail
	jailResets   bool // any jailing forgets the doubles so far
	longJail     bool
	cycle        bool // the decks are shuffled once and dealt in turn
}

// A state is all that the next roll depends on, besides the decks. Below jailed it is the square
// plus 40 for each double in a row.
type state uint8

const (
	jailed     state = 3 * Squares // plus the doubles in a row that the token came in with
	triedOnce        = jailed + 3
	triedTwice       = jailed + 4
	states           = int(triedTwice) + 1
)

func free(q Square, doubles int) state { return state(int(q) + Squares*doubles) }

func (s state) inJail() bool { return s >= jailed }

func (s state) square() Square {
	if s.inJail() {
		return Jail
	}
	return Square(s % Squares)
}

func (s state) doubles() int {
	switch {
	case s >= triedOnce:
		return 0
	case s.inJail():
		return int(s - jailed)
	}
	return int(s / Squares)
}

// A Cause is why a roll ended where it did.
type Cause uint8

// The causes.
const (
	ByDice Cause = iota
	ByChance
	ByChest
	ByGoToJail
	ByThirdDouble
	ByWaiting // in jail, having failed to throw a double
)

// A throw is what matters of two dice. Whole laps make no difference, so there are at most 60.
type throw struct {
	steps  int // modulo the board
	double bool
}

func throwOf(first, second int) throw { return throw{(first + second) % Squares, first == second} }

// needsDouble reports whether only a double would move the token.
func (r rules) needsDouble(s state) bool { return r.longJail && s.inJail() && s != triedTwice }

// walk plays a throw up to the point where a card would be drawn.
func (r rules) walk(s state, t throw) (state, Cause) {
	doubles := s.doubles()
	if r.needsDouble(s) {
		if !t.double {
			return max(s+1, triedOnce), ByWaiting
		}
		doubles = 0
	}
	if doubles++; !t.double || !r.countDoubles {
		doubles = 0
	}
	to := (s.square() + Square(t.steps)) % Squares
	switch {
	case doubles == 3:
		return jailed, ByThirdDouble
	case to == GoToJail:
		return r.lockUp(doubles), ByGoToJail
	}
	return free(to, doubles), ByDice
}

func (r rules) lockUp(doubles int) state {
	if r.jailResets {
		return jailed
	}
	return jailed + state(doubles)
}

// A Draw is a card taken on a square, and where it led.
type Draw struct {
	At, To Square
	Card   Card
}

func (d Draw) cause() Cause {
	if d.At.Group() == Chance {
		return ByChance
	}
	return ByChest
}

// deal draws and obeys the cards due where the dice left the token: none, one, or two when going
// back three reaches Community Chest. It appends them to draws.
func (r rules) deal(s state, h hand, draws []Draw) (state, []Draw) {
	for at := s.square(); at.hasCards(); at = s.square() {
		card := h.card(at)
		to := card.leads(at)
		draws = append(draws, Draw{at, to, card})
		switch card {
		case Stay:
			return s, draws
		case ToJail:
			return r.lockUp(s.doubles()), draws
		}
		s = free(to, s.doubles())
	}
	return s, draws
}

// dealInTurn is deal from decks that are cut at top. It also gives the cut for the next roll.
func (r rules) dealInTurn(s state, d *decks, top cut) (state, cut) {
	var room [2]Draw
	s, draws := r.deal(s, d.at(top), room[:0])
	for _, draw := range draws {
		top = top.past(draw.At)
	}
	return s, top
}

// A way is a throw, and the chance of it.
type way struct {
	throw
	chance float64
}

// ways lists the different throws. which gives the place in that list of each pair of dice.
func (r rules) ways() (ways []way, which []uint8) {
	var place [2 * Squares]uint8 // from 1
	which = make([]uint8, r.faces*r.faces)
	for pair := range which {
		t := throwOf(r.dice(pair))
		key := t.steps
		if t.double {
			key += Squares
		}
		if place[key] == 0 {
			ways = append(ways, way{throw: t})
			place[key] = uint8(len(ways))
		}
		which[pair] = place[key] - 1
		ways[which[pair]].chance++
	}
	for i := range ways {
		ways[i].chance /= float64(len(which))
	}
	return ways, which
}

// dice reads a number below faces² as two dice.
func (r rules) dice(pair int) (first, second int) { return pair/r.faces + 1, pair%r.faces + 1 }
