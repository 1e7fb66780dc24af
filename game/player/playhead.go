package player

import (
	"math"
	"math/big"

	"dogleg/game/view"
)

const (
	loopRest    = 2.0 // seconds that the end stays on show before a loop starts again
	stepSpeed   = 3.0 // steps a second, at least, for a single step
	blurSpeed   = 30  // above this, steps are shown whole rather than in motion
	longestTick = 0.25
)

// endless stands for the end of a timeline that is still growing.
var endless = new(big.Int).Lsh(big.NewInt(1), 2000)

type playhead struct {
	at      view.Moment
	playing bool
	speed   float64  // steps a second; 0 leaves it to the scene
	until   *big.Int // pause on reaching this step
	wanted  *big.Int // a step that was asked for before the solver had reached it
	opened  string   // the link's step=, until the playhead is moved
	rested  float64  // seconds at the end
}

// settle keeps the playhead on the timeline as that changes.
func (h *playhead) settle(s *show) {
	steps := s.steps()
	if h.wanted != nil {
		h.at = view.Moment{Step: h.wanted}
		if !s.growing() || h.playing && h.wanted.Cmp(steps) <= 0 {
			h.wanted = nil
		}
	}
	if h.at.Step.Cmp(steps) >= 0 {
		h.at = view.Moment{Step: steps}
	}
}

// Tick moves the playhead on by some seconds, and brings the picture up to the pointer.
func (p *Player) Tick(seconds float64) {
	if p.show == nil {
		return
	}
	p.followStroke()
	h := &p.head
	if !h.playing || p.held() != nil && p.show.game == nil {
		return // nothing moves on under a piece in the hand
	}
	h.opened, seconds = "", min(seconds, longestTick)
	speed := p.speed()
	if h.until != nil {
		speed = max(speed, stepSpeed)
	}
	whole, part := math.Modf(h.at.T + seconds*speed)
	h.at = view.Moment{Step: new(big.Int).Add(h.at.Step, bigOf(whole)), T: part}
	if h.until != nil && h.at.Step.Cmp(h.until) >= 0 {
		p.Seek(h.until)
	}
	h.settle(p.show)
	if !h.playing || !p.atEnd() || p.show.growing() {
		return
	}
	if h.rested += seconds; !p.Loops || h.until != nil || p.show.playing() {
		p.Pause()
	} else if h.rested > loopRest {
		p.Play()
	}
}

// Moving reports whether the next frame would differ from the last without any input.
func (p *Player) Moving() bool { return p.head.playing }

func (p *Player) atEnd() bool { return p.head.at.Step.Cmp(p.show.steps()) >= 0 }

func (p *Player) speed() float64 {
	if p.head.speed > 0 {
		return p.head.speed
	}
	pace := 0.25
	for _, scene := range p.show.scenes {
		pace = max(pace, scene.Pace())
	}
	return pace
}

// shown is the moment that the picture draws.
func (p *Player) shown() view.Moment {
	if p.Calm || p.head.playing && p.speed() > blurSpeed {
		return view.Moment{Step: p.head.at.Step}
	}
	return p.head.at
}

// rewind starts a new timeline: playing from the start, or at rest on the answer.
func (p *Player) rewind(toEnd bool) {
	if toEnd || p.Calm && !p.Waits {
		p.End()
		return
	}
	p.Seek(new(big.Int))
	if !p.Waits {
		p.head.playing, p.head.wanted = true, nil
	}
}

// catchUp plays the visitor's new moves.
func (p *Player) catchUp() {
	if p.Calm || p.show.growing() || p.atEnd() {
		p.End()
		return
	}
	p.head.playing, p.head.until, p.head.wanted = true, p.show.steps(), nil
}

// Play goes on from here, or from the start when at the end.
func (p *Player) Play() {
	if p.atEnd() && !p.show.growing() {
		p.head.at = view.At(0)
	}
	p.head.playing, p.head.until, p.head.wanted, p.head.rested = true, nil, nil, 0
}

// Pause stops on a whole step, so that the picture and its caption agree.
func (p *Player) Pause() {
	if !p.head.playing {
		return
	}
	at := p.shown()
	if at.T > 0 {
		at.Step = new(big.Int).Add(at.Step, big.NewInt(1))
	}
	p.Seek(at.Step)
}

// Seek pauses at a step, as soon as the solver has reached it. Too large means the end.
func (p *Player) Seek(step *big.Int) {
	if step.Sign() < 0 {
		step = new(big.Int)
	}
	p.head = playhead{speed: p.head.speed, wanted: step}
	p.head.settle(p.show)
}

// Resume plays on from a step, once the solver has reached it.
func (p *Player) Resume(step *big.Int) {
	p.Seek(step)
	p.head.playing = true
}

// End skips to the answer.
func (p *Player) End() { p.Seek(endless) }

// Forward plays one step.
func (p *Player) Forward() {
	from := p.head.at.Step
	if p.head.until != nil {
		from = p.head.until // pressed again before the last step was over
	}
	next := new(big.Int).Add(from, big.NewInt(1))
	if p.Calm || from.Cmp(p.show.steps()) >= 0 {
		p.Seek(next)
		return
	}
	if p.head.until != nil {
		p.head.at = view.Moment{Step: from}
	}
	p.head.playing, p.head.until, p.head.wanted = true, next, nil
}

// Back goes to the step before.
func (p *Player) Back() {
	if p.shown().T > 0 {
		p.Seek(p.head.at.Step)
	} else {
		p.Seek(new(big.Int).Sub(p.head.at.Step, big.NewInt(1)))
	}
}

// SetSpeed takes steps a second. 0 leaves it to the scene.
func (p *Player) SetSpeed(speed float64) {
	if speed >= 0 && speed < 1e40 {
		p.head.speed = speed
	}
}

// bigOf converts a whole number without big.Float, which the module is spared.
func bigOf(whole float64) *big.Int {
	if whole < 1<<62 {
		return big.NewInt(int64(whole))
	}
	fraction, exponent := math.Frexp(whole)
	return new(big.Int).Lsh(big.NewInt(int64(fraction*(1<<53))), uint(exponent-53))
}
