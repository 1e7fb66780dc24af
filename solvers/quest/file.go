package quest

import (
	"errors"
	"maps"
	"strings"
	"unicode"

	"dogleg/solvers/board"
	"dogleg/solvers/internal/say"
	"dogleg/solvers/internal/textfile"
	"dogleg/solvers/puzzle"
)

// read takes a board drawn in characters, or a list of squares.
func read(file []byte, args puzzle.Args) (puzzle.Reading, error) {
	lines, err := textfile.Lines(file)
	if err != nil {
		return puzzle.Reading{}, err
	}
	reader := readSquareList
	for _, line := range lines {
		if sortLine(line) == rowLine {
			reader = readDrawing
			break
		}
	}
	saved, note, err := reader(lines, args)
	if err != nil {
		return puzzle.Reading{}, err
	}
	maps.Copy(saved, args)
	q, err := parse(saved)
	return puzzle.Reading{Puzzle: q, Note: note}, err
}

// A word is a piece of a line, with where it stands.
type word struct {
	text         string
	line, column int
}

func (w word) errorf(format string, args ...any) error {
	return textfile.Errorf(w.line, w.column, format, args...)
}

// words gives the first few runs of a line that hold no separator.
func words(text string, line, most int, apart func(rune) bool) (found []word) {
	start, column, first := -1, 0, 0
	for i, r := range text + " " {
		column++
		if !apart(r) && !unicode.IsSpace(r) {
			if start < 0 {
				start, first = i, column
			}
		} else if start >= 0 {
			if found, start = append(found, word{text[start:i], line, first}), -1; len(found) == most {
				break
			}
		}
	}
	return found
}

func notAlphanumeric(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// A squareList is a list being read: the start and then the treasures, unless headings say otherwise.
type squareList struct {
	heading string
	lists   map[string][]board.Square
	size    *board.Size
	squares []word // where each was written
	reach   int32
	returns bool
}

var headings = map[string]string{
	"size": "size", "board": "size", "start": "start", "knight": "start", "return": "return",
	"treasure": "treasures", "treasures": "treasures", "wall": "walls", "walls": "walls",
}

func readSquareList(lines []string, args puzzle.Args) (puzzle.Args, string, error) {
	l := squareList{heading: "start", lists: map[string][]board.Square{}}
	for i, line := range lines {
		found := words(line, i+1, 2*MaxSide*MaxSide, func(r rune) bool { return strings.ContainsRune(`,;:=.-–—>→()[]{}|"'`, r) })
		if isRemark(line, found, len(l.lists) == 0) {
			continue
		}
		for _, w := range found {
			if err := l.take(w); err != nil {
				return nil, "", err
			}
		}
	}
	if len(l.lists) == 0 {
		return nil, "", textfile.Errorf(1, 1, "%w", errNoBoard)
	}
	return l.args(args)
}

var errNoBoard = errors.New("no board here: draw one with * for a square, x for a treasure and N for the knight, or list the start and the treasures, such as a8 g7 d5")

// isRemark reports whether a line is a comment, or a title above the list.
func isRemark(line string, found []word, above bool) bool {
	if line = strings.TrimSpace(line); strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") {
		return true
	}
	for _, w := range found {
		_, notSquare := board.ParseSquare(w.text)
		if notSquare == nil || isSize(w.text) {
			return false
		}
	}
	if len(found) == 0 {
		return true
	}
	heading := headings[strings.ToLower(found[0].text)]
	return above && (heading == "" || len(found) > 2 || len(found) == 2 && heading != "size" && heading != "return")
}

func isSize(text string) bool {
	return strings.ContainsAny(text, "xX×") && strings.Trim(text, "0123456789xX×") == "" && unicode.IsDigit(rune(text[0])) && unicode.IsDigit(rune(text[len(text)-1]))
}

func (l *squareList) take(w word) error {
	text := strings.ToLower(w.text)
	if heading, ok := headings[text]; ok {
		l.heading, l.returns = heading, l.returns || heading == "return"
		return nil
	}
	if l.heading == "return" {
		if l.resume(); strings.Contains(" yes true on 1 no false off 0 ", " "+text+" ") {
			l.returns = strings.Contains(" yes true on 1 ", " "+text+" ")
			return nil
		}
	}
	if l.heading == "size" || isSize(text) {
		size, err := board.ParseSize(text, MaxSide)
		if err != nil {
			return w.errorf("%w", err)
		}
		l.size = &size
		l.resume()
		return nil
	}
	if text == "none" || text == "and" {
		return nil
	}
	return l.takeSquare(w)
}

// resume goes back to what squares mean without a heading.
func (l *squareList) resume() {
	if l.heading = "treasures"; l.lists["start"] == nil {
		l.heading = "start"
	}
}

func (l *squareList) takeSquare(w word) error {
	s, err := board.ParseSquare(w.text)
	switch list := l.lists[l.heading]; {
	case err != nil:
		return w.errorf("%w", err)
	case max(s.File, s.Rank) >= MaxSide:
		return w.errorf("%s is past the limit of %d a side", s, MaxSide)
	case l.heading == "start" && len(list) == 1:
		return w.errorf("a second start; the first is %s", list[0])
	case l.heading == "treasures" && len(list) == MaxTreasures:
		return w.errorf("past the limit of %d treasures", MaxTreasures)
	case len(list) == MaxSide*MaxSide:
		return w.errorf("past the limit of %s", say.Count(len(list), "wall"))
	}
	if l.lists[l.heading] = append(l.lists[l.heading], s); l.heading == "start" {
		l.resume()
	}
	l.squares, l.reach = append(l.squares, w), max(l.reach, s.File+1, s.Rank+1)
	return nil
}

func (l *squareList) args(flags puzzle.Args) (puzzle.Args, string, error) {
	side := max(8, int(l.reach))
	size, why := board.Size{Files: side, Ranks: side}, ", as no size is given"
	if l.size != nil {
		size, why = *l.size, ""
	}
	if given, err := board.ParseSize(flags["size"], MaxSide); err == nil {
		size, why = given, ""
	} else {
		for _, w := range l.squares {
			if s, _ := board.ParseSquare(w.text); !size.Holds(s) {
				return nil, "", w.errorf("%s is off the %s board", s, size)
			}
		}
	}
	saved := puzzle.Args{"size": size.String()}
	for name, squares := range l.lists {
		saved[name] = board.Join(squares)
	}
	if l.returns {
		saved["return"] = "1"
	}
	start := "the top left"
	if saved.Has("start") {
		start = saved["start"]
	}
	return saved, "Read as a list: the knight on " + start + ", " + say.Count(len(l.lists["treasures"]), "treasure") + " and " +
		say.Count(len(l.lists["walls"]), "wall") + ". The board is " + size.String() + why + ".", nil
}
