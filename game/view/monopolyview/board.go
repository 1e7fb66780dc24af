package monopolyview

import (
	"math"

	"dogleg/game/view"
	"dogleg/solvers/monopoly"
)

func (p *painter) drawBoard() {
	b := p.page.board
	p.Box(b.Inset(-1), 2, view.Fill(p.Rule))
	p.Box(b.centre().Inset(0.5), 0, view.Fill(p.Paper))
	for q := range monopoly.Square(monopoly.Squares) {
		p.drawSquare(q)
	}
	p.Box(b.Inset(-0.5), 2, view.Stroke(p.Wall, 1.25))
	for q := range monopoly.Square(monopoly.Squares) {
		if q == p.scene.chosen {
			p.Box(b.cell(q).Inset(0.5), 2, view.Stroke(p.Ink, 3))
		} else if p.lit(q) {
			p.Box(b.cell(q).Inset(0.5), 2, view.Stroke(p.Ink, 1.5))
		}
	}
}

func (p *painter) drawSquare(q monopoly.Square) {
	b := p.page.board
	cell := b.cell(q)
	cell.W, cell.H = cell.W-1, cell.H-1
	share, preview := p.shown(q)
	fill := p.heat(share)
	if preview {
		fill = p.Paper.Mix(fill, 0.45)
	}
	p.Box(cell, 0, view.Fill(fill))
	ink, band := inkOn(fill), math.Round(0.24*b.unit)
	face := b.strip(q, -b.depth, -band, b.unit)
	switch shape := iconOf(q); {
	case isCorner(q):
		art := p.cornerArt(q)
		p.Shape(shape, art, view.Fill(fill.Mix(ink, 0.8)))
		_, face = cell.CutTop(art.Bottom() - cell.Y)
	case shape != nil:
		size := math.Round(0.28 * b.unit)
		p.Shape(shape, view.Around(b.edge(q, -0.72*size-0.5), size, size), view.Fill(fill.Mix(ink, 0.7)))
		face = b.strip(q, -b.depth, -1.15*size, b.unit)
	default:
		// A line parts the band from a heat of much the same colour.
		p.Box(b.strip(q, -band-max(1, math.Floor(band/6)), 0, b.unit).Intersect(cell), 0, view.Fill(p.Paper))
		p.Box(b.strip(q, -band, 0, b.unit).Intersect(cell), 0, view.Fill(p.groupColour(q.Group())))
	}
	figure, figureInk := "", ink
	if share > 0 {
		figure = boardFigure(share, b.unit)
	}
	if preview && share > 0 {
		figure, figureInk = "("+figure+")", p.Accent.Mix(ink, 0.2)
	}
	p.drawLabels(q, face, figure, ink, figureInk)
}

// inkOn turns to dark ink sooner than Legible does, which reads better on the heat's oranges.
func inkOn(fill view.Color) view.Color { return fill.Mix(view.RGB(0xffffff), 0.15).Legible() }

func (p *painter) cornerArt(q monopoly.Square) view.Rect {
	b := p.page.board
	size := math.Round(max(0.28*b.depth, min(0.44*b.depth, b.depth-27)))
	return view.Around(b.cell(q).At(0.5, 0.08).Add(view.Pt(-0.5, size/2)), size, size)
}

func boardFigure(share, unit float64) string {
	switch {
	case share >= 0.9995:
		return "100"
	case unit >= 40 && share < 0.1:
		return points(share, 2)
	}
	return points(share, 1)
}

// drawLabels stacks a square's name over its figure, leaving out whichever does not fit.
func (p *painter) drawLabels(q monopoly.Square, face view.Rect, figure string, ink, figureInk view.Color) {
	b := p.page.board
	size := max(smallest, min(14, math.Floor(0.23*b.unit)))
	font, lines := view.Font{Size: size, Bold: true}, []string{q.String()}
	if p.scene.names.spelt() && b.unit >= 40 {
		font = view.Font{Size: max(smallest, size-3)}
		if lines = p.scene.names.lines(q, font, face.W-3); isCorner(q) && len(lines) > 1 {
			lines = []string{q.String()}
		}
	}
	if font.Width(lines[0]) > face.W-1 || face.H < smallest {
		return
	}
	leading, rows := font.Size+1.5, float64(len(lines))
	numbers := view.Font{Size: max(smallest, size-1), Bold: !font.Bold}
	roomForFigure := face.H >= (rows+1)*leading-1
	if roomForFigure {
		rows++
	}
	at := face.Centre().Add(view.Pt(0, -(rows-1)*leading/2))
	for _, line := range lines {
		p.Text(line, at, font, ink)
		at.Y += leading
	}
	if roomForFigure && numbers.Width(figure) < face.W {
		p.Text(figure, at.Add(view.Pt(0, 0.5)), numbers, figureInk)
	}
}
