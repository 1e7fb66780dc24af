package player

import (
	"slices"
	"strings"
	"time"

	"dogleg/game/view"
	"dogleg/solvers/puzzle"
)

// Nobody reads a table that changes faster than this.
const panelInterval = 70 * time.Millisecond

// Report gives, as a JSON object, the sections of the page's state that changed since the last
// report. web/page/report.ts has their types.
func (p *Player) Report() string {
	if p.show == nil {
		return "{}"
	}
	report := []byte{'{'}
	send := func(name string, value any) {
		if text := string(appendJSON(nil, value)); p.sent[name] != text {
			p.sent[name] = text
			report = append(append(append(appendString(report, name), ':'), text...), ',')
		}
	}
	edited := p.stale
	if edited {
		p.stale = false
		send("puzzle", p.puzzleSection())
	}
	send("answer", p.answerSection())
	send("moment", p.momentSection())
	send("stage", p.stageSection())
	send("alert", p.alert)
	if busy := p.Working() || p.Moving(); edited || !busy || time.Since(p.panels) > panelInterval {
		p.panels = time.Now()
		send("panels", p.panelSection())
	}
	return strings.TrimSuffix(string(report), ",") + "}"
}

func (p *Player) puzzleSection() object {
	link := p.show.link
	own := link.Puzzle.Args()
	var values object
	for _, param := range link.Kind.AllParams() {
		if param.Place == puzzle.Hidden {
			continue
		}
		if value, ok := own[param.Name]; ok {
			values = append(values, param.Name, value)
		} else if param.ViewOnly {
			values = append(values, param.Name, link.View(param.Name))
		}
	}
	mode := "watch"
	if p.show.playing() {
		mode = "try"
	} else if p.show.attempted() {
		mode = "check"
	}
	var reading puzzle.Reading
	if p.file != nil {
		reading = p.file.reading
	}
	return object{
		"kind", link.Kind.Name, "link", p.linkText, "address", link.Address(), "values", values, "mode", mode,
		"summary", p.show.scenes[0].Summary(),
		"readAs", reading.Note, "swaps", p.file != nil && (reading.Swap != nil || p.file.args != nil),
	}
}

func (p *Player) answerSection() object {
	sentence, tone := p.sentence()
	progress := 0.0
	if p.helper.running() {
		progress = p.helper.run.Progress
	} else if jobs := p.show.jobs(); len(jobs) > 0 {
		progress = jobs[0].run.Progress
	}
	notice := p.notice
	var choices []string
	var exports []object
	if p.show.playing() {
		for _, choice := range p.show.game.Choices() {
			// A button is known by its label, so that it keeps the focus while its move changes.
			choices = append(choices, choice.Label)
		}
	} else if p.show.game == nil && slices.ContainsFunc(p.show.takes, func(t *take) bool { return t.film.Full }) {
		notice = "This search is too long to replay whole, so recording stopped. The search itself went on."
	}
	for _, export := range p.exports() {
		exports = append(exports, object{"label", export.Label, "ext", export.Ext})
	}
	return object{
		"sentence", sentence, "tone", tone, "working", p.Working(), "progress", float64(int(100*progress)) / 100,
		"notice", notice, "choices", choices, "exports", exports,
	}
}

// sentence gives the status line, and a word for how it should look.
func (p *Player) sentence() (sentence, tone string) {
	if p.show.game == nil {
		answer := p.show.takes[0].film.Answer
		if answer.Status == "" {
			return "Solving…", "waiting"
		}
		return answer.Sentence, string(answer.Status)
	}
	switch v := p.show.verdict; {
	case v == nil && p.show.judge.running():
		return "Checking…", "waiting"
	case v == nil:
		return "The check was stopped.", "gave-up"
	case v.Legal && !v.Complete && p.show.playing():
		return "Your move. " + v.SoFar, "waiting"
	case v.Legal && v.Complete:
		return v.Sentence, "solved"
	default:
		return v.Sentence, "faulty"
	}
}

func (p *Player) momentSection() object {
	at := p.shown()
	captions := make([]string, len(p.show.scenes))
	for i, scene := range p.show.scenes {
		captions[i] = scene.Caption(within(at, scene))
		if len(captions) > 1 {
			captions[i] = p.show.algoLabel(i) + " · " + captions[i]
		}
	}
	return object{
		"step", at.Step.String(), "steps", p.show.steps().String(), "captions", captions,
		"playing", p.head.playing, "stepping", p.head.until != nil, "speed", p.speed(), "chosenSpeed", p.head.speed,
		"opened", p.head.opened, "atEnd", p.atEnd(),
	}
}

func (p *Player) stageSection() object {
	can, zoomed := p.zooms()
	cursor, tip := "default", ""
	var place view.Rect
	if zoomed {
		cursor = "move"
	}
	if spot, ok := p.pointedAt(); ok {
		scene := p.show.scenes[p.side()]
		tip = scene.Describe(within(p.shown(), scene), spot)
		place, _ = p.layout().Bounds(spot)
		cursor = [...]string{cursor, "pointer", "crosshair", "grab", "grab"}[p.grab(spot)]
	}
	if p.held() != nil {
		cursor = "grabbing"
	}
	return object{
		"height", float64(int(p.Height(p.Size.X))), "tool", p.tool, "cursor", cursor,
		"tip", tip, "tipX", place.Centre().X, "tipTop", place.Y, "tipBottom", place.Bottom(),
		"byKey", p.pointer.byKey, "stroking", p.stroke != nil,
		"zooms", can, "zoom", p.camera.Zoom, "panX", p.camera.Pan.X, "panY", p.camera.Pan.Y,
	}
}

func (p *Player) panelSection() []object {
	var panels []view.Panel
	if len(p.show.scenes) > 1 {
		panels = p.racePanels()
	} else {
		panels = p.show.scenes[0].Panels(p.shown())
	}
	list := make([]object, len(panels))
	for i, panel := range panels {
		rows := make([]object, len(panel.Rows))
		for j, row := range panel.Rows {
			rows[j] = object{"cells", row.Cells, "lit", row.Lit}
		}
		list[i] = object{"title", panel.Title, "style", string(panel.Style), "head", panel.Head, "rows", rows, "note", panel.Note}
	}
	return list
}
