package monopolyview

import (
	"fmt"
	"strconv"
	"strings"

	"dogleg/game/view"
	"dogleg/solvers/monopoly"
)

// doubleWords is by the doubles in a row, which is 0 when they are not counted.
var doubleWords = [...]string{"a double", "a double", "second double", "third double"}

func (s *scene) Caption(at view.Moment) string {
	m := s.at(at)
	if m.current == 0 {
		return "The token starts on " + s.names.of(monopoly.Go) + ". Each roll adds one to the square where it ends."
	}
	return "Roll " + view.Number(m.current) + ": " + s.names.story(m.roll)
}

func (n naming) story(roll monopoly.Roll) string {
	text := fmt.Sprintf("%d + %d", roll.Dice[0], roll.Dice[1])
	if roll.Dice[0] == roll.Dice[1] {
		text += " (" + doubleWords[roll.Doubles] + ")"
	}
	switch {
	case roll.Cause == monopoly.ByThirdDouble:
		return text + ", so straight to jail."
	case roll.Cause == monopoly.ByWaiting:
		return text + " is no double, so the token stays in jail."
	case roll.WasHeld:
		text += " frees the token and leads to "
	case roll.WasJailed:
		text += ", after paying to leave jail, leads to "
	default:
		text += " leads from " + n.of(roll.From) + " to "
	}
	text += n.of(ahead(roll.From, walk(roll)))
	switch {
	case roll.Cause == monopoly.ByGoToJail:
		text += ", so straight to jail"
	case roll.To == monopoly.Jail && !roll.Jailed:
		text += ", just visiting"
	}
	for _, d := range roll.Draws {
		card := n.cardText(d)
		text += ". " + d.At.Group().String() + ": " + strings.ToLower(card[:1]) + card[1:]
		if d.Card >= monopoly.NextRailway {
			text += ", to " + n.of(d.To)
		}
	}
	return text + "."
}

func (s *scene) Summary() string {
	return "A Monopoly board of 40 squares, each coloured by the share of rolls that end on it, with charts that compare " +
		view.Count(s.rolls, "simulated roll") + " of two " + strconv.Itoa(s.faces) + "-sided dice with the exact odds."
}

func (s *scene) Describe(at view.Moment, spot view.Spot) string {
	f, e := s.known(), s.at(at).estimate
	q, isSquare := squareOf(spot)
	switch g := monopoly.Group(spot.X); {
	case isSquare:
		return s.describeSquare(q, e)
	case f.exact == nil:
	case spot.Zone == onGroup && g < ownable:
		text := g.String() + ": exactly " + percent(f.exact.Total(g), 2)
		if e.Rolls > 0 {
			text += "; simulated " + percent(e.Total(g), 2)
		}
		return text
	case spot.Zone == onErrorPlot:
		text := "A hundred times the rolls gives a tenth of the error."
		if e.Rolls > 0 {
			text = "After " + view.Count(e.Rolls, "roll") + ", a typical square is out by " + f.errorText(e) + ". " + text
		}
		return text
	case spot.Zone == onCloseCall:
		return f.lesson()
	}
	return ""
}

func (s *scene) describeSquare(q monopoly.Square, e *monopoly.Estimate) string {
	text, exact := s.names.full(q), s.known().exact
	if !strings.EqualFold(text, q.String()) {
		text = q.String() + ", " + text
	}
	switch {
	case q == monopoly.GoToJail:
		return text + ": no roll ends here"
	case exact == nil:
		return text
	}
	text += ": exactly " + percent(exact.Share[q], 3)
	if q == monopoly.Jail {
		text += " (jailed " + percent(exact.InJail, 3) + ")"
	}
	if e.Rolls > 0 {
		decimals := decimalsFor(e.Margin[q])
		text += "; simulated " + percent(e.Share[q], decimals) + " ± " + points(e.Margin[q], decimals) + ", as " + view.Count(e.Count[q], "roll") + " ended here"
	}
	return text
}

func (f *facts) errorText(e *monopoly.Estimate) string {
	typical := f.typicalError(&e.Odds)
	return points(typical, decimalsFor(typical)) + " points"
}

// pending stands for a figure that needs a roll first.
const pending = "–"

func (s *scene) Panels(at view.Moment) []view.Panel {
	f, m := s.known(), s.at(at)
	if f.exact == nil {
		return nil
	}
	panels := []view.Panel{f.runPanel(m)}
	if s.chosen != noSquare {
		panels = append(panels, s.arrivalsPanel())
	}
	groups := view.Panel{Title: "Colour groups", Style: view.Table, Head: []string{"Group", "Simulated", "Exact"}}
	for g := range ownable {
		simulated := pending
		if m.done > 0 {
			simulated = percent(m.estimate.Total(g), 2)
		}
		groups.Rows = append(groups.Rows, view.Cells(g.String(), simulated, percent(f.exact.Total(g), 2)))
	}
	return append(panels, groups)
}

func (f *facts) runPanel(m *moment) view.Panel {
	top := func(ranking [monopoly.Squares]monopoly.Square) string {
		return ranking[0].String() + ", " + ranking[1].String() + ", " + ranking[2].String()
	}
	simulated, settled, typical := pending, "no", pending
	if m.done > 0 {
		typical = f.errorText(m.estimate)
	}
	if m.estimate.Count[m.ranking[2]] > 0 {
		simulated = top(m.ranking)
	}
	if m.estimate.Settled {
		settled = "yes"
	}
	return view.Panel{Title: "The run so far", Style: view.Counters, Note: f.lesson(), Rows: []view.Row{
		view.Cells("Rolls", view.Number(m.done)),
		view.Cells("Top three", simulated),
		view.Cells("Exact top three", top(f.ranking)),
		view.Cells("Settled", settled),
		view.Cells("Typical error", typical),
	}}
}

func (s *scene) arrivalsPanel() view.Panel {
	f := s.known()
	panel := view.Panel{Title: "Arriving at " + s.names.of(s.chosen), Style: view.Table, Head: []string{"By", "Of all rolls"},
		Note: "Choose the square again to close this."}
	for _, w := range f.arrivals.ways {
		panel.Rows = append(panel.Rows, view.Cells(w.label, percent(w.share, 3)))
	}
	if s.chosen == monopoly.GoToJail {
		panel.Note = "No roll ends here. " + panel.Note
	}
	return panel
}

// Exports implements [view.Exporter].
func (s *scene) Exports() []view.Export {
	return []view.Export{{Label: "Odds of every square (CSV)", Ext: "csv", Make: s.csv}}
}

// csv has a line for each square, from the whole run. What is not worked out yet is left empty.
func (s *scene) csv() string {
	f, text := s.known(), "square,code,name,group,exact,simulated,margin,count,rolls\n"
	share := func(x float64) string { return strconv.FormatFloat(x, 'f', 10, 64) }
	for q := range monopoly.Square(monopoly.Squares) {
		cells := [9]string{strconv.Itoa(int(q)), q.String(), s.names.full(q), q.Group().String()}
		if f.exact != nil {
			cells[4] = share(f.exact.Share[q])
		}
		if e := f.whole; e != nil {
			cells[5], cells[6], cells[7], cells[8] = share(e.Share[q]), share(e.Margin[q]), strconv.Itoa(e.Count[q]), strconv.Itoa(e.Rolls)
		}
		text += strings.ReplaceAll(strings.Join(cells[:], ","), "’", "'") + "\n"
	}
	return text
}
