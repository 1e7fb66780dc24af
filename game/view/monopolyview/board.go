package monopolyview

import (
	"math"
	"strconv"

	"dogleg/game/view"
	"dogleg/solvers/monopoly"
)

const smallest = 9 // pixels: no label is set smaller

// The heat scale gives most of its colours to the narrow range that most squares fall in.
var (
	heatStops  = [...]float64{0, 0.02, 0.025, 0.03, 0.035, 0.06}
	heatLabels = [...]string{"0", "2", "2.5", "3", "3.5", "6%"}
)

func (p *painter) heatColours() [len(heatStops)]view.Color {
	if p.Dark {
		ember := p.Paper.Mix(p.Bad, 0.2)
		return [...]view.Color{p.Paper, ember, ember.Mix(p.Bad, 0.24), p.Bad.Mix(p.Gold, 0.4).Mix(p.Paper, 0.1), p.Gold, p.Gold.Mix(p.Ink, 0.75)}
	}
	return [...]view.Color{p.Paper, p.Paper.Mix(p.Gold, 0.14), p.Paper.Mix(p.Gold, 0.42), p.Gold.Mix(p.Bad, 0.15), p.Bad, p.Bad.Mix(p.Ink, 0.45)}
}

func (p *painter) heat(share float64) view.Color {
	colours, i := p.heatColours(), 1
	for i < len(heatStops)-1 && share > heatStops[i] {
		i++
	}
	return colours[i-1].Mix(colours[i], view.Phase(share, heatStops[i-1], heatStops[i]))
}

// shown gives the share that colours a square. Until a roll ends there, it is a faint preview of the exact one.
func (p *painter) shown(q monopoly.Square) (share float64, preview bool) {
	if p.scene.exactHeat || p.estimate.Count[q] == 0 {
		return p.exactShare(q), !p.scene.exactHeat
	}
	return p.estimate.Share[q], false
}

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
		fill = p.Paper.Mix(fill, 0.4)
	}
	p.Box(cell, 0, view.Fill(fill))
	ink, band := fill.Legible(), math.Round(0.24*b.unit)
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
		p.Box(b.strip(q, -band-1, 0, b.unit).Intersect(cell), 0, view.Fill(p.Paper))
		p.Box(b.strip(q, -band, 0, b.unit).Intersect(cell), 0, view.Fill(p.groupColour(q.Group())))
	}
	figure := ""
	if !preview && p.exact != nil {
		figure = boardFigure(share, b.unit)
	}
	p.drawLabels(q, face, figure, ink)
}

func (p *painter) cornerArt(q monopoly.Square) view.Rect {
	b := p.page.board
	size := math.Round(max(0.3*b.depth, min(0.44*b.depth, b.depth-25)))
	return view.Around(b.cell(q).At(0.5, 0.09).Add(view.Pt(-0.5, size/2)), size, size)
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
func (p *painter) drawLabels(q monopoly.Square, face view.Rect, figure string, ink view.Color) {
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
	roomForFigure := face.H >= (rows+1)*leading-2
	if roomForFigure {
		rows++
	}
	at := face.Centre().Add(view.Pt(0, -(rows-1)*leading/2))
	for _, line := range lines {
		p.Text(line, at, font, ink)
		at.Y += leading
	}
	if roomForFigure && numbers.Width(figure) < face.W {
		p.Text(figure, at.Add(view.Pt(0, 0.5)), numbers, ink)
	}
}

const keyHeight = 44

func (p *painter) drawKey(r view.Rect) {
	font := view.Font{Size: 10}
	if r.W < 150 {
		return
	}
	r = view.Around(r.At(0.5, 1).Add(view.Pt(0, -keyHeight/2+2)), min(r.W-16, 260), keyHeight-4)
	title := "Share of rolls that ended there"
	switch {
	case p.scene.exactHeat:
		title = "Exact share of rolls that end there"
	case p.previews():
		title = fitting(font, r.W+16, "Share of rolls; faint exact odds until one ends there", "Share of rolls (faint: exact odds)")
	}
	p.Text(fitting(font, r.W+16, title, "Share of rolls"), view.Pt(r.Centre().X, r.Y+5), font, p.Muted)
	const shades = 6 // between two stops
	bar, colours := view.Rect{X: r.X, Y: r.Y + 15, W: r.W, H: 8}, p.heatColours()
	p.Box(bar.Inset(-1), 0, view.Fill(p.Rule))
	width := bar.W / (shades * float64(len(heatStops)-1))
	for i := range shades * (len(heatStops) - 1) {
		colour := colours[i/shades].Mix(colours[i/shades+1], (float64(i%shades)+0.5)/shades)
		p.Box(view.Rect{X: bar.X + float64(i)*width, Y: bar.Y, W: width, H: bar.H}, 0, view.Fill(colour))
	}
	for i, label := range heatLabels {
		p.Text(label, view.Pt(bar.X+float64(i)*shades*width, bar.Bottom()+9), font, p.Muted)
	}
}

// previews reports whether a square that a roll could end on still shows its exact odds.
func (p *painter) previews() bool {
	for q, count := range p.estimate.Count {
		if count == 0 && monopoly.Square(q) != monopoly.GoToJail {
			return true
		}
	}
	return false
}

// fitting gives the first text that is narrow enough, or none.
func fitting(font view.Font, width float64, texts ...string) string {
	for _, text := range texts {
		if font.Width(text) <= width {
			return text
		}
	}
	return ""
}

// points writes a share in percentage points.
func points(share float64, decimals int) string {
	return strconv.FormatFloat(100*share, 'f', decimals, 64)
}

func percent(share float64, decimals int) string { return points(share, decimals) + "%" }

// decimalsFor is enough decimals to show one or two figures of a small share, in points.
func decimalsFor(share float64) int {
	decimals := 1
	for scaled := 1000 * share; scaled < 2 && decimals < 9; scaled *= 10 {
		decimals++
	}
	return decimals
}
