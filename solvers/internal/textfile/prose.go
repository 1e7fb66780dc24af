package textfile

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsProse tells a line with a word in it. Boards drawn in letters use few, and repeat them.
func IsProse(text string) bool {
	for word := range strings.FieldsFuncSeq(Head(text, 400), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if len(word) >= 3 && isWord(word) {
			return true
		}
	}
	return false
}

func isWord(letters string) bool {
	var seen []rune
	strange, length := false, 0
	for _, r := range letters {
		length++
		if r = unicode.ToLower(r); len(seen) < 12 && !strings.ContainsRune(string(seen), r) {
			seen = append(seen, r)
			strange = strange || !strings.ContainsRune("xwohsapegbdf", r)
		}
	}
	return len(seen) >= 3 && strange && (len(seen) > 4 || 2*len(seen) > length)
}

// Head is the longest start of text that has at most size bytes and splits no character.
func Head(text string, size int) string {
	if size >= len(text) {
		return text
	}
	for size > 0 && !utf8.RuneStart(text[size]) {
		size--
	}
	return text[:size]
}
