package palindromeview

import (
	"fmt"
	"strconv"
	"strings"

	"dogleg/game/view"
)

// places parts the picture.
type places struct {
	heading, row, carpet view.Rect
}

func (s *scene) places(r view.Rect) places {
	r = r.Inset(max(10, min(32, min(r.W, r.H)*0.05)))
	r = view.Around(r.Centre(), min(r.W, 1100), min(r.H, 700))
	var p places
	p.heading, r = r.CutTop(max(40, min(66, r.H*0.125)))
	if r.H < 190 {
		p.row = r
		return p
	}
	p.row, p.carpet = r.CutTop(r.H * 0.52)
	return p
}

func (s *scene) Draw(c view.Canvas, f view.Frame) {
	places := s.places(f.Rect)
	s.drawHeading(c, places.heading, f)
	s.drawRow(c, s.row(places.row, f.At), f)
	s.drawCarpet(c, places.carpet, f)
}

func (s *scene) drawHeading(c view.Canvas, r view.Rect, f view.Frame) {
	known, pairs := s.progress(f.At)
	p := f.Palette
	note, font, color := "divide by "+strconv.Itoa(s.number.Base())+" and keep the remainders", view.Font{Size: max(12, r.H*0.23)}, p.Muted
	switch {
	case s.ended(f.At) && s.result().Palindrome:
		note, font.Bold, color = "✓ reads the same both ways", true, p.Good
	case s.ended(f.At):
		note = fmt.Sprintf("not a palindrome: %ss %s and %s differ", s.noun(), view.Number(pairs), view.Number(len(s.digits)+1-pairs))
		font.Bold, color = true, p.Bad
	case pairs > 0:
		note = "the two ends close in"
	case known > 0 && s.chain != nil:
		note = strings.Replace(s.division(known), "÷", "/", 1)
	}
	title := brief(s.value)
	if len(s.value) > mostWritten {
		title = "This " + view.Number(len(s.value)) + "-digit number"
	}
	view.Label(c, title+" "+s.inBase(), r.At(0.5, 0.22), view.Font{Size: r.H * 0.42, Bold: true}, r.W, p.Ink)
	view.Label(c, note, r.At(0.5, 0.72), font, r.W, color)
}

func (s *scene) Layout(f view.Frame) view.Layout {
	places := s.places(f.Rect)
	return append(s.row(places.row, f.At).targets(), s.carpetTargets(places.carpet)...)
}
