package maze

// The classic maze has a few loops, so that the searches find different ways through it. Links that give
// no cells mean this maze, so it must never change.
var classic = [...]string{
	"#####################",
	"#.#.......#.#.......#",
	"#.#.###.###.#.#.#####",
	"#.....#.#.....#.....#",
	"#.#####.#.#.#.#####.#",
	"#...#...#.#.#...#...#",
	"#.###.#####.#.###.#.#",
	"#...#.#.....#.#...#.#",
	"#.#.#.#.#.###.#.#####",
	"#.#...#.#...........#",
	"#.###.#.#.###.#####.#",
	"#.....#...#.#.....#.#",
	"###.###.#.#.#####.#.#",
	"#.......#...#...#.#.#",
	"###.###.#.#####.###.#",
	"#.#...#.....#.....#.#",
	"#.###.#######.###.#.#",
	"#.#...........#...#.#",
	"#.#######.###.#.###.#",
	"#.........#...#.....#",
	"#####################",
}

func classicGrid() *grid {
	g := newGrid(len(classic[0]), len(classic))
	for y, row := range classic {
		for x, c := range row {
			if c != '#' {
				g.row(y)[x] = Open
			}
		}
	}
	return g
}
