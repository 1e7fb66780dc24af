package monopoly

// A table has the end of every roll worked out: a row of states for each throw and hand. Finding the
// row does not depend on the state, so a roll waits on one load from the last, and takes no branch.
// Sizes are powers of two, so that masks stand in for bounds checks.
type table struct {
	ends     [tableSize]state
	throwRow [pairsSize]uint32 // by pair of dice
	handRow  [cuts]uint32
	inTurn   [cuts][rowSize]turn // for decks that are dealt in turn
	tally    [256]uint32         // rolls by the state they ended in, since the last fold
	rules    rules
	decks    decks
}

// A turn is a state and a cut of the decks, once any cards that were due are dealt.
type turn struct {
	to  state
	top cut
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
	if r.cycle {
		t.dealEveryCut()
	}
	return t
}

func (t *table) dealEveryCut() {
	for top := range t.inTurn {
		row := &t.inTurn[top]
		for s := range row {
			row[s] = turn{state(s), cut(top)}
		}
		for _, s := range stopStates {
			row[s].to, row[s].top = t.rules.dealInTurn(s, &t.decks, cut(top))
		}
	}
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

// playAtRandom makes four rolls a turn, because in WebAssembly each jump goes through a jump table.
func (t *table) playAtRandom(p *position, n int) {
	g, s, pairs := p.generator, p.state, t.rules.faces*t.rules.faces
	var x uint32
	for ; n >= 4; n -= 4 {
		g, x = g.next()
		s = t.roll(s, x, pairs)
		g, x = g.next()
		s = t.roll(s, x, pairs)
		g, x = g.next()
		s = t.roll(s, x, pairs)
		g, x = g.next()
		s = t.roll(s, x, pairs)
	}
	for range n {
		g, x = g.next()
		s = t.roll(s, x, pairs)
	}
	p.generator, p.state = g, s
}

func (t *table) roll(s state, x uint32, pairs int) state {
	s = t.ends[(int(t.throwRow[below(x, pairs)&(pairsSize-1)])+int(t.handRow[cut(x)])+int(s))&(tableSize-1)]
	t.tally[s]++
	return s
}

// playInTurn reads the rows of the hand in which both cards say to stay, and then deals.
func (t *table) playInTurn(p *position, n int) {
	g, s, top, pairs := p.generator, p.state, p.top, t.rules.faces*t.rules.faces
	for range n {
		var x uint32
		g, x = g.next()
		s = t.ends[(int(t.throwRow[below(x, pairs)&(pairsSize-1)])+int(s))&(tableSize-1)]
		dealt := t.inTurn[top][s%rowSize]
		s, top = dealt.to, dealt.top
		t.tally[s]++
	}
	p.generator, p.state, p.top = g, s, top
}
