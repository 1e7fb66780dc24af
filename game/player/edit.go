package player

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sort"
	"strings"

	"dogleg/solvers/puzzle"
)

// An openedFile is kept while its puzzle is on show, so that it can be read the other way round.
type openedFile struct {
	name    string
	content []byte
	args    puzzle.Args
	reading puzzle.Reading
	puzzle  puzzle.Puzzle
}

// apply finishes an edit made with a control.
func (p *Player) apply(link puzzle.Link, err error) {
	if p.fails(err) {
		return
	}
	if link, err = p.tidied(link, p.show.link); p.fails(err) {
		return
	}
	p.stroke = nil
	p.replace(link, true)
	p.commit()
}

// tidied drops what belonged to the old puzzle from a link to a new one.
func (p *Player) tidied(link, old puzzle.Link) (puzzle.Link, error) {
	if link.Puzzle == old.Puzzle || link.View("check") == "" && link.View("step") == "" {
		return link, nil
	}
	return link.With(nil, "check", "step")
}

// Set changes one parameter from its control.
func (p *Player) Set(name, value string) {
	link := p.show.link
	i := slices.IndexFunc(link.Kind.AllParams(), func(param puzzle.Param) bool { return param.Name == name })
	viewOnly := i >= 0 && link.Kind.AllParams()[i].ViewOnly
	if !viewOnly {
		link, _ = link.With(nil, "check") // the old answer may not even parse on the new board
	}
	if adjust := p.show.view.Adjust; adjust != nil && !viewOnly {
		p.apply(adjust(link, name, value))
	} else {
		p.apply(link.With(puzzle.Args{name: value}))
	}
}

// Act presses one of the view's action buttons.
func (p *Player) Act(index int, seed uint64) {
	if actions := p.show.view.Actions; 0 <= index && index < len(actions) {
		link, _ := p.show.link.With(nil, "check")
		p.apply(actions[index].Do(link, seed))
	}
}

// Read opens a saved board.
func (p *Player) Read(name string, content []byte) {
	p.read(&openedFile{name: name, content: content})
}

// Swap reads the last file the other way round, and back again.
func (p *Player) Swap() {
	if p.file == nil {
		return
	}
	file := *p.file
	if file.args != nil {
		file.args = nil
	} else {
		file.args = maps.Clone(file.reading.Swap)
	}
	p.read(&file)
}

func (p *Player) read(file *openedFile) {
	link, reading, err := p.show.link.Kind.Open(file.content, file.args)
	if err != nil {
		p.fails(fmt.Errorf("%s: %w", file.name, err))
		return
	}
	file.reading, file.puzzle = reading, link.Puzzle
	p.file = file
	p.Show(link)
}

// Try hides the answer and lets the visitor play.
func (p *Player) Try() { p.apply(p.show.link.With(puzzle.Args{"try": "1"}, "check", "race")) }

// Reveal leaves the visitor's answer for the solver's.
func (p *Player) Reveal() { p.apply(p.show.link.With(nil, "try", "check")) }

// Check judges a written answer.
func (p *Player) Check(text string) {
	if strings.TrimSpace(text) == "" {
		p.fails(errors.New("write your answer first: " + p.show.link.Kind.CheckHelp))
		return
	}
	p.apply(p.show.link.With(puzzle.Args{"check": text}, "try", "race"))
}

// Move presses the game's button with a label.
func (p *Player) Move(label string) {
	if p.show.game == nil {
		return
	}
	for _, choice := range p.show.game.Choices() {
		if choice.Label == label && !p.fails(choice.Fault) {
			p.answer(p.show.link.Moves(), choice.Move)
		}
	}
}

// answer makes the visitor's answer these moves, and then some more.
func (p *Player) answer(moves []string, more ...string) {
	p.apply(p.show.link.With(puzzle.Args{"check": strings.Join(slices.Concat(moves, more), " ")}))
}

// Help makes the visitor's next move for them, or all that are left. After an illegal move it goes on
// from the last legal one.
func (p *Player) Help(all bool) {
	checker, ok := p.show.link.Puzzle.(puzzle.Checker)
	if !ok || p.helper.running() {
		return
	}
	link, verdict := p.show.link, p.show.verdict
	p.helper = startJob(puzzle.Run{Budget: link.Budget()}, func(run *puzzle.Run) {
		kept := link.Moves()
		if verdict == nil || !verdict.Legal {
			kept = kept[:sort.Search(len(kept), func(i int) bool { return !checker.Judge(run, kept[:i+1], puzzle.Answer{}).Legal })]
		}
		words, err := checker.Finish(run, kept)
		if !run.Stopped() {
			p.advice = &advice{kept, words, err, all}
		}
	})
	p.Work(firstSlice)
}

// An advice is a helper's result, which is acted on outside its coroutine.
type advice struct {
	kept  []string // the visitor's legal moves
	words []string
	err   error
	all   bool
}

func (p *Player) takeAdvice() {
	a := p.advice
	p.advice = nil
	if a == nil || p.fails(a.err) {
		return
	}
	cut := len(a.kept) < len(p.show.link.Moves())
	switch {
	case len(a.words) == 0 && !cut:
		p.notice = "There is nothing left to do."
	case len(a.words) <= 1 || a.all:
		p.answer(a.kept, a.words...)
	default:
		// A first word may only name the starting place, and be no move.
		if p.answer(a.kept, a.words[0]); p.alert == "" && p.show.verdict != nil && p.show.steps().Sign() == 0 {
			p.answer(a.kept, a.words[:2]...)
		}
	}
	if cut {
		p.notice = "The illegal move, and any after it, were taken back."
	}
}

// SetTool chooses what a press on the picture means. "" is no tool.
func (p *Player) SetTool(name string) {
	p.cancelStroke()
	p.tool = name
}

func (p *Player) firstTool() string {
	for _, tool := range p.show.view.Tools {
		if !tool.Paints || !p.Guest {
			return tool.Name
		}
	}
	return ""
}
