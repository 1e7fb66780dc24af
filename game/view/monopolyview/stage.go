package monopolyview

import (
	"math"
	"strconv"

	"dogleg/game/view"
	"dogleg/solvers/monopoly"
)

// drawStage shows the roll's number, its dice, and beside them the decks or the notice on show.
func (p *painter) drawStage(r view.Rect) {
	if r.W < 120 || r.H < 70 {
		return
	}
	size := math.Round(max(12, min(20, r.W/14)))
	r = view.Around(r.Centre(), min(r.W, 340), min(r.H, 0.4*min(r.W, 340)+2.6*size))
	head, r := r.CutTop(2.1 * size)
	title, font := "Roll "+view.Number(p.current), view.Font{Size: size, Bold: true}
	if p.current == 0 {
		title = "Ready to roll"
	}
	p.Text(title, head.At(0.5, 0.35), font.Fitted(title, head.W), p.Ink)

	dice, cards := r.CutLeft(0.45 * r.W)
	_, cards = cards.CutLeft(0.04 * r.W)
	p.drawDice(dice)
	cards = cards.Fit(1.5)
	_, shown, part := p.progress()
	if shown == nil {
		p.drawDecks(cards)
		return
	}
	rise := 1 - view.Ease(view.Phase(part, 0, 0.15))
	cards.Y += rise * 0.12 * cards.H
	p.drawNotice(cards, shown)
}

func (p *painter) drawDice(r view.Rect) {
	side := math.Round(min(0.4*r.W, 0.5*r.H))
	tumble := 1 - view.Phase(p.phase, 0, tumbled)
	middle := r.Centre().Add(view.Pt(0, -8))
	for i, face := range p.roll.Dice {
		at := middle.Add(view.Pt((float64(i)-0.5)*1.2*side, 0))
		if tumble > 0 {
			face = (face+int(tumble*4+1)*(1+6*i))%p.scene.faces + 1
			at.Y -= 0.22 * side * tumble * math.Abs(math.Sin(2*math.Pi*tumble+float64(i)*tumble))
		}
		if p.current == 0 {
			face = max(1, (1-i)*p.scene.faces)
		}
		p.drawDie(view.Around(at, side, side), face)
	}
	if font := (view.Font{Size: math.Round(max(10, 0.22*side))}); tumble == 0 {
		sum := strconv.Itoa(p.roll.Dice[0] + p.roll.Dice[1])
		texts := []string{sum}
		switch {
		case p.current == 0:
			texts[0] = strconv.Itoa(p.scene.faces) + " faces each"
		case p.roll.Dice[0] == p.roll.Dice[1]:
			texts = []string{sum + ", " + doubleWords[p.roll.Doubles], sum + ", double", sum}
		}
		p.Text(fitting(font, r.W, texts...), middle.Add(view.Pt(0, side/2+1.2*font.Size)), font, p.Muted)
	}
}

// pips has a bit for each place of a three by three grid.
var pips = [...]int{1: 0o020, 2: 0o104, 3: 0o124, 4: 0o505, 5: 0o525, 6: 0o555}

func (p *painter) drawDie(r view.Rect, face int) {
	p.Box(r, 0.2*r.W, view.Style{Fill: p.Paper.Mix(p.Ink, 0.03), Stroke: p.Ink, Width: max(1.25, r.W/30)})
	if p.scene.faces >= len(pips) {
		p.Text(strconv.Itoa(face), r.Centre(), view.Font{Size: max(smallest, math.Floor(0.44*r.W)), Bold: true}, p.Ink)
		return
	}
	for i := range 9 {
		if pips[face]>>i&1 == 1 {
			view.Circle(p, r.At(0.26+0.24*float64(i%3), 0.26+0.24*float64(i/3)), 0.085*r.W, view.Fill(p.Ink))
		}
	}
}

func (p *painter) deckColour(icon *view.Shape) view.Color {
	switch icon {
	case queryIcon:
		return p.Rival
	case chestIcon:
		return p.Good
	}
	return p.Bad
}

func (p *painter) drawDecks(r view.Rect) {
	w, font := math.Round(0.36*r.W), view.Font{Size: math.Round(max(10, 0.075*r.W))}
	for i, g := range [...]monopoly.Group{monopoly.Chance, monopoly.Chest} {
		back := view.Around(r.At(0.26+0.48*float64(i), 0.5).Add(view.Pt(0, -9)), w, 1.25*w)
		colour := p.deckColour(groupIcons[g])
		style := view.Style{Fill: p.Paper.Mix(colour, 0.1), Stroke: p.Paper.Mix(colour, 0.5), Width: 1}
		p.Box(view.Around(back.Centre().Add(view.Pt(2.5, 2.5)), back.W, back.H), 4, style)
		p.Box(back, 4, style)
		p.Shape(groupIcons[g], view.Around(back.Centre(), w/2, w/2), view.Fill(p.Paper.Mix(colour, 0.75)))
		p.Text(fitting(font, 0.48*r.W, [...]string{"Chance", "Chest"}[i]), view.Pt(back.Centre().X, back.Bottom()+font.Size+2), font, p.Muted)
	}
}

func (p *painter) drawNotice(r view.Rect, n *notice) {
	colour := p.deckColour(n.icon)
	p.Box(r, 6, view.Style{Fill: p.Paper.Mix(colour, 0.1), Stroke: colour, Width: 1.5})
	head, body := r.Inset(0.05 * r.W).CutTop(0.24 * r.H)
	font := view.Font{Size: math.Round(max(smallest, 0.075*r.W)), Bold: true, Align: view.Left}
	mark := font.Size + 3
	title := fitting(font, head.W-mark-4, n.title)
	if title == "" && n.icon == chestIcon {
		title = "Chest"
	}
	x := head.Centre().X - (mark+4+font.Width(title))/2
	p.Shape(n.icon, view.Rect{X: x, Y: head.Centre().Y - mark/2, W: mark, H: mark}, view.Fill(colour))
	p.Text(title, view.Pt(x+mark+4, head.Centre().Y), font, colour)

	font = view.Font{Size: math.Round(max(10, 0.095*r.W)), Bold: true}
	lines := font.Wrap(n.text, body.W)
	for i, line := range lines {
		if leading := font.Size + 2; float64(len(lines))*leading <= body.H+4 {
			p.Text(line, body.Centre().Add(view.Pt(0, (float64(i)-float64(len(lines)-1)/2)*leading)), font, p.Ink)
		}
	}
}
