package hanoi

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"dogleg/solvers/internal/say"
)

// maxWritten is the most moves that a written answer may hold: enough for a tower of 20.
const maxWritten = 1 << 20

var (
	// fillers are the words around the pegs in lines such as "Move disk 1 from rod A to rod C".
	fillers = strings.Fields("to from move moves moved moving disc disk ring peg rod pole post tower step onto on of the top then and")
	// counted are those that a number other than a peg's may follow.
	counted = strings.Fields("disc disk ring step")
)

// ReadMoves implements [puzzle.Checker]. It reads moves such as AC, A-C, A->C and "a to c", in any
// case. In a text that has no peg letters, pegs are numbered from 1, or from 0 if there is a 0.
func (p *Puzzle) ReadMoves(text string) ([]string, error) {
	text = strings.ToLower(text)
	pegs, err := readPegs(text, unicode.IsLetter)
	if err == nil && len(pegs) == 0 {
		pegs, err = readPegs(text, unicode.IsDigit)
	}
	if err != nil {
		return nil, err
	}
	if len(pegs)%2 != 0 {
		return nil, fmt.Errorf("move %s names only one peg: write two, such as AC", say.Number(len(pegs)/2+1))
	}
	first := byte('1')
	if slices.Contains(pegs, '0') {
		first = '0'
	}
	for i, c := range pegs {
		if pegs[i] = c - 'a' + 'A'; c <= '9' {
			pegs[i] = c - first + 'A'
		}
	}
	letters, moves := string(pegs), make([]string, len(pegs)/2)
	for i := range moves {
		// Pegs T and O, side by side in a link, would be read back as the word.
		if moves[i] = letters[2*i : 2*i+2]; moves[i][0] >= 'A'+maxPegs && slices.Contains(fillers, strings.ToLower(moves[i])) {
			return nil, fmt.Errorf("move %s is from %c, which is not a peg", say.Number(i+1), moves[i][0])
		}
	}
	return moves, nil
}

// readPegs gathers the characters that name pegs, two for each move.
func readPegs(text string, namesPeg func(rune) bool) ([]byte, error) {
	var pegs []byte
	for previous, word := "", ""; ; previous = word {
		if word, text = nextWord(text); word == "" {
			return pegs, nil
		}
		number := word[0] <= '9'
		switch {
		case !namesPeg([]rune(word[:min(len(word), 4)])[0]), len(word) > 1 && slices.Contains(fillers, word):
			continue
		case number && (slices.Contains(counted, previous) || numbersMove(text, len(pegs))):
			continue
		case word == "a" && (strings.HasPrefix(text, " dis") || strings.HasPrefix(text, " ring")):
			continue
		case !number && !spellsPegs(word), len(word) > 1 && len(word)%2 != 0:
			return nil, fmt.Errorf("%s is not a move: write two pegs, such as AC", say.Quote(word))
		case len(word) > 1 && len(pegs)%2 != 0:
			return nil, fmt.Errorf("move %s names only one peg: write two, such as AC", say.Number(len(pegs)/2+1))
		case len(pegs)+len(word) > 2*maxWritten:
			return nil, fmt.Errorf("the list is past the limit of %s", say.Count(maxWritten, "move"))
		}
		pegs = append(pegs, word...)
	}
}

// nextWord cuts off the next run of letters, or of digits.
func nextWord(text string) (word, rest string) {
	digit := func(r rune) bool { return '0' <= r && r <= '9' }
	text = strings.TrimLeftFunc(text, func(r rune) bool { return !digit(r) && !unicode.IsLetter(r) })
	if rest = strings.TrimLeftFunc(text, digit); len(rest) == len(text) {
		rest = strings.TrimLeftFunc(text, unicode.IsLetter)
	}
	return text[:len(text)-len(rest)], rest
}

// numbersMove tells from what follows a number whether it counts a move, as in "3. 1-2".
func numbersMove(after string, pegsRead int) bool {
	return pegsRead%2 == 0 && len(after) > 1 && strings.IndexByte(".):", after[0]) >= 0 && after[1] == ' '
}

// spellsPegs takes any one or two letters, leaving a peg that is not there for the judge to name. A
// longer word must be moves run together.
func spellsPegs(word string) bool {
	last := rune('a' + maxPegs - 1)
	if len(word) <= 2 {
		last = 'z'
	}
	return !strings.ContainsFunc(word, func(r rune) bool { return r > last })
}
