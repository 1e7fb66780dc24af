package quest

import (
	"cmp"
	"maps"

	"dogleg/solvers/board"
	"dogleg/solvers/internal/knight"
	"dogleg/solvers/puzzle"
)

var format = knight.Format{MaxSide: MaxSide,
	Help: "* or . for an empty square, x for a treasure, # for a wall and N for the knight"}

// read takes a board drawn in characters, or a list of squares.
func read(text []byte, args puzzle.Args) (puzzle.Reading, error) {
	file, err := format.Read(text)
	if err != nil {
		return puzzle.Reading{}, err
	}
	var size board.Size
	lists, note := map[int32][]board.Square{}, "Read as a drawn board, "
	if d := file.Drawing; d != nil {
		size, err = d.Size(), takeDrawing(d, lists)
	} else {
		reach := file.Reach()
		side := max(reach.Files, reach.Ranks)
		size = board.Size{Files: cmp.Or(file.Size.Files, side), Ranks: cmp.Or(file.Size.Ranks, side)}
		if note = "Read as a list on a board of "; file.Size.Files == 0 && !args.Has("size") {
			note = "Read as a list that gives no size, so on a board of "
		}
		size, err = board.ParseSize(cmp.Or(args["size"], size.String()), MaxSide)
	}
	if err = cmp.Or(err, takeLists(&file.Facts, size, lists)); err != nil {
		return puzzle.Reading{}, err
	}
	saved := puzzle.Args{"size": size.String(), "treasures": board.Join(lists[knight.Treasure]), "walls": board.Join(lists[knight.Wall])}
	note += size.String() + ", with " + file.Drawing.Count(len(lists[knight.Treasure]), "treasure", knight.Treasure) +
		" and " + file.Drawing.Count(len(lists[knight.Wall]), "wall", knight.Wall) + ". "
	if start := board.Join(lists[knight.Knight]); start != "" {
		saved["start"], note = start, note+"The knight is on "+start+"."
	} else {
		note += "No knight is given, so by default it starts top left."
	}
	if file.Returns {
		saved["return"] = "1"
	}
	maps.Copy(saved, args)
	q, err := parse(saved)
	return puzzle.Reading{Puzzle: q, Note: note + file.Remarks()}, err
}

func takeDrawing(d *knight.Drawing, lists map[int32][]board.Square) (err error) {
	d.Each(func(s board.Square, c *knight.Cell) {
		switch list := lists[c.Value]; {
		case err != nil || c.Value == knight.Free:
		case c.Value == knight.Knight && list != nil:
			err = d.Errorf(s, "a second knight; the first is on %s", list[0])
		case c.Value == knight.Treasure && len(list) == MaxTreasures:
			err = d.Errorf(s, "past the limit of %d treasures", MaxTreasures)
		default:
			lists[c.Value] = append(list, s)
		}
	})
	return err
}

// takeLists adds the squares that a file gives in words. Without headings, they are the start and then the treasures.
func takeLists(facts *knight.Facts, size board.Size, lists map[int32][]board.Square) error {
	if route := facts.Lists["route"]; route != nil && len(facts.Lists) == 1 && len(lists) == 0 {
		return route[0].Errorf("this is a route, not a quest: give it to check")
	}
	walls, _, offBoard := facts.Squares(size, "walls")
	squares, places, err := facts.Squares(size, "start", "", "treasures")
	if err = cmp.Or(err, offBoard); err != nil {
		return err
	}
	if len(facts.Lists["start"])+len(facts.Lists[""]) > 0 {
		if drawn := lists[knight.Knight]; drawn != nil && drawn[0] != squares[0] {
			return places[0].Errorf("the text has the knight on %s, but the drawing on %s", squares[0], drawn[0])
		}
		lists[knight.Knight], squares, places = squares[:1], squares[1:], places[1:]
	}
	if len(squares) > MaxTreasures {
		return places[MaxTreasures].Errorf("past the limit of %d treasures", MaxTreasures)
	}
	lists[knight.Treasure], lists[knight.Wall] = append(lists[knight.Treasure], squares...), append(lists[knight.Wall], walls...)
	return nil
}
