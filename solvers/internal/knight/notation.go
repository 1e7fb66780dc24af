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
	for word := range strings.FieldsFuncSeq(text, isApart) {
		if isDigits(word) && numbersMove(text, word) {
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

func isApart(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(`,;-–—−=>→⇒⟶➔➜.:()[]{}|"'/`, r)
}

// withoutPiece drops the knight that chess players write before a square, as in Nc7 and Nxe6.
func withoutPiece(word string) string {
	for _, piece := range []string{"N", "♘", "♞"} {
		if rest, ok := strings.CutPrefix(word, piece); ok && len(rest) > 1 && unicode.IsLower(rune(rest[0])) {
			if rest[0] == 'x' && unicode.IsLower(rune(rest[1])) {
				return rest[1:]
			}
			return rest
		}
	}
	return word
}

// ReadMoves reads a visitor's route as [ReadSquares] does, and also as chess players write it: with the
// piece named, with nothing between squares, or as whole moves such as "a8-c7, c7-e6". It gives the
// squares' names.
func ReadMoves(text string, size board.Size, limit int) ([]string, error) {
	const fileNA = 26 * 14 // from which Na1 is a square
	var spaced strings.Builder
	for word := range strings.FieldsFuncSeq(text, isApart) {
		if isDigits(word) && numbersMove(text, word) || strings.EqualFold(word, "to") {
			continue
		}
		if size.Files <= fileNA {
			word = withoutPiece(word)
		}
		for i := range len(word) {
			if i > 1 && isDigits(word[i-1:i]) && unicode.IsLetter(rune(word[i])) && isDigits(word[len(word)-1:]) {
				spaced.WriteByte(' ')
			}
			spaced.WriteByte(word[i])
		}
		spaced.WriteByte(' ')
	}
	squares, err := ReadSquares(spaced.String(), limit)
	pairs := len(squares) > 2 && len(squares)%2 == 0
	for i := 2; pairs && i < len(squares); i += 2 {
		pairs = squares[i] == squares[i-1] && squares[i] != squares[i+1]
	}
	var names []string
	for i, s := range squares {
		if !pairs || i == 0 || i%2 == 1 {
			names = append(names, s.String())
		}
	}
	return names, err
}

// Names gives each square's name.
func Names(squares []board.Square) []string {
	names := make([]string, len(squares))
	for i, s := range squares {
		names[i] = s.String()
	}
	return names
}
