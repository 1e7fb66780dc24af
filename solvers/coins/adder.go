package coins

// An adder subtracts the numbers of arrangements digit by digit, without borrowing.
type adder struct {
	chunk int32  // a power of the sides: so many digits are looked up at once
	table []byte // table[a*chunk+b] is a − b; nil for coins, where exclusive or does it
}

func newAdder(p *Puzzle) adder {
	if p.sides == 2 {
		return adder{}
	}
	sides := int32(p.sides)
	a := adder{chunk: sides}
	for a.chunk*sides <= 128 {
		a.chunk *= sides
	}
	a.table = make([]byte, a.chunk*a.chunk)
	for x := range a.chunk {
		for y := range a.chunk {
			a.table[x*a.chunk+y] = a.table[x/sides*a.chunk+y/sides]*byte(sides) + byte((x%sides+sides-y%sides)%sides)
		}
	}
	return a
}

func (a adder) subtract(x, y int32) int32 {
	if a.table == nil {
		return x ^ y
	}
	var difference int32
	for place := int32(1); x|y != 0; place *= a.chunk {
		xRest, yRest := x/a.chunk, y/a.chunk
		difference += place * int32(a.table[(x-xRest*a.chunk)*a.chunk+y-yRest*a.chunk])
		x, y = xRest, yRest
	}
	return difference
}
