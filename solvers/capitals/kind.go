// Package capitals answers a riddle about the United States: which states' capitals follow a rule,
// and can one walk cross just those states?
package capitals

import (
	"strings"

	"dogleg/solvers/puzzle"
)

// Kind describes the puzzle.
var Kind = &puzzle.Kind{
	Name:    "capitals",
	Tab:     "Capitals",
	Title:   "The capitals riddle",
	Summary: "A few of the 50 states share something that the others do not. Which are they, and can one walk cross just those?",
	HowItWorks: []string{
		"Nothing here is looked up as an answer. Each of the 50 capitals is put to the rule, and the states that pass are the ones that light up.",
		"The walk comes from a table of state borders. A breadth-first search tries every way of stepping between the chosen states, remembering which it has crossed, so the first walk to cross them all is a shortest one. It may pass through a state twice.",
		"Utah, Colorado, Arizona and New Mexico meet at one point, Four Corners, and a diagonal step there counts as a crossing. If the search runs out of steps to try, no walk exists.",
	},
	Limits:    "It covers the 50 states, without the District of Columbia.",
	CheckHelp: "states by name or postal code, with commas between, such as Texas, OH, New York",
	Params: []puzzle.Param{{
		Name: "rule", Label: "Rule", Type: puzzle.Choice, Default: "multiword", Help: "what the capitals must have in common",
		Choices: []puzzle.Option{
			{Value: "multiword", Label: "More than one word"},
			{Value: "city", Label: "Ends in “City”"},
			{Value: "initial", Label: "Same initial as the state"},
		},
	}},
	Examples: []puzzle.Example{
		{Title: "The riddle of the walk", Link: "capitals?rule=multiword"},
		{Title: "Guess them yourself", Link: "capitals?rule=multiword&try=1"},
		{Title: "Cities, but no walk", Link: "capitals?rule=city"},
		{Title: "Matching initials", Link: "capitals?rule=initial"},
		{Title: "A guess, marked", Link: "capitals?rule=city&check=NV+UT+KS+OK+NY"},
	},
	Parse: func(args puzzle.Args) (puzzle.Puzzle, error) { return &Puzzle{args["rule"], rules[args["rule"]]}, nil },
}

// A rule is a test of a state's capital.
type rule struct {
	holds, fails string // each finishes "The capital…"
	passes       func(State) bool
}

var rules = map[string]rule{
	"multiword": {"has more than one word", "is one word", func(s State) bool { return strings.Contains(s.Capital, " ") }},
	"city":      {"ends in “City”", "does not end in “City”", func(s State) bool { return strings.HasSuffix(s.Capital, " City") }},
	"initial":   {"starts with the state’s initial", "starts with another letter", func(s State) bool { return s.Capital[0] == s.Name[0] }},
}

// A Puzzle is the riddle under one rule.
type Puzzle struct {
	name string
	rule rule
}

// Args implements [puzzle.Puzzle].
func (p *Puzzle) Args() puzzle.Args { return puzzle.Args{"rule": p.name} }

// Rule says what is asked of a capital, in words that follow "whose capital": "has more than one word".
func (p *Puzzle) Rule() string { return p.rule.holds }
