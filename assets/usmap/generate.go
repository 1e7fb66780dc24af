//go:build ignore

// This program makes outlines.txt from the npm package us-atlas:
//
//	npm pack us-atlas@3.0.1 && tar xzf us-atlas-3.0.1.tgz
//	go run generate.go package/states-albers-10m.json > outlines.txt
//
// Each arc is simplified once, whichever states share it, so that borders still meet.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"math"
	"os"
	"slices"
	"strings"
)

const (
	grain       = 4    // numbers count quarters of the map's unit
	tolerance   = 0.45 // how far a simplified line may stray
	leastIsland = 5    // in square units
)

type point struct{ x, y float64 }

type topology struct {
	Transform struct{ Scale, Translate [2]float64 }
	Arcs      [][][2]float64
	Objects   struct {
		States struct{ Geometries []geometry }
	}
}

type geometry struct {
	Type       string
	Arcs       json.RawMessage
	Properties struct{ Name string }
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: go run generate.go states-albers-10m.json")
	}
	file, err := os.ReadFile(os.Args[1])
	check(err)
	var t topology
	check(json.Unmarshal(file, &t))
	arcs, states := t.arcs(), t.Objects.States.Geometries
	slices.SortFunc(states, func(a, b geometry) int { return strings.Compare(a.Properties.Name, b.Properties.Name) })

	var kept []int // the arcs in use, in their new order
	var lines []string
	for _, state := range states {
		if state.Properties.Name == "District of Columbia" {
			continue
		}
		var rings []string
		var largest []point
		for _, ring := range state.rings() {
			outline := trace(ring, arcs)
			if area(outline) < leastIsland {
				continue
			}
			if area(outline) > area(largest) {
				largest = outline
			}
			rings = append(rings, strings.Trim(fmt.Sprint(renumber(ring, &kept)), "[]"))
		}
		at := middle(largest)
		lines = append(lines, fmt.Sprintf("%s\t%.0f %.0f\t%s", state.Properties.Name, at.x*grain, at.y*grain, strings.Join(rings, "\t")))
	}
	for _, arc := range kept {
		fmt.Println(deltas(simplify(arcs[arc])))
	}
	fmt.Println(strings.Join(lines, "\n"))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func (t topology) arcs() [][]point {
	arcs := make([][]point, len(t.Arcs))
	for i, steps := range t.Arcs {
		var x, y float64
		for _, step := range steps {
			x, y = x+step[0], y+step[1]
			arcs[i] = append(arcs[i], point{x*t.Transform.Scale[0] + t.Transform.Translate[0], y*t.Transform.Scale[1] + t.Transform.Translate[1]})
		}
	}
	return arcs
}

func (g geometry) rings() (rings [][]int) {
	if g.Type == "Polygon" {
		check(json.Unmarshal(g.Arcs, &rings))
		return rings
	}
	var polygons [][][]int
	check(json.Unmarshal(g.Arcs, &polygons))
	return slices.Concat(polygons...)
}

// trace follows a ring's arcs. As in TopoJSON, ^i is arc i backwards.
func trace(ring []int, arcs [][]point) (outline []point) {
	for _, i := range ring {
		arc := slices.Clone(arcs[max(i, ^i)])
		if i < 0 {
			slices.Reverse(arc)
		}
		outline = append(outline, arc...)
	}
	return outline
}

func renumber(ring []int, kept *[]int) (renumbered []int) {
	for _, i := range ring {
		if !slices.Contains(*kept, max(i, ^i)) {
			*kept = append(*kept, max(i, ^i))
		}
		n := slices.Index(*kept, max(i, ^i))
		if i < 0 {
			n = ^n
		}
		renumbered = append(renumbered, n)
	}
	return renumbered
}

func area(outline []point) float64 {
	twice := 0.0
	for i := 1; i < len(outline); i++ {
		twice += outline[i-1].x*outline[i].y - outline[i].x*outline[i-1].y
	}
	return math.Abs(twice) / 2
}

// distance is from p to the segment from a to b.
func distance(p, a, b point) float64 {
	dx, dy, t := b.x-a.x, b.y-a.y, 0.0
	if a != b {
		t = max(0, min(1, ((p.x-a.x)*dx+(p.y-a.y)*dy)/(dx*dx+dy*dy)))
	}
	return math.Hypot(a.x+t*dx-p.x, a.y+t*dy-p.y)
}

// simplify is Douglas and Peucker's method, which keeps an arc's ends.
func simplify(arc []point) []point {
	last, far, furthest := len(arc)-1, 0, tolerance
	for i, p := range arc {
		if d := distance(p, arc[0], arc[last]); d > furthest {
			far, furthest = i, d
		}
	}
	if far == 0 {
		return []point{arc[0], arc[last]}
	}
	return append(simplify(arc[:far+1]), simplify(arc[far:])[1:]...)
}

func deltas(arc []point) string {
	var numbers []int
	var x, y int
	for _, p := range arc {
		nextX, nextY := int(math.Round(p.x*grain)), int(math.Round(p.y*grain))
		numbers, x, y = append(numbers, nextX-x, nextY-y), nextX, nextY
	}
	return strings.Trim(fmt.Sprint(numbers), "[]")
}

// middle is a place for a label: far from the edge, and among such places near the centre.
func middle(outline []point) (best point) {
	low, high := outline[0], outline[0]
	for _, p := range outline {
		low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
	}
	highest := math.Inf(-1)
	for y := low.y; y < high.y; y++ {
		for x := low.x; x < high.x; x++ {
			room, inside := math.Inf(1), false
			for i, b := range outline[1:] {
				a := outline[i]
				room = min(room, distance(point{x, y}, a, b))
				inside = inside != ((a.y > y) != (b.y > y) && x < a.x+(b.x-a.x)*(y-a.y)/(b.y-a.y))
			}
			if score := room - 0.2*math.Hypot(x-(low.x+high.x)/2, y-(low.y+high.y)/2); inside && score > highest {
				best, highest = point{x, y}, score
			}
		}
	}
	return best
}
