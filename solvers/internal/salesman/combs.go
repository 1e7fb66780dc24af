package salesman

import (
	"math"
	"slices"
)

// A comb is a set of cities, the handle, and an odd number of teeth: sets that lie partly in it, and
// share no edge that leaves it. Half the sum of the handle's degree equations and of the subtour cuts on
// each tooth and its two parts, rounded down, is a cut that every round trip meets.

// blossoms finds broken combs whose teeth are pairs of groups. The handles tried are those that grow
// as groups are joined along the edges whose share is nearest a half.
func (s *solver) blossoms(uses []use, atoms groups) (cuts []*cut) {
	shrunk := atoms.shrink(uses)
	var doubtful []use
	for _, u := range shrunk {
		if doubt := min(u.share, 1-u.share); doubt > tiny {
			doubtful = append(doubtful, use{u.edge, doubt})
		}
	}
	sortUses(doubtful)
	handles, teeth := atoms.clone(), make([]edge, 0, 64)
	for _, u := range doubtful {
		if !handles.merge(u.a, u.b) {
			continue
		}
		s.work(3 * len(shrunk))
		if teeth = bestTeeth(teeth[:0], shrunk, handles.name, handles.name[u.a]); len(teeth) < 3 || len(teeth) > 63 {
			continue
		}
		if c := comb(handles, u.a, atoms, teeth); c.excess(uses) > 0.02 {
			cuts = append(cuts, c)
		}
	}
	s.work(100 * len(uses))
	return cuts
}

// bestTeeth picks the odd number of edges out of a handle that break its comb most, or none if none do.
func bestTeeth(teeth []edge, uses []use, names []int16, handle int16) []edge {
	slack, cheapest, swing := 0.0, edge{}, math.Inf(1)
	for _, u := range uses {
		if (names[u.a] == handle) == (names[u.b] == handle) {
			continue
		}
		if u.share > 0.5 {
			teeth, slack = append(teeth, u.edge), slack+1-u.share
		} else {
			slack += u.share
		}
		if slack >= 1 {
			return teeth[:0]
		}
		if change := math.Abs(u.share - 0.5); change < swing {
			cheapest, swing = u.edge, change
		}
	}
	switch i := slices.Index(teeth, cheapest); {
	case len(teeth)%2 == 1:
		return teeth
	case slack+swing+swing >= 1:
		return teeth[:0]
	case i >= 0:
		return slices.Delete(teeth, i, i+1)
	}
	return append(teeth, cheapest)
}

// comb writes the cut for a handle and its teeth, each of which is the two atoms at the ends of an edge.
func comb(handles groups, member int16, atoms groups, teeth []edge) *cut {
	c := &cut{sets: make([]uint64, len(atoms.name))}
	handles.mark(c.sets, member, 1)
	c.most = smallerSide(c.sets) - (len(teeth)+1)/2
	for i, e := range teeth {
		atoms.mark(c.sets, e.a, 2<<i)
		atoms.mark(c.sets, e.b, 2<<i)
		c.most += int(atoms.size[e.a]+atoms.size[e.b]) - 1
	}
	return c
}

// combs looks for blossoms after shrinking, more and more, sets that the solution crosses into just twice.
// Two such sets joined by a whole edge's worth make another.
func (s *solver) combs(uses []use) []*cut {
	const tries = 4
	for range tries {
		atoms := newGroups(s.n)
		for s.work(30 * len(uses)) {
			var whole []edge
			for _, u := range atoms.shrink(uses) {
				if math.Abs(u.share-1) < tiny {
					whole = append(whole, u.edge)
				}
			}
			if len(whole) < 4 {
				break
			}
			merged := make([]bool, s.n)
			for range len(whole)/3 + 1 {
				if e := whole[s.below(len(whole))]; !merged[e.a] && !merged[e.b] {
					merged[e.a], merged[e.b] = true, true
					atoms.merge(e.a, e.b)
				}
			}
			if cuts := s.blossoms(uses, atoms); len(cuts) > 0 {
				return cuts
			}
		}
	}
	return nil
}
