package maze

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"dogleg/solvers/internal/say"
)

// A way that visits every cell of the largest maze has this many.
const mostCells = MaxSide * MaxSide

// readCell reads one cell, such as "3,4" or "(3, 4)". It may be off any given grid.
func readCell(text string) (Cell, error) {
	cells, err := readCells(text, 1)
	if err != nil || len(cells) != 1 {
		return Cell{}, fmt.Errorf("%s is not a cell: write x,y, counting from 0,0 at the top left", say.Quote(text))
	}
	return cells[0], nil
}

func isApart(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(`,;-–—=>→⇒⟶➔➜()[]{}|"'`, r)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// readCells reads x,y pairs, parted by spaces, semicolons, dashes, arrows or brackets.
func readCells(text string, limit int) (cells []Cell, err error) {
	for rest := text; ; {
		word := strings.TrimLeftFunc(rest, isApart)
		if word == "" {
			return cells, nil
		}
		// A dash that touches a number is its sign, unless it also touches the cell before.
		if gap := rest[:len(rest)-len(word)]; strings.HasSuffix(gap, "-") && (len(cells) == 0 || len(gap) > 1 && strings.ContainsRune(" \t\n;,([", rune(gap[len(gap)-2]))) {
			word = rest[len(gap)-1:]
		}
		x, after, okX := cutNumber(word)
		after, comma := strings.CutPrefix(strings.TrimLeft(after, " "), ",")
		y, after, okY := cutNumber(strings.TrimLeft(after, " "))
		if !okX || !comma || !okY {
			word, _, _ = strings.Cut(word, " ")
			return nil, fmt.Errorf("%s is not a cell: write x,y, counting from 0,0 at the top left", say.Quote(word))
		}
		if len(cells) == limit {
			return nil, fmt.Errorf("the list is past the limit of %s", say.Count(limit, "cell"))
		}
		cells, rest = append(cells, Cell{x, y}), after
	}
}

func cutNumber(text string) (n int32, rest string, ok bool) {
	end := 0
	for end < len(text) && (isDigit(text[end]) || end == 0 && text[0] == '-') {
		end++
	}
	whole, err := strconv.ParseInt(text[:end], 10, 30)
	return int32(whole), text[end:], err == nil
}

// readDirections follows moves written as "RRDD", "right right down" or "E SE S". Where moves may be
// diagonal and the text has several words, a word such as "DR" is one move.
func (m *Maze) readDirections(text string) ([]Cell, error) {
	cells, at := []Cell{}, m.start
	if !strings.ContainsFunc(text, unicode.IsLetter) { // Between letters, an arrow only parts two moves.
		text = strings.NewReplacer("→", "r", "↓", "d", "←", "l", "↑", "u").Replace(text)
	}
	text = strings.NewReplacer("right", "r", "down", "d", "left", "l", "up", "u", "east", "r", "south", "d", "west", "l", "north", "u").Replace(strings.ToLower(text))
	several := strings.ContainsFunc(strings.TrimFunc(text, isApart), isApart)
	for word := range strings.FieldsFuncSeq(text, isApart) {
		size := 1
		if len(word) == 2 && m.diagonal && several {
			if _, ok := readDirection(word); ok {
				size = 2
			}
		}
		for i := 0; i < len(word); i += size {
			d, ok := readDirection(word[i : i+size])
			if !ok {
				return nil, fmt.Errorf("%s is neither a cell such as 3,4 nor moves such as RRDL", say.Quote(word))
			}
			if len(cells) == mostCells {
				return nil, fmt.Errorf("the list is past the limit of %s", say.Count(mostCells, "move"))
			}
			at = at.step(d, 1)
			cells = append(cells, at)
		}
	}
	return cells, nil
}

// ReadMoves implements [puzzle.Checker]. The words are cells; the first may be the start, or not.
func (m *Maze) ReadMoves(text string) (words []string, err error) {
	var cells []Cell
	if strings.ContainsAny(text, "0123456789") {
		cells, err = readCells(text, mostCells+1)
	} else {
		cells, err = m.readDirections(text)
	}
	return names(cells), err
}

func names(cells []Cell) []string {
	words := make([]string, len(cells))
	for i, c := range cells {
		words[i] = c.String()
	}
	return words
}

// Walk gives the cells of a visitor's answer, legal or not, from the start on. It ends before any word
// that is not a cell.
func (m *Maze) Walk(moves []string) []Cell {
	walk := []Cell{m.start}
	for i, word := range moves {
		c, err := readCell(word)
		if err != nil {
			break
		}
		if i > 0 || c != m.start {
			walk = append(walk, c)
		}
	}
	return walk
}
