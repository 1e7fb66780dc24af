package mazefile

import (
	"slices"
	"strconv"
	"strings"
)

// A drawing is the lines that hold the maze, parted from the titles, headers and legends around it.
type drawing struct {
	rows         []line
	above, below []line
	split        splitter
}

// findDrawing takes the heaviest run of lines that fit, then settles what belongs at its two edges.
func findDrawing(lines []line, split splitter, fits func(string) bool) (drawing, error) {
	from, to := heaviestRun(lines, fits)
	if from == to {
		return drawing{}, errNoMaze
	}
	usual := usualRow(lines[from:to], split)
	belongs := func(l line) bool { return l.blank() || fits(l.text) || usual.resembles(l.text, split) }
	for from > 0 && belongs(lines[from-1]) {
		from--
	}
	for to < len(lines) && belongs(lines[to]) {
		to++
	}
	for to-from > 1 && usual.excludes(lines[from].text, lines[from+1].text, split) {
		from++
	}
	for to-from > 1 && usual.excludes(lines[to-1].text, lines[to-2].text, split) {
		to--
	}
	top, bottom := usual.withinBorder(lines[from:to], split)
	from, to = from+top, from+bottom
	d := drawing{lines[from:to], lines[:from], lines[to:], split}
	if measure(d.rows[0].text, split).filled == 0 {
		return d, errNoMaze
	}
	for _, l := range slices.Concat(d.above, d.below) {
		if usual.width > 3 && fits(l.text) && usual.resembles(l.text, split) && !isFurniture(l.text, split) {
			return d, l.at(0).errorf("this looks like a row, but text parts it from the maze on lines %d to %d: keep one maze, in one piece",
				d.rows[0].number, d.rows[len(d.rows)-1].number)
		}
	}
	for _, i := range []int{from - 1, to} {
		if 0 <= i && i < len(lines) && usual.hiddenIn(lines[i].text) {
			return d, lines[i].at(0).errorf("this looks like a row with text beside it: give the row a line to itself")
		}
	}
	if len(d.rows) == 1 && len(lines) > 3 && measure(d.rows[0].text, split).filled == 1 {
		return d, errNoMaze // a program's last bracket, say
	}
	d.dropRowNumbers()
	return d, nil
}

func heaviestRun(lines []line, fits func(string) bool) (from, to int) {
	most, ink, began := 0, 0, 0
	for i, l := range lines {
		if !l.blank() && !fits(l.text) {
			ink, began = 0, i+1
			continue
		}
		if !isRule(l.text) || len(l.text) < 20 || ink > 0 {
			ink += len(strings.TrimSpace(l.text))
		}
		if ink >= most && ink > 0 {
			most, from, to = ink, began, i+1
		}
	}
	return from, to
}

// isFurniture tells the lines that belong beside a maze however much they look like its rows.
func isFurniture(text string, split splitter) bool {
	cells := firstCells(text, split)
	return isRule(text) || isRuler(cells) || statesEnd(text, cells)
}

// isRule tells a line such as "=====" under a title.
func isRule(text string) bool {
	text = strings.TrimSpace(text)
	return len(text) >= 3 && strings.IndexByte("-=~", text[0]) >= 0 && strings.Trim(text, text[:1]) == ""
}

// isNumbers tells a line that could give a size or a cell: "19 11", "(1, 1)" or "19x11".
func isNumbers(text string) bool {
	if len(text) > 200 || strings.Trim(text, "0123456789 \t,;x×()[]\"") != "" {
		return false
	}
	n := len(numbersIn(text))
	return 0 < n && n <= 6 && strings.Count(text, "x") < n
}

func numbersIn(text string) []int {
	var numbers []int
	for digits := range strings.FieldsFuncSeq(text, func(r rune) bool { return !isDigit(r) }) {
		n, _ := strconv.ParseInt(digits, 10, 32) // too large gives the largest, which is past every limit
		numbers = append(numbers, int(n))
	}
	return numbers
}

// isRuler tells a row that numbers or letters the columns.
func isRuler(cells []string) bool {
	labels := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
	if len(labels) < 3 || !oneOf("01Aa", labels[0]) || len(labels) < 5 && labels[0] == "1" && cells[0] != "" {
		return false
	}
	first := labels[0][0]
	for i, label := range labels[:min(len(labels), 9)] {
		if label != string(rune(first)+rune(i)) {
			return false
		}
	}
	return true
}

// dropRowNumbers cuts off a first or last column that counts the rows, up or down.
func (d *drawing) dropRowNumbers() {
	ruled := len(d.above) > 0 && isRuler(firstCells(d.above[len(d.above)-1].text, d.split))
	if len(d.rows) < 3 || len(d.rows) < 5 && !ruled {
		return
	}
	for _, cut := range []func(line) (int, line){cutLeftLabel, cutRightLabel} {
		rows, labels := make([]line, len(d.rows)), make([]int, len(d.rows))
		for i, row := range d.rows {
			labels[i], rows[i] = cut(row)
		}
		step, least := labels[1]-labels[0], min(labels[0], labels[len(labels)-1])
		counts := step*step == 1 && (least == 0 || least == 1)
		for i, label := range labels {
			counts = counts && label == labels[0]+i*step
		}
		if counts {
			d.rows = rows
		}
	}
}

const labelGaps = " \t,;|"

// cutLeftLabel parts "3 ", "3: ", "3. " or "C " from its row, or gives −1.
func cutLeftLabel(row line) (int, line) {
	label := strings.TrimLeft(row.text, " \t|\"")
	rest := strings.TrimLeftFunc(label, isDigit)
	n, err := strconv.Atoi(label[:len(label)-len(rest)])
	if err != nil && label != "" && 'a' <= label[0]|' ' && label[0]|' ' <= 'z' {
		n, rest, err = int(label[0]|' '-'a'), label[1:], nil
	}
	if rest = strings.TrimLeft(rest, `":.)`); err != nil || rest == "" || strings.IndexByte(labelGaps, rest[0]) < 0 {
		return -1, row
	}
	return n, row.after(len(row.text) - len(rest) + 1)
}

func cutRightLabel(row line) (int, line) {
	label := strings.TrimRight(row.text, " ")
	rest := strings.TrimRightFunc(label, isDigit)
	n, err := strconv.Atoi(label[len(rest):])
	if err != nil || rest == "" || strings.IndexByte(labelGaps, rest[len(rest)-1]) < 0 {
		return -1, row
	}
	row.text = rest[:len(rest)-1]
	return n, row
}
