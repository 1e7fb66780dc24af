package palindrome

import (
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dogleg/solvers/puzzle"
)

func solve(t testing.TB, args puzzle.Args) (*Puzzle, *Result) {
	t.Helper()
	link, err := Kind.New(args)
	if err != nil {
		t.Fatal(err)
	}
	return link.Puzzle.(*Puzzle), link.Puzzle.Solve(&puzzle.Run{}).Detail.(*Result)
}

// reverses is the independent checker: it reverses a number by arithmetic, and never writes digits.
func reverses(n *big.Int, base, width int) bool {
	b, rest, reversed, digit := big.NewInt(int64(base)), new(big.Int).Set(n), new(big.Int), new(big.Int)
	for i := 0; rest.Sign() > 0 || i < width; i++ {
		rest.QuoRem(rest, b, digit)
		reversed.Mul(reversed, b).Add(reversed, digit)
	}
	return reversed.Cmp(n) == 0
}

func TestKnownBinaryPalindromes(t *testing.T) {
	file, err := os.ReadFile("testdata/binary_palindromes.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(file)), "\n")[2:] {
		nth, value, _ := strings.Cut(line, "\t")
		if _, r := solve(t, puzzle.Args{"nth": nth}); r.Text() != value {
			t.Errorf("number %s is %s, not %s", nth, value, r.Text())
		}
	}
}

func TestAgainstBruteForce(t *testing.T) {
	for _, c := range [][3]int{ // base, width, numbers to try
		{2, 0, 1100}, {3, 0, 800}, {10, 0, 1200}, {36, 0, 1400},
		{2, 1, 2}, {2, 2, 4}, {2, 7, 128}, {2, 8, 256}, {3, 5, 243}, {10, 3, 1000}, {36, 1, 36}, {36, 2, 1296},
	} {
		base, width, count := c[0], c[1], c[2]
		var all []int
		for n := 0; n < count || width == 0 && all[len(all)-1] < count; n++ {
			if reverses(big.NewInt(int64(n)), base, width) {
				all = append(all, n)
			}
		}
		at := func(i int) string {
			if i < 0 || i >= len(all) {
				return "<nil>"
			}
			return strconv.Itoa(all[i])
		}
		for n := range count {
			p, r := solve(t, puzzle.Args{"number": strconv.Itoa(n), "base": strconv.Itoa(base), "width": strconv.Itoa(width)})
			below, is := slices.BinarySearch(all, n)
			above, _ := slices.BinarySearch(all, n+1)
			if got, want := fmt.Sprint(r.Palindrome, r.Below, r.Previous, r.Next), fmt.Sprint(is, below, " ", at(below-1), " ", at(above)); got != want {
				t.Fatalf("%v: got %s, want %s", p.Args(), got, want)
			}
		}
		p := &Puzzle{base: base, width: width}
		list := p.List(one, len(all)+min(width, 1), maxDigits)
		for i, digits := range list {
			if p.read(digits).String() != at(i) || p.Nth(big.NewInt(int64(i+1))).String() != at(i) || len(list) != len(all) {
				t.Fatalf("base %d, width %d: number %d of %d is %s, not %s", base, width, i+1, len(list), at(i), digits)
			}
		}
	}
}

func TestLargeNumbers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		base, n := 2+random.IntN(35), big.NewInt(1)
		for range random.IntN(12) {
			n.Lsh(n, 61).Add(n, big.NewInt(random.Int64()))
		}
		width := random.IntN(2) * (len(n.Text(base)) + 1 + random.IntN(4))
		p, r := solve(t, puzzle.Args{"number": n.String(), "base": strconv.Itoa(base), "width": strconv.Itoa(width)})
		if r.Palindrome != reverses(n, base, width) || !reverses(r.Previous, base, width) || !reverses(r.Next, base, width) || r.Previous.Cmp(n) >= 0 || r.Next.Cmp(n) <= 0 {
			t.Fatalf("%v: %+v", p.Args(), r)
		}
		if list := p.List(r.Below, 2, maxDigits); !r.Palindrome && p.read(list[1]).Cmp(r.Next) != 0 {
			t.Fatalf("%v: %s lies between its neighbours", p.Args(), list[1])
		}
	}
}

func TestListKeepsTheMiddles(t *testing.T) {
	p := &Puzzle{base: 10}
	if got := p.List(big.NewInt(199), 3, 3); !slices.Equal(got, []string{"99", "000", "010"}) { // 9999, 10001, 10101
		t.Error(got)
	}
}

