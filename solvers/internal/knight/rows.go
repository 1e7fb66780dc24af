package knight

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"dogleg/solvers/internal/say"
	"dogleg/solvers/internal/textfile"
)

// A reader finds a drawing among the lines of a file.
type reader struct {
	Format
	legend    map[rune]int32
	rows      []row
	notes     []textfile.Line
	files     int  // how many the letters name
	filesAt   word // where they do
	backwards bool // file a is on the right
	counted   bool // the columns are numbered, so the rows' numbers are no ranks
}

// A row is a line that may be one of the board's.
type row struct {
	textfile.Line
	cells      []Cell
	run        bool // its marks have nothing between them
	doubtful   bool // it is a title, a size or a rule, unless it is just like the other rows
	known, bad int  // how many words are cells, and how many not
	fault      word // the first that is not
}

func (r row) at(i int) word {
	return word{strings.TrimSpace(r.Text), r.Number, int(r.cells[min(i, len(r.cells)-1)].column)}
}

func (r row) isBlank() bool { return !slices.ContainsFunc(r.cells, isWritten) }

func isWritten(c Cell) bool { return c.Value != blank }

// sort reads the lines that could be rows, and takes in the headings of columns.
func (r *reader) sort(lines []textfile.Line) (rows []row) {
	for _, l := range lines {
		l.Text = plain(l.Text)
		words := r.split(l)
		if len(words) == 0 || isRule(l.Text) {
			continue
		}
		names := headingOf(words)
		if found, backwards := namesFiles(names); found {
			r.files, r.filesAt, r.backwards = len(names), words[0], backwards
		} else if countsColumns(names) {
			r.counted = true
		} else {
			rows = append(rows, r.row(l, words))
		}
	}
	return rows
}

func (r *reader) row(l textfile.Line, words []word) row {
	alone := len(words) == 1
	_, _, sized := sides(words)
	if alone && (sized || isDate(words[0].text)) {
		return row{Line: l, bad: 1}
	}
	words, run := r.spread(words)
	found := row{Line: l, cells: make([]Cell, len(words)), run: run != ""}
	for i, w := range words {
		found.cells[i] = Cell{r.value(w.text, !found.run && !alone), int32(w.column)}
		if found.cells[i].Value == unreadable {
			if found.bad++; found.bad == 1 {
				found.fault = w
			}
		} else if w.text != "" {
			found.known++
		}
	}
	found.doubtful = sized || alone && (onlyDashes(l.Text) || found.cells[0].Value > 0 && !found.run || textfile.IsProse(run) && strings.TrimFunc(run, unicode.IsLetter) == "")
	if found.bad > found.known {
		found.cells = nil // so that a long list of squares takes no memory here
	}
	return found
}

// commonest gives a row of the width that most cells are in, with doubtful rows only as a last resort.
func commonest(rows []row) (usual row) {
	votes := map[int]int{}
	for _, r := range rows {
		if width := len(r.cells); r.bad == 0 && !r.doubtful {
			if votes[width] += min(width, 3); votes[width] > votes[len(usual.cells)] {
				usual = r
			}
		}
	}
	if usual.cells == nil && len(rows) == 1 && rows[0].bad == 0 {
		return rows[0]
	}
	return usual
}

// isLike tells a row, even with a slip in it that must be named, from a title that is passed over.
func (r row) isLike(usual row) bool {
	extra := len(r.cells) - len(usual.cells)
	switch {
	case r.doubtful:
		return extra == 0 && r.run == usual.run && r.bad == 0
	case r.bad == 0:
		banner := r.run && !usual.run && extra != 0 && strings.Trim(r.Text, "*# ") == ""
		return !banner
	}
	if text := strings.TrimSpace(r.Text); usual.run && r.known+r.bad == 1 {
		return utf8.RuneCountInString(text) == len(usual.cells) && strings.ContainsAny(text[:1]+text[len(text)-1:], "*.") && !textfile.IsProse(text)
	}
	slips := r.bad == 1 && len(r.cells) > 2 || r.known >= r.bad && !textfile.IsProse(r.Text)
	return r.cells != nil && !strings.Contains(r.Text, "=") && (extra == 0 && slips || r.known >= 3*r.bad && extra >= -2)
}

// findRows takes the longest run of rows. The other lines are notes.
func (r *reader) findRows(lines []textfile.Line) error {
	all := r.sort(lines)
	usual := commonest(all)
	if usual.cells == nil {
		return nil
	}
	dashed := slices.ContainsFunc(all, func(l row) bool { return l.bad == 0 && !l.doubtful && strings.ContainsAny(l.Text, "-_") })
	all = slices.DeleteFunc(all, func(l row) bool { return onlyDashes(l.Text) && l.run && !(dashed && l.isLike(usual)) })
	from, to, most := 0, 0, -1
	for i, began, known := 0, 0, 0; i < len(all); i++ {
		if !all[i].isLike(usual) {
			began, known = i+1, 0
		} else if known += all[i].known; known > most {
			from, to, most = began, i+1, known
		} else if to == i {
			to++
		}
	}
	r.rows = all[from:to]
	for i, l := range all {
		switch {
		case from <= i && i < to:
			if l.bad > 0 {
				return r.notSquare(l.fault)
			}
		case l.isLike(usual) && !l.doubtful && l.known > 0 && len(l.cells) == len(usual.cells):
			between := all[min(to, len(all)-1)]
			if i < from {
				between = all[from-1]
			}
			return textfile.Errorf(between.Number, between.Indent+1, "%s is in the board, but is not a row of squares", say.Quote(strings.TrimSpace(between.Text)))
		case l.known+l.bad > 0:
			r.notes = append(r.notes, l.Line)
		}
	}
	return nil
}

