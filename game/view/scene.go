package view

import (
	"math/big"

	"dogleg/solvers/puzzle"
)

// A View is one puzzle's picture and the ways of editing it. Only Scene and Height are required.
type View struct {
	// Scene shows a solve. It is made before the solver starts, on every edit, so it must be cheap,
	// and it must draw whatever the film holds so far, even nothing.
	Scene func(link puzzle.Link, film *Film) Scene
	// Game shows the visitor's own answer, link.Moves(), which may be empty or illegal. With
	// link.View("try") == "1" they are playing it, and it shows what they may do next; otherwise they
	// pasted it. It gives nothing of the solver's answer away. Required for a [puzzle.Checker].
	Game func(link puzzle.Link, verdict puzzle.Verdict) Game
	// Height is the height that the picture would like at a width, where the page has a choice.
	Height func(link puzzle.Link, width float64) float64

	// Tools are chosen above the picture. The first is the default.
	Tools []Tool
	// Actions are buttons that make another puzzle.
	Actions []Action
	// Adjust applies a change made in a control, and mends what would contradict it, such as
	// treasures left outside a smaller board. Without it the value is just set.
	Adjust func(link puzzle.Link, name, value string) (puzzle.Link, error)
	// Live keeps the finished answer on show after an edit, where others play it from the start.
	Live bool
	// Hint tells a newcomer what the picture lets them do.
	Hint string
}

// A Tool says what a press on the picture means.
type Tool struct {
	Name   string
	Label  string
	Icon   *Shape // filled with the text's colour
	Paints bool   // its strokes draw, so a finger does not scroll the page while it is chosen
}

// An Action is a button. The seed differs from press to press, for those that want chance.
type Action struct {
	Label string
	Do    func(link puzzle.Link, seed uint64) (puzzle.Link, error)
}

// A Frame is all that a picture depends on, besides its scene.
type Frame struct {
	Rect    Rect // already filled with Paper and clipped; any size, down to nothing
	Palette *Palette
	At      Moment // never past the scene's Steps
	Camera  Camera
	Hover   *Spot // under the pointer or the keyboard's cursor
	Held    *Held // during a Drag
	Editing bool  // a stroke is under way: show the start position with the whole answer
}

// Held is a piece being dragged.
type Held struct {
	From Spot
	Last Spot // where the picture's puzzle has it: the latest spot that took it, or else From
	At   Point
}

// A Scene draws any moment of one solve. It may cache, but what it gives depends only on its link,
// its film and the arguments.
type Scene interface {
	// Steps is the length of the timeline so far.
	Steps() *big.Int
	// Pace is a good number of steps a second to start with.
	Pace() float64
	Draw(c Canvas, f Frame)
	Layout(f Frame) Layout
	// Caption says what the current step did, or at step 0 what is about to happen.
	Caption(at Moment) string
	// Panels are shown beside the picture.
	Panels(at Moment) []Panel
	// Describe says what is on a spot, for a tooltip and for screen readers: "c4: treasure".
	Describe(at Moment, spot Spot) string
	// Summary describes the whole board in a sentence or two, as alternative text, without the answer.
	Summary() string

	// Grab says what a press on a spot would begin. tool is "" when no tool is chosen, and for a Game.
	Grab(at Moment, tool string, spot Spot) Gesture
	// Edit gives the link after a stroke that began on this scene. It is called again with the
	// longer stroke as the pointer moves. A Game returns its link with a longer "check".
	Edit(at Moment, tool string, stroke []Spot) (puzzle.Link, error)
}

// A Gesture is the form of a stroke.
type Gesture uint8

// The gestures.
const (
	Nothing Gesture = iota
	Tap             // Edit gets one spot, on release
	Paint           // Edit gets every spot passed, without gaps, as the pointer moves
	Drag            // Edit gets the first spot and the latest, as the pointer moves; an error keeps the last edit
	Drop            // like Drag, but only on release; a click picks up, and a second click puts down
)

// A Game is a Scene of the visitor's own answer. Its timeline is their moves.
type Game interface {
	Scene
	// Choices are moves offered as buttons, where pointing at the picture is not enough.
	Choices() []Choice
}

// A Choice is a button that adds one word to the visitor's answer.
type Choice struct {
	Label string // no two alike
	Move  string
	Fault error // why it cannot be made now; the button stays, so that the others keep their places
}

// An Exporter is a Scene with files to offer.
type Exporter interface {
	Exports() []Export
}

// An Export is a file made on demand.
type Export struct {
	Label string // "Search trace (CSV)"
	Ext   string // "csv" or "txt"
	Make  func() string
}

// A Panel is a small table beside the picture. Keep it to a dozen rows: a window on a longer list.
type Panel struct {
	Title string
	Style PanelStyle
	Head  []string // for a Table
	Rows  []Row
	Note  string // under the rows: "and 212 more"
}

// A Row is a line of a Panel.
type Row struct {
	Cells []string
	Lit   bool
}

// A PanelStyle is how a panel's rows are set.
type PanelStyle string

// The styles of panel.
const (
	Counters PanelStyle = "counters" // a label and a figure in each row
	Table    PanelStyle = "table"
	Code     PanelStyle = "code"  // one line in each row, spaces kept
	Chips    PanelStyle = "chips" // one short word in each row, flowing like text; up to 60
)

// Cells makes a Row.
func Cells(cells ...string) Row { return Row{Cells: cells} }