func TestWhatIsPrinted(t *testing.T) {
	for _, c := range []struct {
		args puzzle.Args
		text string
	}{
		{puzzle.Args{}, "1"}, {puzzle.Args{"number": "5"}, "1"}, {puzzle.Args{"number": "4"}, "0"}, {puzzle.Args{"number": "0"}, "1"},
		{puzzle.Args{"number": "28", "width": "7"}, "1"}, {puzzle.Args{"number": "28", "width": "8"}, "0"},
		{puzzle.Args{"nth": "1"}, "0"}, {puzzle.Args{"nth": "10", "number": "27"}, "27"}, {puzzle.Args{"nth": "2", "width": "7"}, "8"},
		{puzzle.Args{"number": strings.Repeat("7", maxDigits), "base": "10"}, "1"},
		{puzzle.Args{"number": strings.Repeat("8", maxDigits)}, "0"},
		{puzzle.Args{"number": "0x" + strings.Repeat("f", maxDigits)}, "1"},
	} {
		p, r := solve(t, c.args)
		if again, _ := solve(t, p.Args()); r.Text() != c.text || again.digits != p.digits {
			t.Errorf("%.60v prints %.60s", c.args, r.Text())
		}
	}
	if _, r := solve(t, puzzle.Args{"number": "0"}); fmt.Sprint(r.Fields()) != "[{palindrome true} {digits 0} {value 0} {previous <nil>} {next 1} {nth 1}]" {
		t.Error(r.Fields())
	}
}

func TestReadNumber(t *testing.T) {
	for text, want := range map[string]int64{
		"153": 153, "007": 7, "+5": 5, "1,000": 1000, "1 000 000": 1e6, "1_000": 1000, "0b1001_1001": 153, "0B11": 3,
		"0xFF": 255, "0x1e3": 483, "0o17": 15, "1e6": 1e6, "1.5e3": 1500, "2^10": 1024,
	} {
		if got, err := readNumber("number", text); err != nil || got.Int64() != want {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"-5", "0x-5", "1,5", "1.5", "1.55e1", "0b2", "0x", "ff", "1e", "e5", "2^-1", "12 34"} {
		if got, err := readNumber("number", text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestBadInput(t *testing.T) {
	const limit = "limit of 10,000 digits"
	for _, c := range []struct {
		args  puzzle.Args
		cause string
	}{
		{puzzle.Args{"number": "28", "width": "4"}, "28 has 5 digits in binary"},
		{puzzle.Args{"number": "28", "nth": "10"}, "contradicts"},
		{puzzle.Args{"nth": "0"}, "counts from 1"},
		{puzzle.Args{"nth": "17", "width": "7"}, "limit at width 7 in binary is 16"},
		{puzzle.Args{"number": strings.Repeat("1", maxDigits+1)}, limit},
		{puzzle.Args{"number": "0b" + strings.Repeat("1", maxDigits+1)}, limit},
		{puzzle.Args{"number": "1e10000"}, limit},
		{puzzle.Args{"number": "9^99999999999999999999"}, limit},
		{puzzle.Args{"nth": "1e6000"}, limit},
		{puzzle.Args{"base": "37"}, "2 to 36"},
	} {
		if _, err := Kind.New(c.args); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%.60v: %v", c.args, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("0b1001", "", 2, 0)
	f.Add("", "1.5e3", 36, 9)
	f.Add("2^64", "", 10, 30)
	f.Fuzz(func(t *testing.T, number, nth string, base, width int) {
		link, err := Kind.New(puzzle.Args{"number": number, "nth": nth, "base": strconv.Itoa(base), "width": strconv.Itoa(width)})
		if err != nil {
			return
		}
		p, r := solve(t, link.Puzzle.Args())
		if !maps.Equal(p.Args(), link.Puzzle.Args()) || r.Palindrome != reverses(p.value, base, width) {
			t.Fatalf("%s: %v", link, r.Palindrome)
		}
	})
}

func BenchmarkParseAndSolve(b *testing.B) {
	for _, digits := range []int{3, 30, 1000, maxDigits} {
		b.Run(fmt.Sprint(digits, " digits"), func(b *testing.B) {
			args := puzzle.Args{"number": strings.Repeat("7", digits)}
			for b.Loop() {
				solve(b, args)
			}
		})
	}
}
