package mazefile

import (
	"fmt"
	"slices"
	"strings"

	"dogleg/solvers/internal/textfile"
)

// These lines make a saved maze exact: under them, nothing is left to judge.
const (
	ownLegend = "Dogleg maze: # is wall, . is open, 2 to 9 are weights"
	ownThin   = "Thin walls: two blocks to a room"
)

// Write gives text that [Read] makes the same maze of. The start and the goal are drawn as S and E,
// or stated in a line where a letter would hide a weight or the other letter.
func Write(m Maze) string {
	var text strings.Builder
	text.Grow(len(m.Cells) + m.Height + 200)
	text.WriteString(ownLegend + "\n")
	if m.ThinWalls {
		text.WriteString(ownThin + "\n")
	}
	drawn := [2]int{m.Start, m.Goal}
	for end, cell := range drawn {
		if m.Cells[cell] != 1 || m.Start == m.Goal {
			fmt.Fprintf(&text, "%s: x=%d, y=%d\n", endNames[end], cell%m.Width, cell/m.Width)
			drawn[end] = -1
		}
	}
	for i, weight := range m.Cells {
		switch i {
		case drawn[0]:
			text.WriteByte('S')
		case drawn[1]:
			text.WriteByte('E')
		default:
			text.WriteByte("#.23456789"[weight])
		}
		if (i+1)%m.Width == 0 {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// readOwn reads what Write wrote, perhaps edited since, or gives nil.
func readOwn(lines []line) (*sheet, error) {
	has := func(text string) func(line) bool {
		return func(l line) bool { return strings.TrimSpace(l.text) == text }
	}
	at := slices.IndexFunc(lines, has(ownLegend))
	if at < 0 {
		return nil, nil
	}
	var rows, others []line
	for _, l := range lines[at+1:] {
		if l.blank() || textfile.IsProse(l.text) && strings.Contains(strings.TrimSpace(l.text), " ") || strings.HasPrefix(l.text, "```") {
			others = append(others, l)
		} else {
			rows = append(rows, l)
		}
	}
	if len(rows) == 0 {
		return nil, errNoMaze
	}
	first := measure(rows[0].text, byCharacter)
	s, err := exactSheet(rows, max(1, first.to-first.from), "a maze saved by Dogleg", func(text string) role {
		switch {
		case text == "#":
			return wall
		case oneOf(".123456789", text):
			return open
		}
		return markOf(text)
	})
	if err != nil {
		return nil, err
	}
	s.notes, s.thin = readNotes(others, nil), slices.ContainsFunc(others, has(ownThin))
	return s, nil
}
