package hanoiview

import (
	"math/big"
	"strings"

	"dogleg/game/view"
	"dogleg/solvers/hanoi"
)

const stackHeight = 26

// callsOf gives the calls that lead to the move of that number, or before the first move the outermost.
func callsOf(route *hanoi.Route, number *big.Int) []hanoi.Call {
	calls := route.Calls(new(big.Int).Sub(number, one))
	if number.Sign() == 0 {
		return calls[:min(1, len(calls))]
	}
	return calls
}

// endsOf gives the names of a call's pegs.
func endsOf(call hanoi.Call) (from, to string) {
	from, to = call.From.String(), call.To.String()
	if call.From == hanoi.Scattered {
		from = "start"
	}
	if call.To == hanoi.Scattered {
		to = "goal"
	}
	return from, to
}

func callStack(route *hanoi.Route, number *big.Int) view.Panel {
	const most = 10
	panel, calls := view.Panel{Title: "Call stack", Style: view.Code}, callsOf(route, number)
	if hidden := len(calls) - most; hidden > 0 {
		calls, panel.Note = calls[hidden:], "inside "+view.Count(hidden, "more call")
	}
	for depth, call := range calls {
		from, to := endsOf(call)
		line := strings.Repeat(" ", depth) + "move(" + discsOf(call) + ", " + from + " → " + to + ")"
		panel.Rows = append(panel.Rows, view.Row{Cells: []string{line}, Lit: depth == len(calls)-1})
	}
	return panel
}

// drawStack draws the call stack in a row, outermost call first, leaving out the outer ones that do not fit.
func drawStack(c view.Canvas, pal *view.Palette, r view.Rect, calls []hanoi.Call) {
	const padding, gap, height, dots = 6, 4, 20, 16
	font := view.Font{Size: 11}
	var labels []string
	width := 0.0
	for i := len(calls) - 1; i >= 0; i-- {
		from, to := endsOf(calls[i])
		label := span(calls[i].Smallest, calls[i].Largest) + ": " + from + "→" + to
		if width += font.Width(label) + 2*padding + gap; width+float64(min(i, 1)*dots) > r.W+gap {
			break
		}
		labels = append(labels, label)
	}
	x, y := r.X, r.Y+height/2
	if len(labels) < len(calls) {
		c.Text("…", view.Pt(x+dots/2-2, y), font, pal.Muted)
		x += dots
	}
	for i := len(labels) - 1; i >= 0; i-- {
		box, fill, ink := view.Rect{X: x, Y: r.Y, W: font.Width(labels[i]) + 2*padding, H: height}, pal.Paper.Mix(pal.Accent, 0.13), pal.Ink
		if i == 0 {
			fill, ink = pal.Accent, pal.Accent.Legible()
		}
		c.Box(box, 5, view.Fill(fill))
		c.Text(labels[i], box.Centre(), font, ink)
		x = box.Right() + gap
	}
}
