package tour

import (
	"testing"

	"dogleg/solvers/puzzle"
)

func BenchmarkSolve(b *testing.B) {
	for _, query := range []string{
		"size=8", "size=80", "size=100&closed=1", "size=1000&closed=1", "size=1999&start=alm1001",
		"size=20&walls=c3,c4,k9,m12", "size=200&walls=c3,c4,k9,gm112", "size=2000&walls=c3,c4,k9,bgm1112",
		"size=5&count=1", "size=6&count=1", "size=8&algo=backtrack", "size=8&algo=warnsdorff", "size=80&algo=warnsdorff",
	} {
		b.Run(query, func(b *testing.B) {
			p := parsed(b, query)
			b.ReportAllocs()
			for b.Loop() {
				p.Solve(&puzzle.Run{})
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*p.Squares()), "ns/square")
		})
	}
}
