package knight

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"dogleg/solvers/board"
	"dogleg/solvers/internal/say"
	"dogleg/solvers/internal/textfile"
)

// A Format is how one puzzle's files differ from the other's.
type Format struct {
	MaxSide  int
	Border   int    // the layers of −1 that may stand round a board
	Numbered bool   // cells may be move numbers, and none is a treasure
	Help     string // what to write in a cell
}

// A File is a saved board: a drawing, lists of squares, or both.
type File struct {
	Facts
	Drawing *Drawing // nil for lists alone
}

// Read finds a drawing and what the text round it says, or else reads the file as lists.
func (f Format) Read(file []byte) (File, error) {
	texts, err := textfile.Lines(file)
	if err != nil {
		return File{}, err
	}
	lines := make([]textfile.Line, len(texts))
	tabbed := slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(strings.TrimLeft(text, " \t"), "\t") })
	for i, text := range texts {
		if !tabbed { // so any tabs only indent
			text = strings.ReplaceAll(text, "\t", " ")
		}
		lines[i] = textfile.Line{Number: i + 1, Text: text}
	}
	r := &reader{Format: f, legend: legendIn(texts, f.Numbered)}
	if list, found := textfile.FindList(texts, f.MaxSide+2*f.Border); found {
		for i := range list.Rows {
			if !list.Strings { // its brackets make a last comma no blank cell
				list.Rows[i].Text += "]"
			}
		}
		if err = r.findRows(list.Rows); len(r.rows) > 0 {
			r.notes = slices.Concat(list.Above, r.notes, list.Below)
		}
	}
	if len(r.rows) == 0 {
		r.notes = nil
		err = r.findRows(lines)
	}
	if err != nil {
		return File{}, err
	}
	// A lone row of one mark, in a file that names squares, is an ornament.
	if len(r.rows) == 0 || len(r.rows) == 1 && strings.Trim(r.rows[0].Text, "*#.- ") == "" && slices.ContainsFunc(r.notes, namesSquare) {
		facts, err := f.readLists(lines)
		return File{Facts: facts}, err
	}
	return r.finish()
}

func (r *reader) finish() (File, error) {
	r.trimBlanks()
	d := &Drawing{upwards: r.dropLabels(), backwards: r.backwards, rows: r.rows}
	if err := r.checkShape(); err != nil {
		return File{}, err
	}
	facts, err := r.readNotes(r.notes)
	if err != nil {
		return File{}, err
	}
	agrees := func(files, ranks int) bool {
		more := d.Size().Files - files
		return more == d.Size().Ranks-ranks && 0 <= more && more <= 2*r.Border && more%2 == 0
	}
	if z := facts.Size; z.Files > 0 && z.Ranks > 0 && !agrees(z.Files, z.Ranks) && !agrees(z.Ranks, z.Files) {
		return File{}, facts.sizeAt.errorf("the size is given as %s, but the board drawn is %s", z, d.Size())
	}
	facts.blankEdge = r.rows[0].isBlank() || r.rows[len(r.rows)-1].isBlank()
	d.Marks = r.settleMarks()
	return File{facts, d}, nil
}

// legendIn finds "o = treasure" and "wall: x".
func legendIn(lines []string, numbered bool) map[rune]int32 {
	legend := map[rune]int32{}
	roles := map[string]int32{"start": Knight, "walls": Wall, "free": Free}
	if !numbered {
		roles["treasures"] = Treasure
	}
	spaced := strings.NewReplacer("=", " = ", ":", " = ", ",", " ", ";", " ", "(", " ", ")", " ", "'", " ", `"`, " ")
	for _, line := range lines {
		if len(line) > 200 || !strings.ContainsAny(line, "=:") {
			continue
		}
		words := strings.Fields(spaced.Replace(strings.ToLower(line)))
		for i := 1; i+1 < len(words); i++ {
			mark, meaning := words[i-1], words[i+1]
			if roles[headings[meaning]] == 0 {
				mark, meaning = meaning, mark
			}
			if c, size := utf8.DecodeRuneInString(mark); words[i] == "=" && size == len(mark) && c > ' ' && !isDigits(mark) && !strings.Contains(brackets+"=|", mark) {
				legend[c] = roles[headings[meaning]]
			}
		}
	}
	return legend
}

