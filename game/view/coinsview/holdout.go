package coinsview

import (
	"math/big"

	"dogleg/solvers/coins"
)

// holdOut gives move k as played against the start that lasts longest. That start needs no spins, and
// any spin under which a move looks the same leaves its fate alone. So the table can spin freely
// among those, and any move of 2^64 can be drawn without going through the ones before.
func holdOut(result *coins.Result, k *big.Int) turn {
	next := new(big.Int).Add(k, big.NewInt(1))
	if k.Sign() == 0 {
		return turn{before: coins.Spin(result.Holdout(k), bearing(result, next))}
	}
	t := turn{move: result.Move(k), before: coins.Spin(result.Holdout(new(big.Int).Sub(k, big.NewInt(1))), bearing(result, k))}
	if n := len(t.move); k.Cmp(result.Moves) < 0 {
		t.spin = (bearing(result, next) - bearing(result, k) + n) % n
	}
	return t
}

// bearing is how far the table has spun in all when move k is made.
func bearing(result *coins.Result, k *big.Int) int {
	move, period := result.Move(k), 1
	for coins.Spin(move, period) != move {
		period++
	}
	low := new(big.Int).And(k, big.NewInt(1<<31-1)).Uint64()
	choices := len(move) / period
	if period == 1 && choices > 1 {
		return 1 + int(scramble(0, low)%uint64(choices-1)) // so that the table seldom stands still
	}
	return period * int(scramble(0, low)%uint64(choices))
}

// scramble gives the i-th number of a seeded stream (SplitMix64).
func scramble(seed, i uint64) uint64 {
	x := seed<<32 + (i+1)*0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
