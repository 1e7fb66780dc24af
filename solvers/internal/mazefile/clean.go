package mazefile

import (
	"strings"
	"unicode/utf8"

	"dogleg/solvers/internal/textfile"
)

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
