package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"dogleg/game/player"
	"dogleg/game/view"
	"dogleg/solvers/puzzle"
)

// A picture is what --svg and its companions ask for.
type picture struct {
	file, size, theme string
	phase             float64
	drawn             bool
}

func (p *picture) draw(link puzzle.Link) error {
	if p.file == "" {
		return nil
	}
	if p.drawn {
		return errors.New("--svg holds one picture, so give it one link")
	}
	palette := map[string]*view.Palette{"light": view.Light, "dark": view.Dark}[strings.ToLower(p.theme)]
	if palette == nil {
		return fmt.Errorf("--theme is light or dark, not %q", p.theme)
	}
	const least, most = 50, 8000
	var sides [2]float64
	for i, word := range strings.SplitN(strings.ToLower(p.size), "x", 2) {
		n, err := strconv.Atoi(word)
		if err != nil || n < least || n > most {
			return fmt.Errorf("--svg-size must be like 720 or 720x480, within the limits of %d and %d, not %q", least, most, p.size)
		}
		sides[i] = float64(n)
	}
	p.drawn = true
	return os.WriteFile(p.file, []byte(player.Poster(link, view.Pt(sides[0], sides[1]), palette, max(0, min(p.phase, 0.999)))), 0o666)
}
