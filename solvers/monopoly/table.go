package monopoly

// A table has the end of every roll worked out: a row of states for each throw and hand. Finding the
// row does not depend on the state, so a roll waits on one load from the last, and takes no branch.
// Sizes are powers of two, so that masks stand in for bounds checks.
type table struct {
	ends     [tableSize]state
	throwRow [pairsSize]uint32 // by pair of dice
	handRow  [cuts]uint32
	isStop   [256]bool
	tally    [256]uint32 // rolls by the state they ended in, since the last fold
	rules    rules
	decks    decks
}

const (
	rowSize   = 128
	tableSize = 1 << 18 // 60 throws × 30 hands × rowSize
	pairsSize = 1 << 14 // 100²
)

func newTable(r rules, d decks) *table {
	t := &table{rules: r, decks: d}
	var dealt [hands][states]state
	var room [2]Draw
	for s := range state(states) {
		t.isStop[s] = s.square().hasCards()
		for h := range dealt {
			dealt[h][s], _ = r.deal(s, hand(h), room[:0])
		}
	}
	ways, which := r.ways()
	for i, w := range ways {
		for s := range states {
			landed, _ := r.walk(state(s), w.throw)
			for h := range dealt {
				t.ends[(i*hands+h)*rowSize+s] = dealt[h][landed]
			}
		}
	}
	for pair, i := range which {
		t.throwRow[pair] = uint32(int(i) * hands * rowSize)
	}
	for top := range t.handRow {
		t.handRow[top] = uint32(d.at(cut(top))) * rowSize
	}
	return t
}

// play makes n rolls, fewer than 2^32, exactly as n calls of [Game.Roll] would.
func (t *table) play(p *position, n int) {
	if t.rules.cycle {
		t.playInTurn(p, n)
	} else {
		t.playAtRandom(p, n)
	}
	for s := range state(states) {
		p.count(s, int(t.tally[s]))
		t.tally[s] = 0
	}
}

func (t *table) playAtRandom(p *position, n int) {
	g, s, pairs := p.generator, p.state, t.rules.faces*t.rules.faces
	for range n {
		var x uint32
		g, x = g.next()
		s = t.ends[(t.throwRow[below(x, pairs)&(pairsSize-1)]+t.handRow[cut(x)]+uint32(s))&(tableSize-1)]
		t.tally[s]++
	}
	p.generator, p.state = g, s
}

// playInTurn reads the rows of the hand in which both cards say to stay, and deals at the stops.
func (t *table) playInTurn(p *position, n int) {
	g, s, pairs := p.generator, p.state, t.rules.faces*t.rules.faces
	for range n {
		var x uint32
		g, x = g.next()
		s = t.ends[(t.throwRow[below(x, pairs)&(pairsSize-1)]+uint32(s))&(tableSize-1)]
		if t.isStop[s] {
			s, p.top = t.rules.dealInTurn(s, &t.decks, p.top)
		}
		t.tally[s]++
	}
	p.generator, p.state = g, s
}
