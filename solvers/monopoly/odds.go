package monopoly

import "fmt"

// Odds are shares of rolls, by where they end.
type Odds struct {
	Share  [Squares]float64 // they sum to 1; Jail's is the jailed and the visiting together
	InJail float64          // the jailed part of Jail's share
}

// Shares closer than this are tied. It is far above the chain's rounding, and below one roll in 10^10.
const tie = 1e-12

// Ranking lists the squares from the most likely down. Tied squares keep the board's order.
func (o *Odds) Ranking() (ranking [Squares]Square) {
	for q := range Square(Squares) {
		i := q
		for ; i > 0 && o.Share[q] > o.Share[ranking[i-1]]+tie; i-- {
			ranking[i] = ranking[i-1]
		}
		ranking[i] = q
	}
	return ranking
}

// Tied reports whether two squares have the same share, but for rounding.
func (o *Odds) Tied(a, b Square) bool {
	return max(o.Share[a]-o.Share[b], o.Share[b]-o.Share[a]) <= tie
}

// modal writes the top three squares as six digits.
func (o *Odds) modal() string {
	top := o.Ranking()
	return fmt.Sprintf("%02d%02d%02d", top[0], top[1], top[2])
}

// Total is the share of all the squares in a group.
func (o *Odds) Total(g Group) (total float64) {
	for q, share := range o.Share {
		if Square(q).Group() == g {
			total += share
		}
	}
	return total
}
