package coins

import (
	"fmt"
	"strings"
	"unicode"

	"dogleg/solvers/internal/say"
)

// maxMoves leaves room for the longest answer after twice as many false steps.
const maxMoves = 200_000

// The moves that have names, on the table of four coins.
var named = [...]struct{ letter, word, digits string }{
	{"F", "FOUR", "1111"},
	{"D", "DIAGONAL", "0101"},
	{"A", "ADJACENT", "0011"},
	{"S", "SINGLE", "0001"},
	{"F3", "THREE", "0111"},
}

func (p *Puzzle) classic() bool { return p.coins == 4 && p.sides == 2 }

// Name gives a move's letter on the table of four coins, which is the same for all its spins.
// Any other move is its own name.
func (p *Puzzle) Name(move string) string {
	for _, n := range named {
		if p.classic() && strings.Contains(n.digits+n.digits, move) {
			return n.letter
		}
	}
	return move
}

func (p *Puzzle) names(moves []string) []string {
	names := make([]string, len(moves))
	for i, move := range moves {
		names[i] = p.Name(move)
	}
	return names
}

// ReadMoves implements [puzzle.Checker]. Letters may run together, as in FDFA.
func (p *Puzzle) ReadMoves(text string) ([]string, error) {
	if !p.Listed() {
		return nil, p.pastLimit()
	}
	var moves []string
	for field := range strings.FieldsFuncSeq(text, separates) {
		for rest := strings.ToUpper(field); rest != ""; {
			var move string
			if move, rest = cutMove(rest); move == "" || rest != "" && unicode.IsDigit(rune(rest[0])) {
				return nil, fmt.Errorf("%s is not a move: write one digit a coin, such as %s", say.Quote(field), p.example())
			}
			if len(moves) == maxMoves {
				return nil, fmt.Errorf("the answer is past the limit of %s moves", say.Number(maxMoves))
			}
			moves = append(moves, move)
		}
	}
	return moves, nil
}

func separates(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(`,;.-–—>→⇒/|"'[]()`+"\ufeff", r)
}

func (p *Puzzle) example() string {
	if p.classic() {
		return "0101, or one of F, D, A, S, F4 and F3"
	}
	return p.Spell(1)
}

// cutMove takes one move from the front of a word in capitals, or gives "".
func cutMove(word string) (move, rest string) {
	if strings.Trim(word, "0123456789") == "" {
		return word, ""
	}
	if rest, ok := strings.CutPrefix(word, "F4"); ok {
		return "F", rest
	}
	for _, n := range named {
		if word == n.word {
			return n.letter, ""
		}
		if after, ok := strings.CutPrefix(word, n.letter); ok {
			move, rest = n.letter, after // F3 comes after F, and so wins
		}
	}
	return move, rest
}

// digitsOf spells out a word from ReadMoves, or says why it is no move on this table.
func (p *Puzzle) digitsOf(word string) (digits, fault string) {
	for _, n := range named {
		if word == n.letter && p.classic() {
			return n.digits, ""
		} else if word == n.letter {
			return "", word + " names a move of four two-sided coins; on this table write digits, such as " + p.example()
		}
	}
	if len(word) != p.coins {
		return "", fmt.Sprintf("%s has %s, but the table has %s", say.Shorten(word), say.Count(len(word), "digit"), say.Count(p.coins, p.noun()))
	}
	for _, digit := range []byte(word) {
		if int(digit-'0') >= p.sides {
			return "", fmt.Sprintf("%s holds a %c, but with %d sides the digits run from 0 to %d", word, digit, p.sides, p.sides-1)
		}
	}
	return word, ""
}

func (p *Puzzle) noun() string {
	if p.sides > 2 {
		return "dial"
	}
	return "coin"
}
