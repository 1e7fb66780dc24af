// Package usmap holds small outlines of the 50 states, in an Albers projection with Alaska and Hawaii
// inset. They come from the US Census Bureau by way of us-atlas: see LICENSE.txt and generate.go.
package usmap

import (
	_ "embed"
	"math"
	"slices"
	"strconv"
	"strings"
)

// outlines has a line for each arc: its first point, then the steps to the others, in quarter units.
// A line for each state follows, with tabs between its name, its middle and its rings of arcs.
//
//go:embed outlines.txt
var outlines string

// A Point is a place on a map about 975 units wide and 610 high, with y downwards.
type Point struct{ X, Y float64 }

// An Outline is one state.
type Outline struct {
	Name   string
	Middle Point // well inside, for a label
	Rings  [][]Point
}

// A Border is a line that two states share. They are indexes of outlines.
type Border struct {
	Between [2]int
	Line    []Point
}

// Load gives the states by name, and their borders.
func Load() (states []Outline, borders []Border) {
	var arcs [][]Point
	owners := map[int]int{}
	for line := range strings.Lines(outlines) {
		fields := strings.Split(line, "\t")
		if len(fields) == 1 {
			arcs = append(arcs, points(line))
			continue
		}
		state := Outline{Name: fields[0], Middle: points(fields[1])[0]}
		for _, field := range fields[2:] {
			var ring []Point
			for _, signed := range numbers(field) {
				i := max(signed, ^signed)
				if other, shared := owners[i]; shared {
					borders = append(borders, Border{[2]int{other, len(states)}, arcs[i]})
				}
				owners[i] = len(states)
				ring = append(ring, arcs[i]...)
				if signed < 0 {
					slices.Reverse(ring[len(ring)-len(arcs[i]):])
				}
			}
			state.Rings = append(state.Rings, slices.Compact(ring))
		}
		states = append(states, state)
	}
	return states, borders
}

func numbers(text string) (found []int) {
	for word := range strings.FieldsSeq(text) {
		n, _ := strconv.Atoi(word)
		found = append(found, n)
	}
	return found
}

func points(text string) (found []Point) {
	var at Point
	for n := numbers(text); len(n) > 1; n = n[2:] {
		at = Point{at.X + float64(n[0])/4, at.Y + float64(n[1])/4}
		found = append(found, at)
	}
	return found
}

// A cone is one of the map's three equal-area projections. Its angles are in degrees.
type cone struct {
	parallels           [2]float64
	meridian            float64
	latitude, longitude float64 // the place that lands on centre
	centre              Point
	scale               float64
}

// These are the settings of d3's geoAlbersUsa, with which us-atlas was projected.
var (
	mainland = cone{[2]float64{29.5, 45.5}, -96, 38.7, -96.6, Point{487.5, 305}, 1300}
	alaska   = cone{[2]float64{55, 65}, -154, 58.5, -156, Point{88.4, 566.3}, 455}
	hawaii   = cone{[2]float64{8, 18}, -157, 19.9, -160, Point{221, 580.6}, 1300}
)

// Project gives the place of a latitude and a longitude, in degrees north and east.
func Project(latitude, longitude float64) Point {
	c := mainland
	if latitude > 50 {
		c = alaska
	} else if longitude < -150 {
		c = hawaii
	}
	p, origin := c.unrolled(latitude, longitude), c.unrolled(c.latitude, c.longitude)
	return Point{c.centre.X + c.scale*(p.X-origin.X), c.centre.Y + c.scale*(p.Y-origin.Y)}
}

func (c cone) unrolled(latitude, longitude float64) Point {
	const degree = math.Pi / 180
	low, high := math.Sin(c.parallels[0]*degree), math.Sin(c.parallels[1]*degree)
	n := (low + high) / 2
	radius := math.Sqrt(1+low*high-2*n*math.Sin(latitude*degree)) / n
	sin, cos := math.Sincos(n * (longitude - c.meridian) * degree)
	return Point{radius * sin, radius * cos}
}
