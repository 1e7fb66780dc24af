package monopoly

import (
	"slices"
	"strings"
)

// This file is the checker: the rules once more, written plainly from their description. It shares
// nothing with the solver, not even the board.

var naiveBoard = strings.Fields(`
	GO A1 CC1 A2 T1 R1 B1 CH1 B2 B3  JAIL C1 U1 C2 C3 R2 D1 CC2 D2 D3
	FP E1 CH2 E2 E3 R3 F1 F2 U2 F3   G2J G1 G2 CC3 G3 R4 CH3 H1 T2 H2`)

func naiveDecks() map[string][]string {
	return map[string][]string{
		"CH": strings.Split("GO,JAIL,C1,E3,H2,R1,next R,next R,next U,back,,,,,,", ","),
		"CC": strings.Split("GO,JAIL,,,,,,,,,,,,,,", ","),
	}
}

type naiveRules struct {
	faces               int
	doubles, jail, deck string
}

type token struct {
	square, doubles, tries int
	jailed                 bool
}

// roll moves a token by two dice, calling draw with "CH" or "CC" for each card that is due.
func (r naiveRules) roll(t token, first, second int, draw func(deck string) string) token {
	if t.jailed && r.jail == "long" && t.tries < 2 {
		if first != second {
			return token{square: 10, jailed: true, tries: t.tries + 1}
		}
		t.doubles = 0
	}
	t.jailed, t.tries = false, 0
	if first == second && r.doubles != "off" {
		t.doubles++
	} else {
		t.doubles = 0
	}
	if t.doubles == 3 {
		return token{square: 10, jailed: true}
	}
	t.square = (t.square + first + second) % 40
	return r.land(t, draw)
}

func (r naiveRules) land(t token, draw func(deck string) string) token {
	order := ""
	switch name := naiveBoard[t.square]; {
	case name == "G2J":
		order = "JAIL"
	case strings.HasPrefix(name, "CH"), strings.HasPrefix(name, "CC"):
		order = draw(name[:2])
	}
	switch order {
	case "":
	case "JAIL":
		t.square, t.jailed = 10, true
		if r.doubles == "reset" {
			t.doubles = 0
		}
	case "back":
		t.square -= 3
		return r.land(t, draw)
	case "next R", "next U":
		for naiveBoard[t.square][0] != order[5] {
			t.square = (t.square + 1) % 40
		}
	default:
		t.square = slices.Index(naiveBoard, order)
	}
	return t
}

// spread gives the chances of where one roll takes a token, over all dice and random cards.
func (r naiveRules) spread(t token) map[token]float64 {
	ends, decks, each := map[token]float64{}, naiveDecks(), 1/float64(r.faces*r.faces)
	var try func(first, second int, picks []int, chance float64)
	try = func(first, second int, picks []int, chance float64) {
		drawn := 0
		end := r.roll(t, first, second, func(deck string) string {
			if drawn++; drawn > len(picks) {
				return ""
			}
			return decks[deck][picks[drawn-1]]
		})
		if drawn <= len(picks) {
			ends[end] += chance
			return
		}
		for pick := range 16 {
			try(first, second, append(picks, pick), chance/16)
		}
	}
	for first := 1; first <= r.faces; first++ {
		try(first, first, nil, each)
		for second := 1; second < first; second++ {
			try(first, second, nil, 2*each)
		}
	}
	return ends
}

// A naiveGame plays from a seed as the manual describes it.
type naiveGame struct {
	naiveRules
	token
	a, b, c, counter uint32
	decks            map[string][]string
}

func newNaiveGame(r naiveRules, seed uint64) *naiveGame {
	g := &naiveGame{naiveRules: r, b: uint32(seed), c: uint32(seed >> 32), counter: 1, decks: naiveDecks()}
	for range 12 {
		g.word()
	}
	if r.deck == "cycle" {
		for _, deck := range [][]string{g.decks["CH"], g.decks["CC"]} {
			for i := 15; i > 0; i-- {
				j := g.word() * (i + 1) / (1 << 32)
				deck[i], deck[j] = deck[j], deck[i]
			}
		}
	}
	return g
}

func (g *naiveGame) word() int {
	x := g.a + g.b + g.counter
	g.counter++
	g.a = g.b ^ (g.b >> 9)
	g.b = g.c * 9
	g.c = (g.c<<21 | g.c>>11) + x
	return int(x)
}

// play makes one roll, and gives its dice and the number of cards drawn.
func (g *naiveGame) play() (dice [2]int, cards int) {
	x := g.word()
	pair := x * g.faces * g.faces / (1 << 32)
	dice = [2]int{pair/g.faces + 1, pair%g.faces + 1}
	g.token = g.roll(g.token, dice[0], dice[1], func(deck string) string {
		cards++
		pile := g.decks[deck]
		switch {
		case g.deck == "cycle":
			g.decks[deck] = append(pile[1:], pile[0])
			return pile[0]
		case deck == "CH":
			return pile[x%16]
		}
		return pile[x/16%16]
	})
	return dice, cards
}
