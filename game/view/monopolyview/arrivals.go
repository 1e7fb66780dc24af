package monopolyview

import (
	"slices"

	"dogleg/game/view"
	"dogleg/solvers/monopoly"
)

// arrivals explain the exact share of the chosen square.
type arrivals struct {
	ways     []way // the largest first
	jumps    []jump
	approach [monopoly.Squares]float64
}

// A way is the arrivals of one cause and card, wherever it was drawn.
type way struct {
	label string
	cause monopoly.Cause
	share float64
}

// A jump is a square from which a card or a rule sends the token to the chosen one.
type jump struct {
	from      monopoly.Square
	cause     monopoly.Cause
	backwards bool
}

func arrivalsAt(exact *monopoly.Exact, q monopoly.Square) arrivals {
	all := arrivals{approach: exact.Approach(q)}
	for _, a := range exact.Arrivals(q) {
		label := wayLabel(a, q)
		i := slices.IndexFunc(all.ways, func(w way) bool { return w.label == label })
		if i < 0 {
			i, all.ways = len(all.ways), append(all.ways, way{label: label, cause: a.Cause})
		}
		for all.ways[i].share += a.Share; i > 0 && all.ways[i].share > all.ways[i-1].share; i-- {
			all.ways[i], all.ways[i-1] = all.ways[i-1], all.ways[i]
		}
		switch a.Cause {
		case monopoly.ByChance, monopoly.ByChest:
			all.jumps = append(all.jumps, jump{a.Draw.At, a.Cause, a.Draw.Card == monopoly.BackThree})
		case monopoly.ByGoToJail:
			all.jumps = append(all.jumps, jump{from: monopoly.GoToJail, cause: a.Cause})
		}
	}
	return all
}

func wayLabel(a monopoly.Arrival, q monopoly.Square) string {
	switch a.Draw.Card {
	case monopoly.NextRailway:
		return "Chance: next railway"
	case monopoly.NextUtility:
		return "Chance: next utility"
	case monopoly.BackThree:
		return "Chance: back three"
	}
	if a.Cause == monopoly.ByDice && q == monopoly.Jail {
		return "The dice: just visiting"
	}
	return [...]string{"The dice", "A Chance card", "A Community Chest card", "The Go to Jail square", "A third double", "Waiting for a double"}[a.Cause]
}

func (p *painter) causeColour(cause monopoly.Cause) view.Color {
	return [...]view.Color{p.Accent, p.Rival, p.Good, p.Bad, p.Wall, p.Wall}[cause]
}

func (p *painter) drawArrivals(r view.Rect) {
	q, b := p.scene.chosen, p.page.board
	if q == noSquare {
		return
	}
	most := slices.Max(p.arrivals.approach[:])
	for i, share := range p.arrivals.approach {
		from, length := monopoly.Square(i), 0.42*b.unit*share/most
		switch {
		case share == 0:
		case isCorner(from):
			view.Segment(p, b.edge(from, 0.08*b.unit), b.edge(from, 0.08*b.unit+0.6*length), 0.16*b.unit, p.Paper.Mix(p.Accent, 0.7))
		default:
			p.Box(b.strip(from, 1, 1+max(1, length), 0.4*b.unit), 0, view.Fill(p.Paper.Mix(p.Accent, 0.7)))
		}
	}
	for _, j := range p.arrivals.jumps {
		p.drawJump(j, q)
	}
	p.drawWays(r, q)
}

// drawJump follows the inside of the board, in a lane for each cause, so that it crosses no words.
func (p *painter) drawJump(j jump, to monopoly.Square) {
	b, colour := p.page.board, p.causeColour(j.cause)
	lane, step := (0.44+0.11*float64(j.cause))*b.unit, 1
	if j.backwards {
		step = monopoly.Squares - 1
	}
	track := b.centre().Inset(lane)
	onTrack := func(q monopoly.Square) view.Point {
		at := b.edge(q, lane)
		return view.Pt(max(track.X, min(track.Right(), at.X)), max(track.Y, min(track.Bottom(), at.Y)))
	}
	path := []view.Point{b.edge(j.from, 0), onTrack(j.from)}
	for q := ahead(j.from, step); q != to; q = ahead(q, step) {
		if isCorner(q) {
			path = append(path, onTrack(q))
		}
	}
	width := max(1.25, 0.04*b.unit)
	p.Line(append(path, onTrack(to)), width, colour)
	view.Circle(p, path[0], 2*width, view.Style{Fill: colour, Stroke: p.Paper, Width: 1})
	view.Arrow(p, onTrack(to), b.edge(to, 1), width, 5*width, colour)
}

func (p *painter) drawWays(r view.Rect, q monopoly.Square) {
	if r.W < 150 {
		return
	}
	size := 10.0
	if r.W >= 260 {
		size = 12
	}
	font, ways := view.Font{Size: size, Align: view.Left}, p.arrivals.ways
	note := font.Wrap(arrivalsNote(q), min(r.W, 300)-8)
	words := float64(len(note)) * (size + 3)
	spacing := min(2.5*size, (r.H-3.4*size-words-4)/float64(max(1, len(ways))))
	if spacing < size+5 {
		return
	}
	r = view.Around(r.Centre(), min(r.W, 300)-8, 3.4*size+spacing*float64(len(ways))+words+4)
	title, bold := "Arriving at ", view.Font{Size: size + 2, Bold: true, Align: view.Left}
	p.Text(fitting(bold, r.W, title+p.scene.names.of(q), title+q.String()), view.Pt(r.X, r.Y+0.6*size), bold, p.Ink)
	p.Text(percent(p.exact.Share[q], 2)+" of rolls end here", view.Pt(r.X, r.Y+2.1*size), font, p.Muted)
	y := r.Y + 3.4*size
	for _, w := range ways {
		part := w.share / p.exact.Share[q]
		p.Text(w.label, view.Pt(r.X, y+size/2), font, p.Ink)
		p.Text(percent(part, 0), view.Pt(r.Right(), y+size/2), view.Font{Size: size, Bold: true, Align: view.Right}, p.Ink)
		p.Box(view.Rect{X: r.X, Y: y + size + 1.5, W: max(1, part*r.W), H: min(6, 0.45*(spacing-size))}, 0, view.Fill(p.causeColour(w.cause)))
		y += spacing
	}
	for i, line := range note {
		p.Text(line, view.Pt(r.X, y+4+(float64(i)+0.5)*(size+3)), font, p.Muted)
	}
}

func arrivalsNote(q monopoly.Square) string {
	note := "Blue bars at the board’s edge show where the dice come from."
	if q == monopoly.GoToJail {
		return "Whoever lands here goes straight on to jail. " + note
	}
	return note
}
