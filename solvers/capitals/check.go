package capitals

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"dogleg/solvers/internal/say"
	"dogleg/solvers/puzzle"
)

// ReadMoves implements [puzzle.Checker]. The words are postal codes, each state once, so that a
// walk may be given as it is.
func (p *Puzzle) ReadMoves(text string) ([]string, error) {
	var codes []string
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;\n>→", r) }) {
		words := strings.FieldsFunc(strings.ReplaceAll(item, ".", ""), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) })
		for len(words) > 0 {
			s, taken := stateAt(words)
			switch {
			case taken == 0 && strings.EqualFold(words[0], "and"):
				taken = 1
			case taken == 0:
				return nil, notAState(words)
			case !slices.Contains(codes, s.Code):
				codes = append(codes, s.Code)
			}
			words = words[taken:]
		}
	}
	return codes, nil
}

// stateAt gives the state that the first words name, and how many they are.
func stateAt(words []string) (State, int) {
	for taken := min(2, len(words)); taken > 0; taken-- {
		name := strings.Join(words[:taken], " ")
		for _, s := range states {
			if strings.EqualFold(name, s.Name) || strings.EqualFold(name, s.Code) {
				return s, taken
			}
		}
	}
	return State{}, 0
}

func notAState(words []string) error {
	text := strings.Join(words, " ")
	for _, s := range states {
		if strings.EqualFold(text, s.Capital) {
			return fmt.Errorf("%s is a capital: name its state, %s", say.Quote(text), s.Name)
		}
	}
	if all := names(states[:]); len(text) > 2 && say.Nearest(text, all) != "" {
		return say.Unknown("state", text, all)
	}
	return fmt.Errorf("unknown state %s: give names or postal codes, with commas between", say.Quote(text))
}

// Mark compares a guess, as postal codes, with the rule. Both lists are in the order of [States].
func (p *Puzzle) Mark(codes []string) (missing, extra []State) {
	for _, s := range states {
		switch guessed, right := slices.Contains(codes, s.Code), p.rule.passes(s); {
		case right && !guessed:
			missing = append(missing, s)
		case guessed && !right:
			extra = append(extra, s)
		}
	}
	return missing, extra
}

// Judge implements [puzzle.Checker]. Any set of states is legal; it is complete when none is missing or extra.
func (p *Puzzle) Judge(_ *puzzle.Run, moves []string, _ puzzle.Answer) puzzle.Verdict {
	missing, extra := p.Mark(moves)
	right := len(moves) - len(extra)
	wanted := right + len(missing)
	verdict := puzzle.Verdict{
		Legal: true, Complete: len(missing)+len(extra) == 0, Moves: len(moves), Best: wanted,
		SoFar:    fmt.Sprintf("%s chosen. Find the %d whose capital %s.", say.Count(len(moves), "state"), wanted, p.rule.holds),
		Sentence: fmt.Sprintf("All %s, and no others. Perfect!", say.Count(wanted, "state")),
		Extra:    []puzzle.Field{{Key: "missing", Value: names(missing)}, {Key: "extra", Value: names(extra)}},
	}
	if verdict.Complete {
		return verdict
	}
	var faults []string
	if len(missing) > 0 {
		faults = append(faults, "Missing: "+say.List(names(missing), 9)+".")
	}
	if len(extra) > 0 {
		faults = append(faults, "Extra: "+say.List(names(extra), 9)+".")
	}
	verdict.Reason = strings.Join(faults, " ")
	verdict.Sentence = fmt.Sprintf("%d of the %d found. %s", right, wanted, verdict.Reason)
	if len(moves) >= wanted {
		verdict.SoFar = fmt.Sprintf("%s chosen, but %d of them should not be. Choose a state again to take it back.", say.Count(len(moves), "state"), len(extra))
	}
	return verdict
}

// Finish implements [puzzle.Checker].
func (p *Puzzle) Finish(_ *puzzle.Run, moves []string) ([]string, error) {
	missing, extra := p.Mark(moves)
	if len(extra) > 0 {
		return nil, fmt.Errorf("take back %s first: its capital, %s, %s", extra[0].Name, extra[0].Capital, p.rule.fails)
	}
	var codes []string
	for _, s := range missing {
		codes = append(codes, s.Code)
	}
	return codes, nil
}