// settleMarks gives every mark its meaning, and lists the marks for each.
func (r *reader) settleMarks() map[int32]string {
	values := map[int32]int32{blank: Free}
	if !r.Numbered {
		values[0], values[MinusOne] = Free, Wall
	}
	var used string
	spaces := false
	for _, l := range r.rows {
		for _, c := range l.cells {
			if c.Value < unreadable && !strings.ContainsRune(used, -c.Value) {
				used += string(-c.Value)
			}
			spaces = spaces || c.Value == 0 || c.Value == blank
		}
	}
	has := func(marks string) bool { return strings.ContainsAny(used, marks) }
	spaces = spaces || has(freeMarks)
	marks := map[int32]string{}
	for _, c := range used {
		is, value := func(marks string) bool { return strings.ContainsRune(marks, c) }, int32(Free)
		switch {
		case r.legend[c] != 0:
			value = r.legend[c]
		case is(wallMarks), is("x×") && (r.Numbered || has(treasureMarks) && !has(wallMarks)):
			value = Wall
		case is(knightMarks):
			value = Knight
		case r.Numbered || is(freeMarks):
		case c == '*':
			if spaces && !has(treasureMarks+"x×o") && !slices.Contains(slices.Collect(maps.Values(r.legend)), Treasure) {
				value = Treasure
			}
		case c != 'o' || spaces || has("*") || !has(treasureMarks+"x×"):
			value = Treasure
		}
		values[-c], marks[value] = value, strings.TrimSpace(marks[value]+" "+string(c))
	}
	for _, l := range r.rows {
		for i, c := range l.cells {
			if value, ok := values[c.Value]; ok {
				l.cells[i].Value = value
			}
		}
	}
	return marks
}

// A Drawing is the rows of a board in a file, all of one length.
type Drawing struct {
	Marks              map[int32]string // those that stand for each value
	rows               []row
	upwards, backwards bool
}

// Size is that of the board drawn.
func (d *Drawing) Size() board.Size {
	return board.Size{Files: len(d.rows[0].cells), Ranks: len(d.rows)}
}

// Each visits the cells in the order of the file.
func (d *Drawing) Each(visit func(board.Square, *Cell)) {
	for y, l := range d.rows {
		for x := range l.cells {
			file, rank := d.turn(x, y)
			visit(board.Square{File: int32(file), Rank: int32(rank)}, &l.cells[x])
		}
	}
}

// turn gives the file and rank of a column and row, or the other way round.
func (d *Drawing) turn(x, y int) (int, int) {
	if d.backwards {
		x = len(d.rows[0].cells) - 1 - x
	}
	if !d.upwards {
		y = len(d.rows) - 1 - y
	}
	return x, y
}

// Find counts the cells with a value, and gives the last.
func (d *Drawing) Find(value int32) (count int, last board.Square) {
	d.Each(func(s board.Square, c *Cell) {
		if c.Value == value {
			count, last = count+1, s
		}
	})
	return count, last
}

// Crop keeps the rectangle between two corners.
func (d *Drawing) Crop(a, b board.Square) {
	ax, ay := d.turn(int(a.File), int(a.Rank))
	bx, by := d.turn(int(b.File), int(b.Rank))
	d.rows = d.rows[min(ay, by) : max(ay, by)+1]
	for i := range d.rows {
		d.rows[i].cells = d.rows[i].cells[min(ax, bx) : max(ax, bx)+1]
	}
}

// Errorf names the place where a square is drawn.
func (d *Drawing) Errorf(s board.Square, format string, args ...any) error {
	x, y := d.turn(int(s.File), int(s.Rank))
	return d.rows[y].at(x).errorf(format, args...)
}

// Count words how many of something there are, with the marks that stand for it.
func (d *Drawing) Count(n int, noun string, value int32) string {
	if d == nil || d.Marks[value] == "" {
		return say.Count(n, noun)
	}
	return say.Count(n, noun) + " (" + d.Marks[value] + ")"
}
