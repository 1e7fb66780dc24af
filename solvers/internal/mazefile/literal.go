package mazefile

import (
	"slices"
	"strings"
	"unicode/utf8"

	"dogleg/solvers/internal/say"
)

// A span is the inside of a pair of brackets or quotes, as offsets into a source.
type span struct{ from, to int }

// A source is a file as one text, for lists that run over its lines.
type source struct {
	text   string
	starts []int // of each line
}

// readLiteral reads a list of lists or a list of strings, as in Python, JSON, C or Java, or gives nil.
func readLiteral(lines []line) (*sheet, error) {
	if !slices.ContainsFunc(lines, func(l line) bool { return strings.ContainsAny(l.text, "[{(") }) {
		return nil, nil
	}
	src := join(lines)
	lists := src.longestList()
	if len(lists) == 0 {
		return nil, nil
	}
	if len(lists) > maxSide {
		return nil, src.rows(lists[:1])[0].at(0).errorf("this list has more rows than the limit of %s", say.Number(maxSide))
	}
	from, to := lists[0].from, lists[len(lists)-1].to
	above, below := src.lines(span{0, from}), src.lines(span{to, len(src.text)})
	if outweighs(slices.Concat(above, below), to-from) {
		return nil, nil
	}
	if strs := src.strings(lists); strs != nil {
		return readDrawing(slices.Concat(asNotes(above), src.rows(strs), asNotes(below)))
	}
	rows := src.rows(lists)
	split := splitter(bySpaces)
	if strings.Contains(rows[0].text, ",") {
		split = bySeparator(',')
	}
	nested := strings.HasSuffix(strings.TrimSpace(src.text[:from-1]), "[")
	if len(rows) < 2 && !nested || !allSymbols(rows[0].text, split) {
		return nil, nil
	}
	s, err := drawing{rows, above, below, split}.sheet("list items")
	if err != nil {
		return nil, err
	}
	if s.width == 2 && s.height > 2 && s.weighted() {
		return nil, rows[0].at(0).errorf("this looks like a list of cells, not of rows: draw the maze, one row to a list")
	}
	s.notes.rowsFirst, s.notes.bare, s.margins = true, nil, margins{}
	return s, nil
}

func join(lines []line) source {
	var text strings.Builder
	starts := make([]int, len(lines))
	for i, l := range lines {
		starts[i] = text.Len()
		text.WriteString(l.text)
		text.WriteByte('\n')
	}
	return source{text.String(), starts}
}

// outweighs tells whether lines hold more of a drawing than a list of that size does.
func outweighs(lines []line, size int) bool {
	for _, l := range lines {
		if !isProse(l.text) {
			size -= len(strings.Trim(l.text, " \t[]{}(),;"))
		}
	}
	return size < 0
}

// asNotes keeps the lines that cannot be taken for rows.
func asNotes(lines []line) []line {
	return slices.DeleteFunc(lines, func(l line) bool { return !isProse(l.text) })
}

// longestList finds the longest run of innermost brackets with just commas and comments between them.
func (src source) longestList() []span {
	var best, run []span
	opened := -1
	for i := 0; i < len(src.text) && len(run) <= maxSide; i++ {
		switch c := src.text[i]; c {
		case '"', '\'':
			i = max(i, src.closingQuote(i))
		case '#', '/':
			if opened < 0 && len(run) > 0 && src.isComment(i) {
				i += strings.IndexByte(src.text[i:], '\n')
			}
		case '[', '{', '(':
			opened = i + 1
		case ']', '}', ')':
			if opened >= 0 && opened < i && (!isProse(src.text[opened:i]) || strings.ContainsAny(src.text[opened:i], `,"'`)) {
				if len(run) > 0 && src.text[run[0].to] != c || len(run) > 0 && !onlyJoints(src.text[run[len(run)-1].to+1:opened-1]) {
					run = nil
				}
				run = append(run, span{opened, i})
				if best == nil || i-run[0].from > best[len(best)-1].to-best[0].from {
					best = run
				}
			}
			opened = -1
		}
	}
	return best
}

func (src source) isComment(i int) bool {
	return strings.HasPrefix(src.text[i:], "# ") || strings.HasPrefix(src.text[i:], "//")
}

// closingQuote gives the offset of the quote that ends a string on its line, or −1.
func (src source) closingQuote(i int) int {
	if n := strings.IndexAny(src.text[i+1:], src.text[i:i+1]+"\n"); n >= 0 && src.text[i+1+n] != '\n' {
		return i + 1 + n
	}
	return -1
}

func onlyJoints(between string) bool {
	for text := range strings.Lines(between) {
		text = strings.TrimLeft(text, ", \t\n")
		if text != "" && text != "list" && text[0] != '#' && !strings.HasPrefix(text, "//") {
			return false
		}
	}
	return between != ""
}

// strings gives the strings in the lists when each is a whole row, and nil when they are cells.
func (src source) strings(lists []span) []span {
	var found []span
	rows := false
	for _, list := range lists {
		for i := list.from; i < list.to && len(found) <= 2*maxSide+1; i++ {
			if c := src.text[i]; src.isComment(i) {
				i += strings.IndexByte(src.text[i:], '\n')
			} else if c == '"' || c == '\'' {
				end := src.closingQuote(i)
				if end < 0 || end > list.to {
					return nil
				}
				text := src.text[i+1 : end]
				if isProse(text) {
					return nil
				}
				rows = rows || utf8.RuneCountInString(text) > 2
				found, i = append(found, span{i + 1, end}), end
			}
		}
	}
	if !rows || len(found) < 2 {
		return nil
	}
	return found
}

// rows makes a line of each span, which remembers where it starts.
func (src source) rows(spans []span) []line {
	rows := make([]line, len(spans))
	counted, indent := 0, 0
	for i, s := range spans {
		n, _ := slices.BinarySearch(src.starts, s.from+1)
		if counted < src.starts[n-1] {
			counted, indent = src.starts[n-1], 0
		}
		counted, indent = s.from, indent+utf8.RuneCountInString(src.text[counted:s.from])
		rows[i] = line{n, indent, strings.ReplaceAll(src.text[s.from:s.to], "\n", " ")}
	}
	return rows
}

func (src source) lines(s span) []line {
	var spans []span
	for text := range strings.Lines(src.text[s.from:s.to]) {
		spans = append(spans, span{s.from, s.from + len(strings.TrimSuffix(text, "\n"))})
		s.from += len(text)
	}
	return src.rows(spans)
}
