package quest

import (
	"slices"
	"strconv"
	"strings"

	"dogleg/solvers/board"
	"dogleg/solvers/internal/say"
	"dogleg/solvers/internal/textfile"
	"dogleg/solvers/puzzle"
)

// A drawing is a board in characters, a row to a line.
type drawing struct {
	rows    []row
	files   []int32 // as labelled, from the left
	filesAt word
	upwards bool // rank 1 is at the top
	skipped int  // lines of text
}

func readDrawing(lines []string, _ puzzle.Args) (puzzle.Args, string, error) {
	var d drawing
	if err := d.findRows(lines); err != nil {
		return nil, "", err
	}
	if err := d.checkShape(); err != nil {
		return nil, "", err
	}
	return d.args()
}

// findBreak gives the character that parts the squares, if empty ones are left blank as in a spreadsheet.
func findBreak(lines []string, sorts []lineSort) (breaks rune) {
	for i, line := range lines {
		if sorts[i] != rowLine {
			continue
		}
		for _, cell := range splitRow(line, 0, 0).cells {
			if strings.Contains(emptyMarks, cell.text) {
				return 0
			}
		}
		if at := strings.IndexAny(line, cellBreaks); at >= 0 && breaks == 0 {
			breaks = []rune(line[at:])[0]
		}
	}
	return breaks
}

func (d *drawing) findRows(lines []string) error {
	sorts, dashed := make([]lineSort, len(lines)), false
	for i, line := range lines {
		sorts[i] = sortLine(line)
		dashed = dashed || sorts[i] == rowLine && strings.Contains(line, "-")
	}
	breaks, stray := findBreak(lines, sorts), word{}
	for i, line := range lines {
		sort, start := sorts[i], word{strings.TrimSpace(line), i + 1, 1 + len(line) - len(strings.TrimLeft(line, " \t"))}
		switch bare := strings.Trim(line, " \t|│,;\""); {
		case bare != "" && strings.Trim(bare, "-|") == "": // a rule, unless dashes are the empty squares
			if sort = blankLine; dashed {
				sort = rowLine
			}
		case breaks != 0 && strings.ContainsRune(line, breaks) && strings.Trim(bare, "0123456789 \t|│,;") == "":
			sort = rowLine
		case breaks != 0 && sort == textLine && slices.ContainsFunc(cellsOf(line, 0, breaks), func(w word) bool { return isMark(w.text) }):
			sort = rowLine
		}
		switch {
		case sort == filesLine:
			d.files, d.filesAt = fileLabels(line), start
		case sort == textLine:
			if d.skipped++; len(d.rows) > 0 && stray.line == 0 {
				stray = start
			}
		case sort != rowLine:
		case stray.line != 0:
			return stray.errorf("%s is in the board, but is not a row of squares", say.Quote(stray.text))
		case len(d.rows) == MaxSide:
			return start.errorf("past the limit of %d ranks", MaxSide)
		default:
			d.rows = append(d.rows, splitRow(line, i+1, breaks))
		}
	}
	if d.trimSheet(); len(d.rows) == 0 {
		return textfile.Errorf(1, 1, "%w", errNoBoard)
	}
	return nil
}

// trimSheet drops the blank cells of a spreadsheet that lie outside the labels.
func (d *drawing) trimSheet() {
	written := func(w word) bool { return w.text != "" }
	if !slices.ContainsFunc(d.rows, func(r row) bool { return written(r.label) }) {
		return
	}
	d.rows = slices.DeleteFunc(d.rows, func(r row) bool { return !written(r.label) && !slices.ContainsFunc(r.cells, written) })
	for i, r := range d.rows {
		if width := len(d.files); 0 < width && width < len(r.cells) && !slices.ContainsFunc(r.cells[width:], written) {
			d.rows[i].cells = r.cells[:width]
		}
	}
}

