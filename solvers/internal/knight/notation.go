// Package knight holds what the quest's and the tour's solvers both need and outsiders do not.
package knight

import (
	"fmt"
	"strings"
	"unicode"

	"dogleg/solvers/board"
	"dogleg/solvers/internal/say"
)

// ReadSquares reads squares in any letter case, parted by spaces, commas, dashes, arrows or brackets.
// Move numbers such as "1." are passed over. More than limit squares are refused.
func ReadSquares(text string, limit int) ([]board.Square, error) {
	var squares []board.Square
	apart := func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(`,;-–—−=>→⇒⟶➔➜.:()[]{}|"'`, r)
	}
	for word := range strings.FieldsFuncSeq(text, apart) {
		if strings.Trim(word, "0123456789") == "" && numbersMove(text, word) {
			continue
		}
		square, err := board.ParseSquare(word)
		if err != nil {
			return nil, err
		}
		if len(squares) == limit {
			return nil, fmt.Errorf("the list is past the limit of %s", say.Count(limit, "square"))
		}
		squares = append(squares, square)
	}
	return squares, nil
}

// numbersMove tells "3. e4" from a rank whose file was forgotten.
func numbersMove(text, digits string) bool {
	return len(text) < 1<<16 && (strings.Contains(text, digits+".") || strings.Contains(text, digits+")") || strings.Contains(text, digits+":"))
}

// Names gives each square's name.
func Names(squares []board.Square) []string {
	names := make([]string, len(squares))
	for i, s := range squares {
		names[i] = s.String()
	}
	return names
}
