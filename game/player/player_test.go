package player

import (
	"math/big"
	"strings"
	"testing"
	"time"

	"dogleg/game/view"
)

// square is the middle of a square of an 8×8 board.
func square(p *Player, name string) view.Point {
	bounds, _ := p.layout().Bounds(view.Spot{X: int(name[0] - 'a'), Y: int('8' - name[1])})
	return bounds.Centre()
}

func tap(p *Player, name string) {
	p.Press(square(p, name))
	p.Release(square(p, name))
	settle(p)
}

func wantSentence(t *testing.T, p *Player, part string) {
	t.Helper()
	if sentence, _ := p.sentence(); !strings.Contains(sentence, part) {
		t.Errorf("got %q, want %q in it", sentence, part)
	}
}

func TestStrokesAreJoinedByEdges(t *testing.T) {
	s := stroke{gesture: view.Paint, spots: []view.Spot{{}}}
	s.add(view.Spot{X: 7, Y: -3}, true)
	if len(s.spots) != 11 {
		t.Fatal(s.spots)
	}
	for i, b := range s.spots[1:] {
		if a := s.spots[i]; (a.X-b.X)*(a.X-b.X)+(a.Y-b.Y)*(a.Y-b.Y) != 1 {
			t.Fatalf("a gap from %v to %v", a, b)
		}
	}
}

func TestAStrokeThatLeavesTheBoardDoesNotCutAcrossIt(t *testing.T) {
	p := open(t, "quest?size=8&start=d4&treasures=d5")
	p.SetTool("wall")
	p.Press(square(p, "a8"))
	p.Point(view.Pt(square(p, "a8").X, -50))
	p.Point(view.Pt(square(p, "h8").X, -50))
	p.Release(square(p, "h8"))
	if walls := p.show.link.Puzzle.Args()["walls"]; walls != "a8,h8" {
		t.Errorf("walls=%s", walls)
	}
}

func TestACancelledStrokeChangesNothing(t *testing.T) {
	p := open(t, "quest")
	before := p.linkText
	p.SetTool("wall")
	p.Press(square(p, "c7"))
	p.Tick(0)
	if p.show.link.String() == before {
		t.Fatal("the wall did not show during the stroke")
	}
	if p.Cancel(); p.show.link.String() != before {
		t.Errorf("left at %s", p.show.link)
	}
	wantSentence(t, settle(p), "11 moves")
}

func TestAFigureThatIsLockedTakesNoEdit(t *testing.T) {
	p := open(t, "quest")
	before := p.linkText
	p.Locked = true
	if tap(p, "h1"); p.linkText != before {
		t.Errorf("edited to %s", p.linkText)
	}
}

func TestABadLinkKeepsTheBoard(t *testing.T) {
	p := open(t, "hanoi?discs=3")
	p.Open("quest?tresures=a1")
	if wantSentence(t, p, "7 moves"); !strings.Contains(p.alert, "did you mean treasures") {
		t.Errorf("alert: %q", p.alert)
	}
}

func TestStepOpensPausedAndTooLargeMeansTheEnd(t *testing.T) {
	for link, want := range map[string]string{
		"quest?step=4":                          "4",
		"quest?step=1e30":                       "11",
		"hanoi?discs=64&step=99999999999999999": "99999999999999999",
		"monopoly?step=900000":                  "900000",
	} {
		if p := open(t, link); p.head.at.Step.String() != want || p.Moving() {
			t.Errorf("%s: at %v, playing %v", link, p.head.at.Step, p.Moving())
		}
	}
}

func TestPlayback(t *testing.T) {
	p := open(t, "quest")
	run := func(seconds int) {
		for range seconds * 10 {
			p.Tick(0.1)
		}
	}
	wantStep := func(step int, playing bool) {
		t.Helper()
		if p.head.at.Done() != step || p.Moving() != playing {
			t.Fatalf("at %v, playing %v", p.head.at, p.Moving())
		}
	}
	p.SetSpeed(2.1)
	run(2)
	wantStep(4, true)
	run(9)
	wantStep(11, false)
	p.Back()
	wantStep(10, false)
	p.Seek(big.NewInt(2))
	p.Forward()
	p.Forward()
	run(3)
	wantStep(4, false)
	p.Loops = true
	p.Play()
	run(6)
	wantStep(1, true)
}

func TestReducedMotionOpensAtRestOnTheAnswer(t *testing.T) {
	p := New()
	p.Calm = true
	if p.Open("quest"); settle(p).Moving() || p.head.at.Done() != 11 {
		t.Errorf("at %v, playing %v", p.head.at, p.Moving())
	}
}

func TestALongSearchYieldsAndStops(t *testing.T) {
	p := New()
	p.Open("tour?algo=backtrack&start=d4&budget=1000")
	if !p.Work(time.Millisecond) {
		t.Fatal("the search was over at once")
	}
	if p.Stop(); p.Working() {
		t.Fatal("it did not stop")
	}
	wantSentence(t, p, "stopped")
}

func TestPlayingHidesTheAnswerUntilTheEnd(t *testing.T) {
	p := open(t, "quest?size=8&start=a8&treasures=e6&try=1")
	if report := p.Report(); strings.Contains(report, "2 moves") {
		t.Errorf("the answer shows in %s", report)
	}
	if tap(p, "h1"); p.alert == "" {
		t.Error("an illegal move drew no complaint")
	}
	for _, name := range []string{"b6", "d5", "c7", "e6"} {
		tap(p, name)
	}
	wantSentence(t, p, "Legal, 4 moves; the best is 2")
}

func TestAnAnswerIsJudgedAgainstTheBestAlgorithm(t *testing.T) {
	p := open(t, "hanoi?discs=2&algo=dfs&check=AB+AC+BA+AC")
	wantSentence(t, p, "the best is 3")
}

func TestADragOntoAWallEndsOnTheSquareBefore(t *testing.T) {
	for _, link := range []string{"quest?size=8&start=a8&treasures=h1&walls=c8&step=0", "tour?start=a8&walls=c8&step=0"} {
		p := open(t, link)
		p.Press(square(p, "a8"))
		for _, name := range []string{"b8", "c8"} {
			p.Point(square(p, name))
			p.Tick(0)
		}
		if p.Release(square(p, "c8")); p.show.link.Puzzle.Args()["start"] != "b8" {
			t.Errorf("left at %s", p.show.link)
		}
	}
}

func TestFinishingGoesOnFromTheLastLegalMove(t *testing.T) {
	for link, want := range map[string]string{
		"quest?size=8&start=a8&treasures=e6&check=a8+c7+c6+e5": "a8 c7 e6",
		"quest?size=8&start=a8&treasures=e6&check=b1+c3":       "c7 e6",
		"hanoi?discs=2&check=AB+AB+BC":                         "AB AC BC",
	} {
		p := open(t, link)
		if p.Help(true); strings.Join(settle(p).show.link.Moves(), " ") != want || p.notice == "" {
			t.Errorf("%s became %s, with the alert %q", link, p.show.link, p.alert)
		}
	}
}

func TestAMazesButtonsKeepTheirPlaces(t *testing.T) {
	p := open(t, "maze?try=1")
	if p.Move("←"); p.alert == "" || len(p.show.link.Moves()) > 0 {
		t.Errorf("a move into a wall gave %s", p.show.link)
	}
	p.Move("↓")
	if wantSentence(t, settle(p), "1 move"); len(p.show.game.Choices()) != 4 {
		t.Error(p.show.game.Choices())
	}
}
