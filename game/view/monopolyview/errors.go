package monopolyview

import (
	"math"
	"math/bits"
	"strconv"

	"dogleg/game/view"
	"dogleg/solvers/monopoly"
)

// An errorPoint is the typical error after some rolls, both as powers of ten; the error is in points.
type errorPoint struct {
	rolls int
	view.Point
}

// typicalError is the root mean square, over the squares, of the simulated share less the exact one.
func (f *facts) typicalError(odds *monopoly.Odds) float64 {
	sum := 0.0
	for q, share := range odds.Share {
		sum += (share - f.exact.Share[q]) * (share - f.exact.Share[q])
	}
	return math.Sqrt(sum / monopoly.Squares)
}

func (f *facts) errorAfter(rolls int, odds *monopoly.Odds) errorPoint {
	return errorPoint{rolls, view.Pt(math.Log10(float64(rolls)), math.Log10(100*f.typicalError(odds)))}
}

// extendErrors samples eight points to each doubling. The simulation keeps a position at each of
// those, so nothing long is replayed.
func (f *facts) extendErrors() {
	for rolls := 0; ; {
		if len(f.errors) > 0 {
			rolls = f.errors[len(f.errors)-1].rolls
		}
		if rolls += 1 << max(0, bits.Len(uint(rolls))-4); rolls > f.rolls() {
			return
		}
		game := f.simulation.After(rolls)
		odds := game.Odds()
		f.errors = append(f.errors, f.errorAfter(rolls, &odds))
	}
}

// firstError is about the typical error of one roll, in points: 100 × √(1/40 × 39/40).
const firstError = 15.6

var decadeLabels = [...]string{"1", "10", "100", "1k", "10k", "100k", "1M", "10M", "100M", "1bn", "10bn"}

// drawErrors is a log–log plot, on which an error that falls as 1/√rolls is a straight line.
func (p *painter) drawErrors(r view.Rect) {
	if r.W < 120 || r.H < 70 {
		return
	}
	p.drawTitle(r, "Typical error, in percentage points", "Typical error, in points", "Typical error")
	wide := max(2, math.Ceil(math.Log10(float64(p.scene.rolls))-1e-9))
	high := math.Log10(firstError)
	top, bottom := high+0.2, high-wide/2-0.45
	font := view.Font{Size: smallest, Align: view.Right}
	left := font.Width(tenTo(math.Ceil(bottom))) + 5
	plot := view.Rect{X: r.X + left, Y: r.Y + headHeight, W: r.W - left - 12, H: r.H - headHeight - axisHeight - 2}
	place := func(at view.Point) view.Point { return plot.At(at.X/wide, view.Phase(at.Y, top, bottom)) }

	for y := 1.0; y >= bottom; y -= math.Ceil(12 * (top - bottom) / plot.H) {
		at := place(view.Pt(0, y))
		p.Box(view.Rect{X: plot.X, Y: at.Y, W: plot.W, H: 1}, 0, view.Fill(p.Paper.Mix(p.Rule, 0.6)))
		p.Text(tenTo(y), at.Add(view.Pt(-5, 0)), font, p.Muted)
	}
	p.Box(view.Rect{X: plot.X, Y: plot.Bottom(), W: plot.W, H: 1}, 0, view.Fill(p.Muted))
	for x := wide; x >= 0; x -= math.Ceil(30 * wide / plot.W) {
		at := place(view.Pt(x, bottom))
		p.Box(view.Rect{X: at.X - 0.5, Y: at.Y, W: 1, H: 3}, 0, view.Fill(p.Muted))
		p.Text(decadeLabels[int(x)], at.Add(view.Pt(0, 10)), view.Font{Size: smallest}, p.Muted)
	}
	view.Dashes(p, place(view.Pt(0, high)), place(view.Pt(wide, high-wide/2)), 1, 3, p.Muted)
	p.Text("dashes: 1/√rolls", view.Pt(plot.Right(), place(view.Pt(0, 1)).Y+8), font, p.Muted)
	if plot.H > 60 {
		p.Text("rolls →", view.Pt(plot.X+2, plot.Bottom()-7), view.Font{Size: smallest, Align: view.Left}, p.Muted)
	}
	if p.done == 0 {
		return
	}
	curve := make([]view.Point, 0, len(p.errors)+1)
	for _, e := range p.errors {
		if e.rolls < p.done {
			curve = append(curve, place(e.Point))
		}
	}
	now := place(p.errorAfter(p.done, &p.estimate.Odds).Point)
	p.Line(append(curve, now), 1.5, p.Bad)
	view.Circle(p, now, 3.5, view.Style{Fill: p.Bad, Stroke: p.Paper, Width: 1})
}

func tenTo(power float64) string {
	return strconv.FormatFloat(math.Pow10(int(power)), 'f', max(0, -int(power)), 64)
}
