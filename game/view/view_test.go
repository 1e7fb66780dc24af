package view

import (
	"math"
	"math/rand/v2"
	"testing"

	"dogleg/solvers/puzzle"
)

type sum struct{ total int }

func (s *sum) Apply(step puzzle.Step) { s.total += int(step.A) }
func (s *sum) Clone() *sum            { return &sum{s.total} }

func TestReplaySeeksAnywhereInAFullFilm(t *testing.T) {
	film := &Film{}
	film.Record(puzzle.Step{A: 1000})
	for i := 0; film.Record(puzzle.Step{Beat: i%3 == 0, A: int32(i % 3)}); i++ {
	}
	if !film.Full || film.Beats() != (MaxEvents+1)/3 {
		t.Fatalf("%d steps", film.Beats())
	}
	replay, random := NewReplay(film, &sum{}), rand.New(rand.NewPCG(1, 2))
	for i := range 60 {
		n := []int{0, film.Beats(), random.IntN(film.Beats())}[min(i, 2)]
		if got := replay.At(n).total; got != 1000+3*n || len(replay.checkpoints) > mostCheckpoints {
			t.Fatalf("step %d: %d, with %d checkpoints", n, got, len(replay.checkpoints))
		}
	}
}

func TestZoomKeepsThePointUnderThePointer(t *testing.T) {
	area, about := Rect{10, 20, 600, 600}, Pt(150, 400)
	grid := NewGrid(area, 2000, 2000, Camera{})
	for range 12 {
		share := (about.X - grid.Board.X) / grid.Board.W
		grid = NewGrid(area, 2000, 2000, grid.Moved(about, 2, Point{}))
		if moved := grid.Board.At(share, 0).X - about.X; math.Abs(moved) > 1 {
			t.Fatalf("at cell size %v it slid by %v", grid.Cell, moved)
		}
	}
	if math.Abs(grid.Cell-closestCell) > 1e-6 {
		t.Errorf("zoomed to cells of %v", grid.Cell)
	}
	corner := Spot{X: 1999, Y: 0}
	grid = NewGrid(area, 2000, 2000, grid.Showing(corner))
	if spot, ok := grid.Hit(grid.Centre(1999, 0)); !ok || spot != corner {
		t.Errorf("the corner is at %v", grid.Centre(1999, 0))
	}
}

func TestShapeWithAHole(t *testing.T) {
	ring := &Shape{Box: Rect{0, 0, 10, 10}, Path: "M0 0L10 0 10 10 0 10Z M3 3C3 9 7 9 7 3Z"}
	for point, want := range map[Point]bool{{110, 10}: true, {150, 50}: false, {150, 90}: true, {90, 50}: false} {
		if ring.Covers(Rect{100, 0, 100, 100}, point) != want {
			t.Errorf("%v: want %v", point, want)
		}
	}
}

func TestTextColoursHaveContrast(t *testing.T) {
	luminance := func(c Color) float64 {
		linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	for _, p := range []*Palette{Light, Dark} {
		for _, text := range []Color{p.Ink, p.Muted, p.Accent, p.Good, p.Bad, p.Rival} {
			for _, ground := range []Color{p.Paper, p.Page} {
				if a, b := luminance(text), luminance(ground); max(a, b)/min(a, b) < 4.5 {
					t.Errorf("%s on %s", text.Hex(), ground.Hex())
				}
			}
		}
	}
}
