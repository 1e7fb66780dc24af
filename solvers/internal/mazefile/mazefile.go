// Package mazefile reads mazes in the forms that people save them in, and writes one form that holds any maze.
//
// Reading has four stages: find the drawing among the file's lines, cut it into a sheet of symbols,
// decide which symbols are wall, and place the start and the goal. What is wall never depends on
// whether a way exists.
package mazefile

import (
	"errors"
	"fmt"
	"strings"

	"dogleg/solvers/internal/say"
	"dogleg/solvers/internal/textfile"
)

const (
	maxSide  = 2048
	maxBytes = 16 << 20
	// No form spends more than this on a row, though a list may put all its rows on one line.
	maxRowBytes = 48 * maxSide
)

// A Maze is a grid of blocks.
type Maze struct {
	Width, Height int
	Cells         []byte // by rows: 0 is wall, 1 to 9 a weight
	Start, Goal   int    // indexes into Cells, both open
	ThinWalls     bool   // two blocks make a room, so a way has half as many moves between rooms
	ReadAs        string // how the file was read, and why
	CanInvert     bool   // the file has another reading, with walls and paths swapped
}

// Options override what a file says or suggests.
type Options struct {
	Wall   string // the symbol that is wall, or "space"; all others are then open
	Invert bool   // swap walls and paths
	// StartGiven and GoalGiven say that the caller will place that end, so faulty marks for it are let pass.
	StartGiven, GoalGiven bool
}

// Read makes a maze of a file, or names what stands in the way.
func Read(file []byte, o Options) (Maze, error) {
	if len(file) > maxBytes {
		return Maze{}, errors.New("the file is past the limit of 16 MiB")
	}
	texts, err := textfile.Lines(file)
	if err != nil {
		return Maze{}, err
	}
	s, err := findSheet(numbered(texts))
	if err != nil {
		return Maze{}, err
	}
	if err := s.assignRoles(o); err != nil {
		return Maze{}, err
	}
	s.restoreMargins()
	if err := s.checkSize(); err != nil {
		return Maze{}, err
	}
	m := Maze{Width: s.width, Height: s.height, Cells: make([]byte, len(s.cells)), ThinWalls: s.thin, CanInvert: s.canInvert()}
	for i, id := range s.cells {
		m.Cells[i] = s.symbols[id].weight()
	}
	if m.Start, m.Goal, err = s.placeEnds(o); err != nil {
		return Maze{}, err
	}
	m.ReadAs = s.account()
	return m, nil
}

// findSheet tries the forms from the most distinctive to the least.
func findSheet(lines []line) (*sheet, error) {
	if err := checkClaim(lines); err != nil {
		return nil, err
	}
	for _, form := range []func([]line) (*sheet, error){readOwn, readMovingAI, readLiteral} {
		if s, err := form(lines); s != nil || err != nil {
			return s, err
		}
	}
	return readDrawing(withAsidesLast(withoutTextColumns(unquoted(unwrapped(lines)))))
}

func readDrawing(lines []line) (*sheet, error) {
	for _, l := range lines {
		if len(l.text) > maxRowBytes {
			return nil, l.at(0).errorf("this line is too long for a row: the limit is %s cells", say.Number(maxSide))
		}
	}
	for _, form := range []func([]line) (*sheet, error){readThin, readTable} {
		if s, err := form(lines); s != nil || err != nil {
			return s, err
		}
	}
	return readCharacters(lines)
}

// A line is a line of the file, or a piece of one that starts after indent characters.
type line struct {
	number, indent int
	text           string
}

func numbered(texts []string) []line {
	lines := make([]line, len(texts))
	for i, text := range texts {
		lines[i] = line{number: i + 1, text: text}
	}
	return lines
}

func (l line) blank() bool { return strings.TrimSpace(l.text) == "" }

// at is the place of the character that has offset characters before it.
func (l line) at(offset int) place { return place{l.number, l.indent + offset + 1} }

// A place is where an editor shows a character.
type place struct{ line, column int }

func (p place) String() string { return fmt.Sprintf("line %d, column %d", p.line, p.column) }

func (p place) errorf(format string, args ...any) error {
	return textfile.Errorf(p.line, p.column, format, args...)
}

// checkClaim refuses a first line that gives a size past the limit, whatever follows it.
func checkClaim(lines []line) error {
	first := lines[0]
	if !isNumbers(first.text) || strings.Trim(first.text, "1 ") == "" || len(lines) > 1 && len(lines[1].text) == len(first.text) {
		return nil
	}
	if sides := numbersIn(first.text); len(sides) == 2 {
		return checkLimit(first.at(0), sides[0], sides[1])
	}
	return nil
}

func checkLimit(p place, width, height int) error {
	if side := max(width, height); side > maxSide {
		return p.errorf("a side of %s cells is past the limit of %s", say.Number(side), say.Number(maxSide))
	}
	return nil
}
