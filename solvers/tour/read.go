package tour

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"dogleg/solvers/board"
	"dogleg/solvers/internal/knight"
	"dogleg/solvers/internal/say"
	"dogleg/solvers/internal/textfile"
	"dogleg/solvers/puzzle"
)

// read takes a drawn board, or a list of squares.
func read(file []byte, args puzzle.Args) (puzzle.Reading, error) {
	lines, err := textfile.Lines(file)
	if err != nil {
		return puzzle.Reading{}, err
	}
	p, note, err := readDrawing(lines)
	if errors.Is(err, errNoDrawing) {
		p, note, err = readList(lines)
	}
	if err != nil {
		return puzzle.Reading{}, err
	}
	if args.Has("start") && len(p.Prefix) == 1 {
		p.Prefix = nil
	}
	if err := p.set(args); err != nil {
		return puzzle.Reading{}, err
	}
	return puzzle.Reading{Puzzle: p, Note: note}, nil
}

// readList reads the squares visited so far. The board is a chessboard, or as much larger as they need.
func readList(lines []string) (*Puzzle, string, error) {
	p := &Puzzle{Size: board.Size{Files: 8, Ranks: 8}}
	for i, line := range lines {
		squares, err := knight.ReadSquares(line, maxSide*maxSide-len(p.Prefix))
		if err != nil && len(p.Prefix) == 0 && i < len(lines)-1 && !beginsWithSquare(line) {
			continue // a title
		}
		if err != nil {
			return nil, "", textfile.Errorf(i+1, faultColumn(line), "%w", err)
		}
		for _, s := range squares {
			if p.Size.Files, p.Size.Ranks = max(p.Size.Files, int(s.File)+1), max(p.Size.Ranks, int(s.Rank)+1); max(p.Size.Files, p.Size.Ranks) > maxSide {
				return nil, "", textfile.Errorf(i+1, columnOf(line, s.String()), "%s is past the limit of %s a side", s, say.Number(maxSide))
			}
			if n := len(p.Prefix); n > 0 && !aJumpApart(p.Prefix[n-1], s) {
				return nil, "", textfile.Errorf(i+1, columnOf(line, s.String()), "%s to %s is not a knight’s move", p.Prefix[n-1], s)
			}
			p.Prefix = append(p.Prefix, s)
		}
	}
	if len(p.Prefix) == 0 {
		return nil, "", textfile.Errorf(1, 1, "there is no board here: write rows of move numbers with 0 for a free square, or a list of squares")
	}
	return p, "Read as a list of " + say.Count(len(p.Prefix), "square") + " visited in order.", nil
}

func beginsWithSquare(line string) bool {
	words := splitRow(line, false)
	if len(words) == 0 {
		return false
	}
	_, err := board.ParseSquare(words[0].text)
	return err == nil
}

// faultColumn is where the first word that is not a square begins.
func faultColumn(line string) int {
	for _, w := range splitRow(line, false) {
		if _, err := knight.ReadSquares(w.text+".", maxSide); err != nil {
			return int(w.column)
		}
	}
	return 1
}

func columnOf(line, word string) int {
	before, _, _ := strings.Cut(strings.ToLower(line), word)
	return len([]rune(before)) + 1
}

func readDrawing(lines []string) (*Puzzle, string, error) {
	d, err := findDrawing(lines)
	if err != nil {
		return nil, "", err
	}
	bordered := d.trimBorder()
	p := &Puzzle{Size: board.Size{Files: len(d.rows[0].cells), Ranks: len(d.rows)}}
	if max(p.Size.Files, p.Size.Ranks) > maxSide {
		return nil, "", d.errorAt(p.Size.TopLeft(), "the board is %s, past the limit of %s a side", p.Size, say.Number(maxSide))
	}
	note := "Read as a board of " + p.Size.String()
	if bordered {
		note += " inside a border"
	}
	if d.countsFromZero() {
		note += ", numbered from 0"
		d.renumber(bordered)
	}
	if err := p.take(d); err != nil {
		return nil, "", err
	}
	if len(p.Walls) > 0 {
		note += ", with " + say.Count(len(p.Walls), "wall")
	}
	if len(p.Prefix) == 0 {
		return p, note + "; no knight is drawn.", nil
	}
	return p, fmt.Sprintf("%s; the knight starts on %s and has made %s.", note, p.Prefix[0], say.Count(len(p.Prefix)-1, "move")), nil
}

