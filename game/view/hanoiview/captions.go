package hanoiview

import (
	"fmt"
	"math/big"

	"dogleg/game/view"
	"dogleg/solvers/hanoi"
)

// current is [view.Moment.Current] for a timeline of any length.
func current(at view.Moment) *big.Int {
	if at.T > 0 {
		return new(big.Int).Add(at.Step, one)
	}
	return at.Step
}

func (s *scene) heading(at view.Moment) (strong, quiet string) {
	walk, walking := s.walk(at)
	switch {
	case walking && (s.lab == nil || walk.Current() > 0):
		return "Move " + view.Big(current(walk)), " of " + view.Big(s.result().Route.Len())
	case walking:
		return "Found", " a way of " + s.film.Answer.Length
	case s.lab == nil || at.Current() == 0:
		return "Start", ""
	}
	return "Expansion " + view.Number(min(at.Current(), s.lab.Steps())), " " + string(s.expandedBy(at.Current()))
}

// Caption implements [view.Scene].
func (s *scene) Caption(at view.Moment) string {
	walk, walking := s.walk(at)
	switch {
	case walking && walk.Current() > 0:
		return s.moveCaption(current(walk))
	case s.lab != nil && s.film.Finished && (at.Current() > s.lab.Steps() || s.lab.Steps() == 0):
		if s.film.Full {
			return "Recording stopped here, but the search went on. " + s.film.Answer.Sentence
		}
		return s.film.Answer.Sentence
	case s.lab != nil:
		return s.lab.Caption(at)
	case !walking:
		return "Working out the moves…"
	}
	return s.result().Method + eternity(s.result().Route.Len())
}

// eternity says how long a great many moves would take.
func eternity(moves *big.Int) string {
	const secondsInYear = 31_557_600
	years := new(big.Int).Quo(moves, big.NewInt(secondsInYear))
	if years.BitLen() < 2 {
		return ""
	}
	return " At one move a second, it takes " + view.Big(years) + " years."
}

// moveCaption tells the move of that number, from 1.
func (s *scene) moveCaption(number *big.Int) string {
	route, done := s.result().Route, new(big.Int).Sub(number, one)
	p := along(route, done, 1)
	if p.moved() < 0 {
		return s.film.Answer.Sentence
	}
	text := "Move " + view.Big(number)
	switch disc, m := p.move(); {
	case s.puzzle.Algo == "iterative" && disc > 0:
		text += " is even, so the smallest disc rests, and the only other move is " + tell(p) + "."
	case s.puzzle.Algo == "iterative":
		way := "left"
		if m.To == (m.From+1)%3 {
			way = "right"
		}
		text += fmt.Sprintf(" is odd, so the smallest disc goes on round to the %s: from %s to %s.", way, m.From, m.To)
	case s.puzzle.Algo == "recursive":
		text += ": " + tell(p) + purpose(route.Calls(done)) + "."
	default:
		text += ": " + tell(p) + "."
	}
	if number.Cmp(route.Len()) == 0 {
		text += " That is the goal."
	}
	return text
}

// purpose names the call that a move is made for.
func purpose(calls []hanoi.Call) string {
	if len(calls) < 2 {
		return ""
	}
	call := calls[len(calls)-2]
	goal := "to " + call.To.String()
	if call.To == hanoi.Scattered {
		goal = "home"
	}
	return ", on the way to getting " + discsOf(call) + " " + goal
}

func discsOf(call hanoi.Call) string {
	if call.Smallest == call.Largest {
		return "disc " + span(call.Smallest, call.Largest)
	}
	return "discs " + span(call.Smallest, call.Largest)
}

// Panels implements [view.Scene].
func (s *scene) Panels(at view.Moment) []view.Panel {
	var panels []view.Panel
	if s.lab != nil {
		panels = s.lab.Panels(at)
		if tabled := s.result().Tabled; tabled > 0 {
			panels[0].Rows = append(panels[0].Rows, view.Cells("Expanded for tables", view.Number(tabled)))
		}
	}
	walk, walking := s.walk(at)
	if !walking || s.lab != nil && walk.Current() == 0 {
		return panels
	}
	route, number := s.result().Route, current(walk)
	switch s.puzzle.Algo {
	case "recursive":
		panels = append(panels, callStack(route, number))
	case "iterative":
		panels = append(panels, view.Panel{Title: "The rule", Style: view.Code, Rows: []view.Row{
			{Cells: []string{"until the tower has moved:"}, Lit: number.Sign() == 0},
			{Cells: []string{"  move disc 1 one peg round"}, Lit: number.Bit(0) == 1},
			{Cells: []string{"  make the only other move"}, Lit: number.Sign() > 0 && number.Bit(0) == 0},
		}})
	}
	return append(panels[:min(1, len(panels))], moveChips("Moves", route, number))
}
