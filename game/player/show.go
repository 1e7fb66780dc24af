package player

import (
	"math/big"
	"time"

	"dogleg/game/view"
	"dogleg/game/view/views"
	"dogleg/solvers/puzzle"
)

// A take is one solve of a puzzle under one algorithm.
type take struct {
	of     puzzle.Puzzle // the link's own puzzle, by which a later show finds this take again
	algo   string        // "" for the link's own
	budget float64
	puzzle puzzle.Puzzle
	film   *view.Film
	job    *job
}

// A show is everything that follows from one link: its solves and the scenes drawn from them.
type show struct {
	link   puzzle.Link
	view   *view.View
	takes  []*take      // two in a race
	scenes []view.Scene // one for each take, or the visitor's game alone

	game    view.Game // nil unless the visitor's own answer is on show
	judge   *job
	verdict *puzzle.Verdict
	settled bool // the verdict has been measured against the finished solve
}

// newShow takes over from an earlier show whatever solves still apply, and stops the rest.
func newShow(link puzzle.Link, earlier *show) *show {
	s := &show{link: link, view: views.Of(link.Kind)}
	algos := []string{""}
	switch {
	case s.attempted():
		algos[0] = bestAlgo(link)
	case link.View("race") != "":
		algos = append(algos, link.View("race"))
	}
	for _, algo := range algos {
		if t := earlier.surrender(link, algo); t != nil {
			s.takes = append(s.takes, t)
		} else if t, err := newTake(link, algo); err == nil {
			s.takes = append(s.takes, t)
		}
	}
	earlier.halt()
	if len(s.takes) == 0 {
		t, _ := newTake(link, "")
		s.takes = append(s.takes, t)
	}
	if s.attempted() {
		// Until the judge has spoken, the game shows no moves.
		bare, _ := link.With(nil, "check")
		s.setGame(bare, puzzle.Verdict{Legal: true})
		s.startJudge()
		return s
	}
	for _, t := range s.takes {
		shown := link
		shown.Puzzle = t.puzzle
		s.scenes = append(s.scenes, s.view.Scene(shown, t.film))
	}
	return s
}

// bestAlgo names the algorithm whose answer a visitor's is judged against.
func bestAlgo(link puzzle.Link) string {
	for _, p := range link.Kind.Params {
		if p.Name == "algo" {
			return p.Default
		}
	}
	return ""
}

func newTake(link puzzle.Link, algo string) (*take, error) {
	t := &take{of: link.Puzzle, algo: algo, budget: link.Budget(), puzzle: link.Puzzle, film: &view.Film{}}
	if algo != "" {
		var err error
		if t.puzzle, err = link.WithAlgo(algo); err != nil {
			return nil, err
		}
	}
	t.job = startJob(puzzle.Run{Budget: t.budget, Record: t.film.Record, Improved: t.film.Improve}, func(run *puzzle.Run) {
		t.film.Improve(t.puzzle.Solve(run))
		t.film.Finished = true
	})
	return t, nil
}

func (s *show) surrender(link puzzle.Link, algo string) *take {
	if s == nil {
		return nil
	}
	for i, t := range s.takes {
		if t != nil && t.of == link.Puzzle && t.algo == algo && t.budget == link.Budget() && !t.stopped() {
			s.takes[i] = nil
			return t
		}
	}
	return nil
}

func (t *take) stopped() bool { return t.job.done && (t.job.run.Stopped() || !t.film.Finished) }

func (s *show) playing() bool { return s.link.View("try") == "1" }

func (s *show) attempted() bool { return s.playing() || s.link.View("check") != "" }

func (s *show) setGame(link puzzle.Link, verdict puzzle.Verdict) {
	s.game = s.view.Game(link, verdict)
	s.scenes = []view.Scene{s.game}
}

func (s *show) startJudge() {
	var best puzzle.Answer
	if s.settled = s.takes[0].film.Finished; s.settled {
		best = s.takes[0].film.Answer
	}
	s.judge = startJob(puzzle.Run{Budget: s.link.Budget()}, func(run *puzzle.Run) {
		verdict := s.link.Puzzle.(puzzle.Checker).Judge(run, s.link.Moves(), best)
		if !run.Stopped() {
			s.verdict = &verdict
			s.setGame(s.link, verdict)
		}
	})
}

// jobs lists the work that is left, the most urgent first.
func (s *show) jobs() []*job {
	if s.judge.running() {
		return []*job{s.judge}
	}
	var left []*job
	// Past their films the racers take turns, so that only one at a time can fill its share of memory.
	outran := false
	for _, t := range s.takes {
		if t != nil && t.job.running() && !(outran && t.film.Full) {
			left, outran = append(left, t.job), t.film.Full
		}
	}
	if len(left) == 0 && s.game != nil && !s.settled {
		s.startJudge()
		return []*job{s.judge}
	}
	return left
}

// work shares the time until the deadline between the jobs.
func (s *show) work(deadline time.Time) {
	for left := s.jobs(); len(left) > 0; left = s.jobs() {
		for i, j := range left {
			now := time.Now()
			j.resume(now.Add(deadline.Sub(now) / time.Duration(len(left)-i)))
		}
		if !time.Now().Before(deadline) {
			return
		}
	}
}

func (s *show) halt() {
	if s == nil {
		return
	}
	s.judge.halt()
	s.settled = true
	for _, t := range s.takes {
		if t != nil {
			t.job.halt()
		}
	}
}

// growing reports whether the timeline may still change.
func (s *show) growing() bool {
	if s.game != nil {
		return s.verdict == nil && s.judge.running()
	}
	return len(s.jobs()) > 0
}

// steps is the length of the longest scene.
func (s *show) steps() *big.Int {
	longest := s.scenes[0].Steps()
	for _, scene := range s.scenes[1:] {
		if steps := scene.Steps(); steps.Cmp(longest) > 0 {
			longest = steps
		}
	}
	return longest
}

// algoLabel names the i-th take's algorithm as its control does.
func (s *show) algoLabel(i int) string {
	algo := s.takes[i].algo
	if algo == "" {
		algo = s.ownAlgo()
	}
	for _, p := range s.link.Kind.Params {
		for _, choice := range p.Choices {
			if p.Name == "algo" && choice.Value == algo && choice.Label != "" {
				return choice.Label
			}
		}
	}
	return algo
}

func (s *show) ownAlgo() string {
	if algo := s.link.Puzzle.Args()["algo"]; algo != "" {
		return algo
	}
	return bestAlgo(s.link)
}
