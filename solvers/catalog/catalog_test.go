package catalog_test

import (
	"fmt"
	"strings"
	"testing"

	"dogleg/solvers/catalog"
	"dogleg/solvers/puzzle"
)

func Example() {
	link, err := catalog.Parse("https://example.org/#hanoi?from=BBA&to=AAB")
	if err != nil {
		panic(err)
	}
	answer := link.Puzzle.Solve(&puzzle.Run{})
	fmt.Println(answer.Status, answer.Length, answer.Optimal)
	// Output: solved 5 moves true
}

func TestSpellingsOfOneLink(t *testing.T) {
	want, err := catalog.Parse("quest?size=8x8&start=a8&treasures=e6,c4&return=1&step=1000")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		"QUEST?Step=1,000&RETURN&Treasures=E6 C4",
		" #quest?treasures=e6%2Cc4&amp;return=yes&amp;step=1e3&budget=1.0& ",
		"quest?treasures=e6,c4&return=1&step=1000&border=1",
		"file:///a b/index.html?x=1#quest?treasures=e6+c4&return=true&step=10^3&size=8&size=8&race=",
	} {
		if got, err := catalog.Parse(text); err != nil || got.String() != want.String() {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestBadLinksNameTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"":                          "names no puzzle",
		"maize":                     "did you mean maze",
		"zzzzzzzz":                  "choose from quest",
		"tour?closed=maybe":         "1 or 0",
		"hanoi?discs=1,5":           "whole number",
		"hanoi?discs=%zz":           `"%zz"`,
		"hanoi?discs=65":            "limit",
		"quest?budget=NaN":          "budget",
		"quest?step=1.5":            "step",
		"quest?check=,":             "no moves",
		"quest?start=a%0Ab":         `"a b"`,
		"palindrome?check=1":        "check",
		strings.Repeat("a", 65<<20): "64 MiB",
	} {
		if _, err := catalog.Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: got %v, want %q", text, err, cause)
		}
	}
}

func TestChangingTheViewKeepsThePuzzle(t *testing.T) {
	link, _ := catalog.Parse("tour?size=5")
	shown, err := link.With(puzzle.Args{"border": "1"})
	if err != nil || shown.Puzzle != link.Puzzle || link.View("border") == "1" {
		t.Fatalf("%v, %v", shown, err)
	}
	if closed, err := shown.With(puzzle.Args{"closed": "1"}); err != nil || closed.Puzzle == link.Puzzle || closed.View("border") != "1" {
		t.Fatalf("%v, %v", closed, err)
	}
}

func TestAHugeMazeDropsItsCellsAndSaysSoWhenOpened(t *testing.T) {
	link, _ := catalog.Parse("maze?size=801x801&generate=prim&seed=1")
	if !strings.Contains(link.String(), "cells=") || strings.Contains(link.Address(), "cells=") {
		t.Fatalf("a link of %d characters has the address %.100s", len(link.String()), link.Address())
	}
	if _, err := catalog.Parse(link.Address()); err == nil || !strings.Contains(err.Error(), "too large for a link") {
		t.Errorf("opening it gave %v", err)
	}
}
