// Package player runs one figure: the current link, its solves, the playhead and the visitor's
// strokes. It knows no puzzle's rules and no browser. The page drives it with commands and reads it
// back through [Player.Report].
package player

import (
	"maps"
	"strings"
	"time"

	"dogleg/game/view"
	"dogleg/solvers/catalog"
	"dogleg/solvers/puzzle"
)

// firstSlice lets a quick solve finish inside the click that asked for it.
const firstSlice = 6 * time.Millisecond

// A Player is driven from one goroutine.
type Player struct {
	Size    view.Point // of the picture, in CSS pixels
	Palette *view.Palette
	Calm    bool // the visitor prefers reduced motion
	Waits   bool // a new puzzle does not play by itself
	Loops   bool
	Locked  bool // the puzzle cannot be edited
	Guest   bool // in someone else's page, where no drawing tool is chosen at first

	show     *show
	linkText string // of the last finished edit
	head     playhead
	tool     string
	camera   view.Camera
	pointer  pointer
	stroke   *stroke
	helper   *job // works out a hint
	advice   *advice
	file     *openedFile

	alert  string
	notice string
	sent   map[string]string // the sections of the last report
	stale  bool              // the report's puzzle section
	panels time.Time         // when they were last reported
}

// New makes a player that shows nothing until [Player.Open].
func New() *Player {
	return &Player{Palette: view.Light, sent: map[string]string{}, head: playhead{at: view.At(0)}}
}

// Open shows the puzzle of a link or a whole URL. A bad link leaves the board as it is, or brings up
// the classic of its kind when there is no board yet.
func (p *Player) Open(text string) {
	link, err := catalog.Parse(text)
	if err != nil && p.show == nil {
		fallback, _ := nearestKind(text).New(nil)
		p.Show(fallback)
	}
	if p.fails(err) {
		return
	}
	if p.show != nil && link.Kind == p.show.link.Kind && maps.Equal(link.Puzzle.Args(), p.show.link.Puzzle.Args()) {
		link.Puzzle = p.show.link.Puzzle // so that undoing a move does not solve again
	}
	fresh := p.show != nil && link.Puzzle == p.show.link.Puzzle && link.View("try") != "1"
	p.Show(link)
	if fresh && link.Step() == nil {
		p.rewind(false)
	}
}

func nearestKind(text string) *puzzle.Kind {
	name, _, _ := strings.Cut(text, "?")
	if kind, err := catalog.Find(name); err == nil {
		return kind
	}
	return catalog.Kinds()[0]
}

// Show makes a link the current one.
func (p *Player) Show(link puzzle.Link) {
	p.stroke = nil
	step := link.Step()
	if step != nil {
		link, _ = link.With(nil, "step")
	}
	if p.show == nil || link.Kind != p.show.link.Kind {
		p.camera, p.pointer = view.Camera{}, pointer{}
	}
	if p.show == nil || link.Puzzle != p.show.link.Puzzle {
		p.head.speed = 0
	}
	p.replace(link, false)
	p.commit()
	if step != nil {
		p.Seek(step)
		p.head.opened = step.String()
	}
}

// replace puts a link on show, and moves the playhead to where that change calls for.
func (p *Player) replace(link puzzle.Link, edited bool) {
	before := p.show
	p.helper.halt()
	p.show = newShow(link, before)
	if before == nil || before.link.Kind != link.Kind {
		p.tool = p.firstTool()
	}
	p.show.work(time.Now().Add(firstSlice))
	samePuzzle := before != nil && before.link.Puzzle == link.Puzzle
	switch {
	case samePuzzle && p.show.playing() && before.playing():
		p.catchUp()
	case p.show.playing():
		p.End()
	case !samePuzzle || before.link.View("check") != link.View("check") || before.playing() || before.link.View("race") != link.View("race"):
		p.rewind(edited && p.show.view.Live)
	}
	p.head.settle(p.show)
}

// commit ends an edit: its link goes to the address bar and onto the page's undo stack.
func (p *Player) commit() {
	p.linkText, p.stale = p.show.link.String(), true
	p.alert, p.notice = "", ""
	delete(p.sent, "puzzle") // even if it is the same, the address bar may spell it otherwise
	if p.file != nil && p.file.puzzle != p.show.link.Puzzle {
		p.file = nil
	}
}

// fails shows an error, if there is one.
func (p *Player) fails(err error) bool {
	if err != nil {
		p.alert, p.stale = err.Error(), true // stale, so that a control goes back to its value
		delete(p.sent, "alert")
		delete(p.sent, "puzzle")
	}
	return err != nil
}

// Dismiss takes the fault off the page.
func (p *Player) Dismiss() { p.alert = "" }

// Work gives the solvers a slice of time, and reports whether they want more.
func (p *Player) Work(slice time.Duration) bool {
	if p.show == nil {
		return false
	}
	deadline := time.Now().Add(slice)
	if p.helper.running() {
		p.helper.resume(deadline)
		p.takeAdvice()
	} else {
		p.show.work(deadline)
	}
	p.head.settle(p.show)
	return p.Working()
}

// Working reports whether a solver wants time.
func (p *Player) Working() bool {
	return p.show != nil && (p.helper.running() || len(p.show.jobs()) > 0)
}

// Stop ends every search, keeping what it found.
func (p *Player) Stop() {
	if p.helper.running() {
		p.helper.halt()
		return
	}
	p.show.work(time.Now()) // a solver that never began would have no last word
	p.show.halt()
	p.Pause()
	p.head.settle(p.show)
}
