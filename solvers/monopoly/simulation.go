package monopoly

import (
	"math/bits"
	"sort"

	"dogleg/solvers/puzzle"
)

// A position is a game between two rolls: enough to carry on from.
type position struct {
	generator generator
	state     state
	top       cut // of decks that are dealt in turn
	rolls     int
	ended     [Squares]int // rolls by the square they ended on
	inJail    int
}

func (p *position) count(s state, rolls int) {
	p.rolls += rolls
	p.ended[s.square()] += rolls
	if s.inJail() {
		p.inJail += rolls
	}
}

// A Simulation is one token's long game. It keeps a position now and then, and replays the rest on
// demand, so it is not safe for concurrent use.
type Simulation struct {
	table *table
	kept  []*position // in order of rolls, from none to the last
}

const (
	// keepEvery bounds a replay to a few milliseconds, and 10^10 rolls to 20,000 positions.
	keepEvery = 1 << 19
	// burst is the most rolls between two chances to pause.
	burst = 1 << 16
	// reportEvery is the rolls between two reports of a long simulation, about a tenth of a second.
	reportEvery = 1 << 25
)

// setUp seeds the generator and, if they are to be dealt in turn, shuffles the decks.
func setUp(r rules, seed uint64) (generator, decks) {
	g, d := newGenerator(seed), newDecks
	if r.cycle {
		g.shuffle(&d.chance)
		g.shuffle(&d.chest)
	}
	return g, d
}

// batchSize is the length of the batches that measure the spread of a run: a power of two, near the
// square root for a short run, and giving 64 to 127 batches for a long one. It never falls as the
// run grows, so every batch of every shorter run ends on a kept position.
func batchSize(rolls int) int {
	octave := max(0, bits.Len(uint(rolls))-1)
	return 1 << max((octave+1)/2, octave-6)
}

// simulate plays from GO until the rolls are made or it is stopped, and reports now and then.
func (t *table) simulate(run *puzzle.Run, g generator, rolls int, report func(*Simulation)) *Simulation {
	now, kept := position{generator: g}, []*position{{generator: g}}
	for going := true; going && now.rolls < rolls; {
		end := min(rolls, now.rolls+min(batchSize(now.rolls), keepEvery))
		for going && now.rolls < end {
			n := min(burst, end-now.rolls)
			t.play(&now, n)
			run.Progress = float64(now.rolls) / float64(rolls)
			going = run.Work(n/3 + states)
		}
		keep := now
		kept = append(kept, &keep)
		if going && now.rolls < rolls && (now.rolls == 2*keepEvery || now.rolls%reportEvery == 0) {
			report(&Simulation{t, kept})
		}
	}
	return &Simulation{t, kept}
}

// Rolls is the number of rolls made.
func (s *Simulation) Rolls() int { return s.kept[len(s.kept)-1].rolls }

// before is the last position kept within that many rolls.
func (s *Simulation) before(rolls int) *position {
	return s.kept[sort.Search(len(s.kept), func(i int) bool { return s.kept[i].rolls > rolls })-1]
}

// After gives the game as it stood after some rolls, from none to [Simulation.Rolls].
// It replays at most 2^19 rolls.
func (s *Simulation) After(rolls int) Game {
	rolls = max(0, min(rolls, s.Rolls()))
	g := Game{s, *s.before(rolls)}
	if g.now.rolls < rolls {
		s.table.play(&g.now, rolls-g.now.rolls)
	}
	return g
}

// A Game is a simulation at one moment. A copy goes on by itself.
type Game struct {
	of  *Simulation
	now position
}

// A Roll is one throw of the dice and all that came of it.
type Roll struct {
	Dice     [2]int
	From, To Square
	Draws    []Draw
	Cause    Cause
	Doubles  int  // in a row, this one included; 0 if they are not counted
	WasHeld  bool // it began in jail, where only a double would free the token
	// WasJailed and Jailed tell the jailed from the visiting, before and after.
	WasJailed, Jailed bool
}

// Roll plays the next roll, and reports false at the end of the simulation.
//
// Each roll takes one word from the generator. Its high bits give the dice; its low eight cut the
// decks, unless they are dealt in turn.
func (g *Game) Roll() (Roll, bool) {
	p, r := &g.now, g.of.table.rules
	if p.rolls == g.of.Rolls() {
		return Roll{}, false
	}
	var x uint32
	p.generator, x = p.generator.next()
	first, second := r.dice(below(x, r.faces*r.faces))
	roll := Roll{Dice: [2]int{first, second}, From: p.state.square(), WasJailed: p.state.inJail(), WasHeld: r.needsDouble(p.state)}

	landed, cause := r.walk(p.state, throwOf(first, second))
	switch {
	case first != second || !r.countDoubles:
	case roll.WasHeld:
		roll.Doubles = 1
	default:
		roll.Doubles = p.state.doubles() + 1
	}
	top := cut(x)
	if r.cycle {
		top = p.top
		_, p.top = r.dealInTurn(landed, &g.of.table.decks, top)
	}
	p.state, roll.Draws = r.deal(landed, g.of.table.decks.at(top), nil)
	p.count(p.state, 1)
	roll.Cause, _ = lastMove(cause, roll.Draws)
	roll.To, roll.Jailed = p.state.square(), p.state.inJail()
	return roll, true
}

// Odds gives the shares of the rolls so far. Before the first they are all 0.
func (g *Game) Odds() (odds Odds) {
	rolls := float64(max(1, g.now.rolls))
	for q, n := range g.now.ended {
		odds.Share[q] = float64(n) / rolls
	}
	odds.InJail = float64(g.now.inJail) / rolls
	return odds
}