// checkShape sees that the rows hold only squares, are equally long and agree with their labels.
func (d *drawing) checkShape() error {
	votes, width := map[int]int{len(d.files): min(len(d.files), 1)}, len(d.files)
	for _, r := range d.rows {
		if len(r.cells) > MaxSide {
			return r.cells[MaxSide].errorf("past the limit of %d files", MaxSide)
		}
		if votes[len(r.cells)]++; votes[len(r.cells)] > votes[width] {
			width = len(r.cells)
		}
	}
	d.upwards = len(d.rows) > 1 && d.rows[0].label.text == "1"
	labelled := d.rows[0].label.text != "" && d.rows[len(d.rows)-1].label.text != ""
	for i, r := range d.rows {
		if r.label.text != "" && !labelled {
			return r.label.errorf("%s is not a square, and not every row has a number; %s", say.Quote(r.label.text), markHelp)
		}
		for _, cell := range r.cells {
			if cell.text != "" && !isMark(cell.text) {
				return cell.errorf("%s is not a square: %s", say.Quote(cell.text), markHelp)
			}
		}
		if len(r.cells) != width || width == 0 {
			if len(r.cells) > width {
				r.end = r.cells[width]
			}
			return r.end.errorf("this row has %s, but the board is %d wide", say.Count(len(r.cells), "square"), width)
		}
		if rank := strconv.Itoa(d.rank(i) + 1); r.label.text != "" && r.label.text != rank {
			return r.label.errorf("this row is numbered %s, but with %s it is rank %s", say.Shorten(r.label.text), say.Count(len(d.rows), "row"), rank)
		}
	}
	if d.files != nil && len(d.files) != width {
		return d.filesAt.errorf("%s are named here, but the rows have %d", say.Count(len(d.files), "file"), width)
	}
	return nil
}

func (d *drawing) rank(row int) int {
	if d.upwards {
		return row
	}
	return len(d.rows) - 1 - row
}

const markHelp = "write * or . for an empty square, x for a treasure, # for a wall and N for the knight"

// meanings says what each mark in use stands for. Two depend on their company: * is a treasure among
// other empty squares, and x is a wall among other treasures.
func (d *drawing) meanings() (marks []string, meaning map[string]string) {
	meaning = map[string]string{}
	for _, r := range d.rows {
		for _, cell := range r.cells {
			if mark := strings.ToLower(cell.text); isMark(mark) && !slices.Contains(marks, mark) {
				marks = append(marks, mark)
			}
		}
	}
	used := strings.Join(marks, "")
	for _, mark := range marks {
		switch {
		case mark == "x" && strings.ContainsAny(used, "t$") && !strings.ContainsAny(used, wallMarks), strings.Contains(wallMarks, mark):
			meaning[mark] = "walls"
		case mark == "*" && strings.ContainsAny(used, emptyMarks[1:]) && !strings.ContainsAny(used, treasureMarks), strings.Contains(treasureMarks, mark):
			meaning[mark] = "treasures"
		case strings.Contains(knightMarks, mark):
			meaning[mark] = "start"
		default:
			meaning[mark] = "empty"
		}
	}
	meaning[""] = "empty"
	return marks, meaning
}

func (d *drawing) args() (puzzle.Args, string, error) {
	marks, meaning := d.meanings()
	lists := map[string][]board.Square{}
	for i, r := range d.rows {
		for file, cell := range r.cells {
			s, name := board.Square{File: int32(file), Rank: int32(d.rank(i))}, meaning[strings.ToLower(cell.text)]
			if d.files != nil {
				s.File = d.files[file]
			}
			switch {
			case name == "start" && lists[name] != nil:
				return nil, "", cell.errorf("a second knight; the first is on %s", lists[name][0])
			case name == "treasures" && len(lists[name]) == MaxTreasures:
				return nil, "", cell.errorf("past the limit of %d treasures", MaxTreasures)
			case name != "empty":
				lists[name] = append(lists[name], s)
			}
		}
	}
	saved := puzzle.Args{"size": board.Size{Files: len(d.rows[0].cells), Ranks: len(d.rows)}.String()}
	for name, squares := range lists {
		saved[name] = board.Join(squares)
	}
	counted := func(noun string) string {
		text := say.Count(len(lists[noun+"s"]), noun)
		if own := slices.DeleteFunc(slices.Clone(marks), func(mark string) bool { return meaning[mark] != noun+"s" }); len(own) > 0 {
			text += " (" + strings.Join(own, " ") + ")"
		}
		return text
	}
	note := "Read as a drawn board, " + saved["size"] + ", with " + counted("treasure") + " and " + counted("wall") + ". "
	if saved.Has("start") {
		note += "The knight is drawn on " + saved["start"] + "."
	} else {
		note += "No knight is drawn, so by default it starts top left."
	}
	if d.skipped > 0 {
		note += " Passed over " + say.Count(d.skipped, "line") + " of text."
	}
	return saved, note, nil
}
