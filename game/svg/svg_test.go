package svg

import (
	"encoding/xml"
	"testing"

	"dogleg/game/view"
)

func TestTextStaysText(t *testing.T) {
	const markup = `</text><script>alert("&amp;")</script>`
	var document struct {
		Title string `xml:"title"`
		Text  string `xml:"g>text"`
	}
	svg := Draw(10, 10, markup, func(c view.Canvas) { c.Text(markup+"\x00", view.Point{}, view.Font{Size: 9}, view.Light.Ink) })
	if err := xml.Unmarshal([]byte(svg), &document); err != nil || document.Title != markup || document.Text != markup+" " {
		t.Errorf("%v: %+v", err, document)
	}
}
