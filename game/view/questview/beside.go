package questview

import (
	"dogleg/game/view"
	"dogleg/game/view/chess"
	"dogleg/solvers/quest"
)

const legendHeight = 26

// A plan shares out a frame. The other route gets a small board of its own where the frame has width
// to spare, or else a line of figures below, or nothing.
type plan struct{ board, aside, legend view.Rect }

func (s *routeScene) plan(f view.Frame) plan {
	r, size := f.Rect, s.quest.Size
	if s.link.View("race") != "" && !s.searches() || r.H < 200 {
		return plan{board: r}
	}
	boardWidth := min((r.H-20)/float64(size.Ranks), 120)*float64(size.Files) + 20
	if spare := r.W - boardWidth; spare >= 190 && !s.searches() && max(size.Files, size.Ranks) > 2 {
		width := min(spare, 270)
		r.X, r.W = r.X+(spare-width)/2, boardWidth+width
		board, aside := r.CutLeft(boardWidth)
		aside.W -= 24
		return plan{board: board, aside: aside}
	}
	board, legend := r.CutTop(r.H - legendHeight)
	return plan{board: board, legend: legend}
}

func (s *routeScene) searches() bool { return s.quest.Algo != "optimal" && s.quest.Algo != "homing" }

// An entry is a route with its name, to be compared.
type entry struct {
	name  string
	route *quest.Route
}

func (e entry) length() string {
	if e.route.Circling != nil {
		return "goes in circles"
	}
	return view.Count(e.route.Moves(), "move")
}

func (s *routeScene) bestName(r *quest.Route) string {
	if r != nil && r.Moves() > s.result().Bound {
		return "Best found"
	}
	return "Shortest"
}

func (s *routeScene) own() entry {
	r := &s.result().Route
	switch s.quest.Algo {
	case "homing":
		return entry{"Homing", r}
	case "dfs":
		return entry{"Depth first", r}
	}
	return entry{s.bestName(r), r}
}

// other is homing's route beside the shortest, and the shortest beside any other. It may have no route.
func (s *routeScene) other() entry {
	if r := s.result(); s.quest.Algo != "optimal" {
		return entry{s.bestName(r.Shortest), r.Shortest}
	}
	return entry{"Homing", s.result().Homing}
}

func (s *routeScene) drawBeside(c view.Canvas, f view.Frame, plan plan, main chess.Table, w walk) {
	own, other := s.own(), s.other()
	if other.route == nil {
		return
	}
	seen := main.Board.Intersect(main.Area)
	if plan.aside.W > 0 {
		plan.aside.X += 4
		s.drawAside(c, f, plan.aside, seen, w)
	} else if plan.legend.W > 0 {
		plan.legend.Y = min(plan.legend.Y-4, seen.Bottom()+26)
		drawLegend(c, f.Palette, plan.legend, own, other, s.link.View("compare") == "1")
	}
}

// drawLegend gives the two lengths in one line, with a sample of each route that is on the board.
func drawLegend(c view.Canvas, p *view.Palette, r view.Rect, own, other entry, overlaid bool) {
	const sample, gap, apart = 20, 8, 22
	font := view.Font{Size: 12, Align: view.Left}
	first, second := own.name+": "+own.length(), other.name+": "+other.length()
	width := sample + gap + font.Width(first) + apart + font.Width(second)
	if overlaid {
		width += sample + gap
	}
	if width > r.W-8 {
		return
	}
	at := r.Centre().Add(view.Pt(-width/2, 0))
	view.Segment(c, at, at.Add(view.Pt(sample, 0)), 3, p.Accent)
	c.Text(first, at.Add(view.Pt(sample+gap, 0)), font, p.Ink)
	if at.X += sample + gap + font.Width(first) + apart; overlaid {
		view.Dashes(c, at, at.Add(view.Pt(sample, 0)), 2.5, 2.5, p.Rival)
		at.X += sample + gap
	}
	c.Text(second, at, font, p.Muted)
}

// drawAside sets the two lengths as bars, over a small board on which a second knight keeps step.
func (s *routeScene) drawAside(c view.Canvas, f view.Frame, r, beside view.Rect, w walk) {
	const barHeight, gap = 44, 34
	own, other, p := s.own(), s.other(), f.Palette
	size := s.quest.Size
	height := min(r.W*float64(size.Ranks)/float64(size.Files), max(beside.H, r.H-50)-2*barHeight-gap)
	whole := 2*barHeight + gap + height
	r.Y = beside.Centre().Y - whole/2
	if s.thumbnail == nil {
		s.thumbnail = chess.New(size, s.quest.Walls)
	}
	t := s.thumbnail.LayBare(view.Rect{X: r.X, Y: r.Y + whole - height, W: r.W, H: height}, f)
	if t.Board.W > 150 {
		r.X, r.W = t.Board.X, t.Board.W
	}
	longest := max(1, own.route.Moves(), other.route.Moves())
	second := s.walkAt(other.route, w.done, w.share)
	if w.done == w.Moves() && w.done > 0 {
		second = s.walkAt(other.route, longest, 0) // the timeline ends here, so it is shown finished
	}
	drawBar(c, p, r, own, w, longest, p.Accent)
	r.Y += barHeight
	drawBar(c, p, r, other, second, longest, p.Rival)

	title := "Homing aims at what looks nearest"
	if other.name != "Homing" {
		title = other.name + " route"
	}
	if font := (view.Font{Size: 12, Align: view.Left}).Fitted(title, r.W); font.Size >= 9 {
		c.Text(title, view.Pt(r.X, t.Board.Y-14), font, p.Muted)
	}
	t.DrawBoard(c)
	s.drawWalk(c, t, second, p.Rival, s.faint(t, p.Rival))
	if len(s.quest.Treasures) <= mostFaceted/2 {
		s.drawTreasures(c, t, second)
	}
	drawCircling(c, t, second.Route)
	t.DrawKnight(c, t.Walking(second.Path, second.done, second.share))
}

// drawBar draws a route's name and length over a bar that fills as it is walked.
func drawBar(c view.Canvas, p *view.Palette, r view.Rect, e entry, w walk, longest int, color view.Color) {
	c.Text(e.name, view.Pt(r.X, r.Y+8), view.Font{Size: 13, Align: view.Left}, p.Ink)
	c.Text(e.length(), view.Pt(r.Right(), r.Y+8), view.Font{Size: 13, Bold: true, Align: view.Right}, color)
	bar := func(moves float64, color view.Color) {
		c.Box(view.Rect{X: r.X, Y: r.Y + 21, W: r.W * moves / float64(longest), H: 7}, 3.5, view.Fill(color))
	}
	bar(float64(w.Moves()), p.Paper.Mix(color, 0.28))
	bar(float64(w.done)+chess.Flight(w.share), color)
}

// drawDashed lays a second route on the board, a little to one side so that shared jumps show both.
func drawDashed(c view.Canvas, t chess.Table, r *quest.Route) {
	const mostDashed = 80
	width := t.LineWidth() * 0.65
	if r.Moves() > mostDashed {
		t.DrawLine(c, r.Path[:min(len(r.Path), longestLine)], width, t.Palette.Rival)
		return
	}
	shift := view.Pt(t.LineWidth()*1.2, t.LineWidth()*1.2)
	for i, to := range r.Path[1:] {
		view.Dashes(c, t.Middle(r.Path[i]).Add(shift), t.Middle(to).Add(shift), width, max(3, t.Cell/9), t.Palette.Rival)
	}
}