func (r *reader) notSquare(w word) error {
	return w.errorf("%s is not a square: write %s", say.Quote(w.text), r.Help)
}

// trimBlanks drops a spreadsheet's empty margins, where it can tell them from free squares.
func (r *reader) trimBlanks() {
	var written, zeros, stars, free, labels int
	margin := r.MaxSide
	for _, l := range r.rows {
		for _, c := range l.cells {
			switch {
			case c.Value == 0:
				zeros++
			case c.Value == -'*':
				stars++
			case c.Value < unreadable && strings.ContainsRune(freeMarks, -c.Value):
				free++
			}
		}
		if first := slices.IndexFunc(l.cells, isWritten); first >= 0 {
			written, margin = written+l.known, min(margin, first)
			if l.cells[first].Value > 0 {
				labels++
			}
		}
	}
	spelt := free > 0 || zeros > 1 || 2*stars > written
	if labelled := r.files > 0 && labels > 0 && margin+r.files < len(r.rows[0].cells); spelt || labelled {
		r.rows = slices.DeleteFunc(r.rows, row.isBlank)
		for i := range r.rows {
			cells := r.rows[i].cells[margin:]
			for !isWritten(cells[len(cells)-1]) && (spelt || len(cells) > r.files+1) {
				cells = cells[:len(cells)-1]
			}
			r.rows[i].cells = cells
		}
	} else if r.hasSpacer() {
		r.rows = r.rows[1:]
	}
}

// hasSpacer spots the empty row between a spreadsheet's title and a square board.
func (r *reader) hasSpacer() bool {
	top := r.rows[0]
	return top.isBlank() && len(r.rows) == len(top.cells)+1 && slices.ContainsFunc(r.notes, func(title textfile.Line) bool {
		return title.Number == top.Number-1 && strings.HasSuffix(title.Text, top.Text)
	})
}

// dropLabels drops the columns that count the rows, and reports whether rank 1 is at the top.
func (r *reader) dropLabels() (upwards bool) {
	n := int32(len(r.rows))
	for _, left := range []bool{true, false} {
		label := func(i int32) int32 {
			if cells := r.rows[i].cells; len(cells) < 2 {
				return blank
			} else if !left {
				return cells[len(cells)-1].Value
			}
			return r.rows[i].cells[0].Value
		}
		first, step := label(0), label(min(1, n-1))-label(0)
		least := min(first, label(n-1))
		counts := (least == 1 || least == 0 && n > 2) && (step*step == 1 || n == 1 && (r.files > 0 || !r.Numbered))
		for i := range n {
			counts = counts && label(i) == first+i*step
		}
		for i := range r.rows {
			cells := r.rows[i].cells
			if counts && left {
				if cells = cells[1:]; !r.Numbered && len(cells) > 1 && first+int32(i)*step > 0 && cells[len(cells)-1].Value == first+int32(i)*step {
					cells = cells[:len(cells)-1]
				}
			} else if counts {
				cells = cells[:len(cells)-1]
			}
			r.rows[i].cells = cells
		}
		upwards = upwards || counts && step == 1 && least == 1 && !r.counted
	}
	return upwards
}

// checkShape sees that the rows make one rectangle, within the limit, that agrees with its labels.
func (r *reader) checkShape() error {
	limit, width := r.MaxSide+2*r.Border, len(r.rows[0].cells)
	if len(r.rows) > 2 && len(r.rows[1].cells) == len(r.rows[2].cells) {
		width = len(r.rows[1].cells)
	}
	gaps, gap := 0, 0
	for i, l := range r.rows {
		number := slices.IndexFunc(l.cells, func(c Cell) bool { return c.Value > 0 })
		switch {
		case len(l.cells) > limit:
			return l.at(limit).errorf("past the limit of %s files", say.Number(r.MaxSide))
		case i == limit:
			return l.at(0).errorf("past the limit of %s ranks", say.Number(r.MaxSide))
		case number == 0 && !r.Numbered:
			return l.at(0).errorf("this row is numbered %d, but the board’s %s are not numbered in order", l.cells[0].Value, say.Count(len(r.rows), "row"))
		case number > 0 && !r.Numbered:
			w := l.at(number)
			w.text = say.Number(int(l.cells[number].Value))
			return r.notSquare(w)
		case len(l.cells) != width:
			end := l.at(width)
			if len(l.cells) < width {
				end.column++
			}
			return end.errorf("this row has %s, but the board is %d wide", say.Count(len(l.cells), "square"), width)
		case i > 0 && l.Number-r.rows[i-1].Number > max(1, r.rows[1].Number-r.rows[0].Number):
			gaps, gap = gaps+1, i
		}
	}
	if r.files > 0 && r.files != width {
		return r.filesAt.errorf("%s are named here, but the rows have %d", say.Count(r.files, "file"), width)
	}
	if gap > 2 && len(r.rows) == gap*(gaps+1)/gaps && len(r.rows) > width {
		return r.rows[gap/gaps].at(0).errorf("a second board starts here: keep one to a file")
	}
	return nil
}