// countsFromZero tells a board whose one 0 is the start from one whose 0s are free squares.
func (d *drawing) countsFromZero() bool {
	zeros, zero := d.find(0)
	ones, one := d.find(1)
	if knights, _ := d.find(knightCell); zeros != 1 || knights > 0 {
		return false
	}
	return ones == 0 && len(d.rows)*len(d.rows[0].cells) > 1 || ones > 0 && aJumpApart(zero, one)
}

// renumber counts from 1. Programs that count from 0 write −1 for a free square, unless it is their border.
func (d *drawing) renumber(bordered bool) {
	blanks, _ := d.find(freeCell)
	d.each(func(_ board.Square, c *cell) {
		if c.value >= 0 {
			c.value++
		} else if c.value == minusOneCell && blanks == 0 && !bordered {
			c.value = freeCell
		}
	})
}

// take sets the walls and the prefix from a drawing.
func (p *Puzzle) take(d *drawing) (err error) {
	var knights []board.Square
	numbered := 0
	d.each(func(s board.Square, c *cell) {
		switch {
		case c.value == wallCell || c.value == minusOneCell:
			p.Walls = append(p.Walls, s)
		case c.value == knightCell:
			knights = append(knights, s)
		case c.value > 0:
			numbered++
		}
	})
	if len(knights) > 1 {
		return d.errorAt(knights[1], "a second knight, on %s: the first is on %s", knights[1], knights[0])
	}
	// A knight among numbers stands for the first of them if that is missing, and otherwise for the next.
	knightNumber := numbered + 1
	if ones, _ := d.find(1); ones == 0 {
		knightNumber = 1
	}
	p.Prefix, err = d.route(numbered+len(knights), knightNumber)
	return err
}

// route gives the squares numbered from 1 to n, which must be a jump apart.
func (d *drawing) route(n, knightNumber int) (route []board.Square, err error) {
	route, placed := make([]board.Square, n), make([]bool, n)
	d.each(func(s board.Square, c *cell) {
		number := int(c.value)
		if c.value == knightCell {
			number = knightNumber
		}
		switch {
		case err != nil || number <= 0:
		case number > n:
			err = d.errorAt(s, "the numbers skip: %s is numbered %d, but only %s visited", s, number, say.Count(n, "square")+" "+isAre(n))
		case placed[number-1]:
			err = d.errorAt(s, "%s has the same number as %s", s, route[number-1])
		default:
			route[number-1], placed[number-1] = s, true
		}
	})
	for i := 1; i < n && err == nil; i++ {
		if !aJumpApart(route[i-1], route[i]) {
			err = d.errorAt(route[i], "%s to %s is not a knight’s move", route[i-1], route[i])
		}
	}
	return route, err
}

// Draw writes a route as a board of move numbers, with a dot for a free square and # for a wall.
// [Kind] reads it back as the prefix.
func (p *Puzzle) Draw(route []board.Square) string {
	numbers := make([]int32, p.Size.Files*p.Size.Ranks)
	for i, s := range route {
		numbers[p.Index(s)] = int32(i + 1)
	}
	for _, s := range p.Walls {
		numbers[p.Index(s)] = -1
	}
	var text strings.Builder
	width := len(strconv.Itoa(len(route)))
	for rank := p.Size.Ranks - 1; rank >= 0; rank-- {
		for file, number := range numbers[rank*p.Size.Files:][:p.Size.Files] {
			word := "."
			if number > 0 {
				word = strconv.Itoa(int(number))
			} else if number < 0 {
				word = "#"
			}
			text.WriteString(strings.Repeat(" ", width-len(word)+min(file, 1)))
			text.WriteString(word)
		}
		text.WriteByte('\n')
	}
	return text.String()
}
