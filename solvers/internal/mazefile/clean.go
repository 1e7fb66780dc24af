package mazefile

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"dogleg/solvers/internal/textfile"
)

// after gives the rest of a line from a byte on.
func (l line) after(i int) line {
	return line{l.number, l.indent + utf8.RuneCountInString(l.text[:i]), l.text[i:]}
}

// unwrapped takes rows out of a web page, a quotation, a comment, a program's statements or one long string.
func unwrapped(lines []line) []line {
	lengths, marks := map[int]int{}, map[string]int{}
	for _, l := range lines {
		if from, to := quotedRow(l.text); to > 0 {
			lengths[to-from]++
		}
		marks[rowPrefix(l.text)]++
	}
	plain := make([]line, 0, len(lines))
	for _, l := range lines {
		if from, to := quotedRow(l.text); to > 0 && lengths[to-from] >= 3 {
			l.text = l.text[:to]
			l = l.after(from)
		} else if prefix := rowPrefix(l.text); prefix != "" && marks[prefix] >= 3 {
			l = l.after(len(prefix))
		}
		for _, opening := range []string{"<pre>", "<code>", "= `"} {
			if at := strings.Index(l.text, opening); at >= 0 {
				l = l.after(at + len(opening))
			}
		}
		for _, closing := range []string{"</pre>", "</code>", "<br>", "`;"} {
			l.text = strings.TrimSuffix(l.text, closing)
		}
		if strings.Count(l.text, "`") == 1 {
			l.text = strings.TrimSuffix(l.text, "`")
		}
		if breaks := strings.Count(l.text, `\n`); 2 <= breaks && breaks <= 2*maxSide {
			if from, to := strings.IndexAny(l.text, `"'`), strings.LastIndexAny(l.text, `"'`); from < to {
				l.text = l.text[:to]
				l = l.after(from + 1)
			}
			for at := strings.Index(l.text, `\n`); at >= 0; at = strings.Index(l.text, `\n`) {
				plain, l = append(plain, line{l.number, l.indent, l.text[:at]}), l.after(at+2)
			}
		}
		plain = append(plain, l)
	}
	return plain
}

// rowPrefix gives what may stand before every row, and is no part of it.
func rowPrefix(text string) string {
	for _, prefix := range []string{"> ", "// ", "row ", "Row "} {
		if strings.HasPrefix(text, prefix) {
			return prefix
		}
	}
	return ""
}

// quotedRow finds the one string in a statement such as rows.add("#S.E#"); or gives 0, 0.
func quotedRow(text string) (from, to int) {
	from, to = strings.IndexByte(text, '"')+1, strings.LastIndexByte(text, '"')
	if to-from < 3 || strings.Count(text, `"`) != 2 || textfile.IsProse(text[from:to]) || strings.ContainsAny(text[:from], ",;\t") && strings.TrimSpace(text[:from]) != `"` {
		return 0, 0
	}
	return from, from + len(strings.TrimSuffix(text[from:to], `\n`))
}

// withoutTextColumns cuts off a table's first or last column, if it names or remarks on every row.
func withoutTextColumns(lines []line) []line {
	for _, separator := range "\t;," {
		var rows []int
		var first, last int
		for i, l := range lines {
			if strings.Count(l.text, string(separator)) < 3 {
				continue
			}
			from, to := strings.IndexRune(l.text, separator), strings.LastIndexByte(l.text, byte(separator))
			if inner := l.text[from+1 : to]; strings.Trim(inner, " \t;,") == "" && len(rows) == 0 || !allSymbols(inner, bySeparator(separator)) {
				continue
			}
			if rows = append(rows, i); isText(l.text[:from]) {
				first++
			}
			if isText(l.text[to+1:]) {
				last++
			}
		}
		enough := max(3, len(rows)-1)
		for _, i := range rows {
			l := &lines[i]
			if last >= enough {
				l.text = l.text[:strings.LastIndexByte(l.text, byte(separator))]
			}
			if first >= enough {
				*l = l.after(strings.IndexRune(l.text, separator) + 1)
			}
		}
	}
	return lines
}

func isText(cell string) bool {
	return !isSymbol(tidy(cell)) && strings.ContainsFunc(cell, unicode.IsLetter)
}

// unquoted takes the quotes off rows that were copied from a program, or saved from one column of a spreadsheet.
func unquoted(lines []line) []line {
	plain := make([]line, 0, len(lines))
	for _, l := range lines {
		text := strings.TrimRight(strings.TrimLeft(l.text, " \t"), " \t,;+")
		if before, after, ok := strings.Cut(strings.ReplaceAll(l.text, "'''", `"""`), `"""`); ok {
			after = strings.TrimSuffix(strings.TrimSuffix(after, `"""`), `\`)
			plain = append(plain, line{l.number, l.indent, before})
			l.indent, l.text = l.indent+utf8.RuneCountInString(before)+3, after
		} else if n := len(text); n > 3 && oneOf(`"'`, text[:1]) && strings.IndexByte(text[1:], text[0]) == n-2 {
			l.indent, l.text = l.indent+strings.IndexByte(l.text, text[0])+1, strings.TrimSuffix(text[1:n-1], `\n`)
		}
		plain = append(plain, l)
	}
	return plain
}

// withAsidesLast moves remarks that stand to the right of rows, such as "<- exit", to the end.
func withAsidesLast(lines []line) []line {
	var asides []line
	width := 0 // of the row above
	for i, l := range lines {
		if !textfile.IsProse(l.text) {
			width = utf8.RuneCountInString(strings.TrimRight(l.text, " \t,;"))
			continue
		}
		runes := []rune(textfile.Head(l.text, glance))
		if width < 5 || len(runes) < width+2 || !startsAside(string(runes[width-1:])) || textfile.IsProse(string(runes[:width])) ||
			!strings.ContainsRune(lines[i-1].text, runes[width-1]) && runes[width-1] != '|' {
			width = 0
			continue
		}
		row := string(runes[:width])
		asides = append(asides, line{l.number, l.indent + width, l.text[len(row):]})
		lines[i].text = row
	}
	if asides == nil {
		return lines
	}
	return append(lines, asides...)
}

// startsAside tells whether text is a row's last character, a gap, and then a remark.
func startsAside(text string) bool {
	last, size := utf8.DecodeRuneInString(text)
	for _, gap := range []string{"  ", "\t\t", " //", " <", " ←", ",,", ";;"} {
		if last != ' ' && strings.HasPrefix(text[size:], gap) {
			return true
		}
	}
	return false
}
