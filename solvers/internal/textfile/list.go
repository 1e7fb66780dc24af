package textfile

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A Line is a line of a file, or a piece of one that starts after Indent characters.
type Line struct {
	Number, Indent int
	Text           string
}

// A List is a board written in a program's syntax, as in Python, JSON, C or Java.
type List struct {
	Above, Rows, Below []Line
	Strings            bool // the rows were strings, not lists of cells
}

// FindList finds a list of lists or of strings that is most of a file. It stops soon after most rows.
func FindList(lines []string, most int) (list List, found bool) {
	if !slices.ContainsFunc(lines, func(l string) bool { return strings.ContainsAny(l, "[{(") }) {
		return list, false
	}
	src := join(lines)
	rows := src.longestList(most)
	if len(rows) == 0 {
		return list, false
	}
	from, to := rows[0].from, rows[len(rows)-1].to
	list.Above, list.Below = src.lines(span{0, from}), src.lines(span{to, len(src.text)})
	if len(rows) <= most {
		if outweighs(slices.Concat(list.Above, list.Below), to-from) {
			return list, false
		}
		if strs := src.strings(rows, most); strs != nil {
			rows, list.Strings = strs, true
		} else if len(rows) == 1 {
			rows = src.matrixRows(rows[0], most)
		}
	}
	list.Rows = src.rows(rows)
	return list, len(rows) > 1 || strings.HasSuffix(strings.TrimSpace(src.text[:from-1]), "[")
}

// A span is the inside of a pair of brackets or quotes, as offsets into a source.
type span struct{ from, to int }

// A source is a file as one text, for lists that run over its lines.
type source struct {
	text   string
	starts []int // of each line
}

func join(lines []string) source {
	var text strings.Builder
	starts := make([]int, len(lines))
	for i, l := range lines {
		starts[i] = text.Len()
		text.WriteString(l)
		text.WriteByte('\n')
	}
	return source{text.String(), starts}
}

// outweighs tells whether lines hold more of a drawing than a list of that size does.
func outweighs(lines []Line, size int) bool {
	for _, l := range lines {
		if !IsProse(l.Text) {
			size -= len(strings.Trim(l.Text, " \t[]{}(),;"))
		}
	}
	return size < 0
}

// longestList finds the longest run of innermost brackets with just commas and comments between them.
func (src source) longestList(most int) []span {
	var best, run []span
	opened := -1
	for i := 0; i < len(src.text) && len(run) <= most; i++ {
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
			if opened >= 0 && opened < i && (!IsProse(src.text[opened:i]) || strings.ContainsAny(src.text[opened:i], `,"'`)) {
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
func (src source) strings(lists []span, most int) []span {
	var found []span
	rows := false
	for _, list := range lists {
		for i := list.from; i < list.to && len(found) <= 2*most+1; i++ {
			if c := src.text[i]; src.isComment(i) {
				i += strings.IndexByte(src.text[i:], '\n')
			} else if c == '"' || c == '\'' {
				end := src.closingQuote(i)
				if end < 0 || end > list.to {
					return nil
				}
				text := src.text[i+1 : end]
				if IsProse(text) {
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

// matrixRows cuts a list at semicolons, as in MATLAB's [1 0; 0 1].
func (src source) matrixRows(list span, most int) (rows []span) {
	for _, text := range strings.SplitN(src.text[list.from:list.to], ";", most+2) {
		if row := strings.TrimSpace(text); row != "" {
			from := list.from + strings.Index(text, row)
			rows = append(rows, span{from, from + len(row)})
		}
		list.from += len(text) + 1
	}
	return rows
}

// rows makes a line of each span, which remembers where it starts.
func (src source) rows(spans []span) []Line {
	rows := make([]Line, len(spans))
	counted, indent := 0, 0
	for i, s := range spans {
		n, _ := slices.BinarySearch(src.starts, s.from+1)
		if counted < src.starts[n-1] {
			counted, indent = src.starts[n-1], 0
		}
		counted, indent = s.from, indent+utf8.RuneCountInString(src.text[counted:s.from])
		rows[i] = Line{n, indent, strings.ReplaceAll(src.text[s.from:s.to], "\n", " ")}
	}
	return rows
}

func (src source) lines(s span) []Line {
	var spans []span
	for text := range strings.Lines(src.text[s.from:s.to]) {
		spans = append(spans, span{s.from, s.from + len(strings.TrimSuffix(text, "\n"))})
		s.from += len(text)
	}
	return src.rows(spans)
}
