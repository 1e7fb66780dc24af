package puzzle

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"dogleg/solvers/internal/say"
)

const maxBudget = 1_000_000

// A Link is a puzzle together with the way it is shown. It is a value: changes make a new one.
type Link struct {
	Kind   *Kind
	Puzzle Puzzle
	view   Args
}

// New builds a link from parameter values as people type them.
func (k *Kind) New(args Args) (Link, error) {
	own, view, err := k.sort(args)
	if err != nil {
		return Link{}, err
	}
	p, err := k.Parse(own)
	if err != nil {
		return Link{}, err
	}
	return Link{k, p, view}.checked()
}

// Open builds a link from a saved board. The arguments override the file.
func (k *Kind) Open(file []byte, args Args) (Link, Reading, error) {
	if k.Read == nil {
		return Link{}, Reading{}, fmt.Errorf("%s does not read files", k.Name)
	}
	if len(file) > MaxFileBytes {
		return Link{}, Reading{}, errors.New("the file is past the limit of 16 MiB")
	}
	own, view, err := k.sort(args)
	if err != nil {
		return Link{}, Reading{}, err
	}
	reading, err := k.Read(file, own)
	if err != nil {
		return Link{}, reading, err
	}
	link, err := Link{k, reading.Puzzle, view}.checked()
	return link, reading, err
}

// sort cleans the arguments, fills in defaults, and parts the puzzle's own from the view's.
func (k *Kind) sort(args Args) (own, view Args, err error) {
	params := k.AllParams()
	if err := k.knowsAll(params, args); err != nil {
		return nil, nil, err
	}
	own, view = Args{}, Args{}
	for _, p := range params {
		value, given := args[p.Name]
		if p.ViewOnly && p.Type != Switch && strings.TrimSpace(value) == "" {
			given = false
		}
		if given {
			if value, err = p.clean(value); err != nil {
				return nil, nil, err
			}
		} else if value = p.Default; value == "" {
			continue
		}
		if p.ViewOnly {
			view[p.Name] = value
		} else {
			own[p.Name] = value
		}
	}
	return own, view, nil
}

// ViewSwitches are the names that every puzzle takes. One whose picture has no use for them drops them.
func ViewSwitches() []string { return []string{"try", "border"} }

func (k *Kind) knowsAll(params []Param, args Args) error {
	names := make([]string, len(params))
	for i, p := range params {
		names[i] = p.Name
	}
	var first error
	for name := range args {
		if _, ok := findParam(params, name); !ok && !slices.Contains(ViewSwitches(), name) {
			// The least message, so that the map's order does not choose the error.
			if err := say.Unknown(k.Name+" parameter", name, names); first == nil || err.Error() < first.Error() {
				first = err
			}
		}
	}
	return first
}

// checked validates the shared parameters, and respells them canonically.
func (l Link) checked() (Link, error) {
	if text, ok := l.view["budget"]; ok {
		scale, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if err != nil || !(scale > 0 && scale <= maxBudget) {
			return Link{}, fmt.Errorf("budget must be a number above 0, up to the limit of %s, not %s", say.Number(maxBudget), say.Quote(text))
		}
		l.view["budget"] = strconv.FormatFloat(scale, 'g', -1, 64)
		if scale == 1 {
			delete(l.view, "budget")
		}
	}
	if text, ok := l.view["step"]; ok {
		step, ok := say.ReadWhole(text)
		if !ok || step.Sign() < 0 {
			return Link{}, fmt.Errorf("step must be a whole number from 0 up, not %s", say.Quote(text))
		}
		l.view["step"] = step.String()
	}
	if text, ok := l.view["check"]; ok {
		moves, err := l.Puzzle.(Checker).ReadMoves(text)
		if err != nil {
			return Link{}, fmt.Errorf("check: %w", err)
		}
		if len(moves) == 0 {
			return Link{}, fmt.Errorf("check: no moves in %s; write %s", say.Quote(text), l.Kind.CheckHelp)
		}
		l.view["check"] = strings.Join(moves, " ")
	}
	if race, ok := l.view["race"]; ok {
		if _, err := l.WithAlgo(race); err != nil {
			return Link{}, fmt.Errorf("race: %w", err)
		}
	}
	return l, nil
}

// With sets some parameters and drops others. The Puzzle stays the same value when only the view changes.
func (l Link) With(set Args, drop ...string) (Link, error) {
	params := l.Kind.AllParams()
	args, rebuild := maps.Clone(l.view), false
	if args == nil {
		args = Args{}
	}
	for _, p := range params {
		touched := set.Has(p.Name)
		for _, name := range drop {
			touched = touched || name == p.Name
		}
		rebuild = rebuild || touched && !p.ViewOnly
	}
	if rebuild {
		maps.Copy(args, l.Puzzle.Args())
	}
	for _, name := range drop {
		delete(args, name)
	}
	maps.Copy(args, set)
	if rebuild {
		return l.Kind.New(args)
	}
	_, view, err := l.Kind.sort(args)
	if err != nil {
		return Link{}, err
	}
	return Link{l.Kind, l.Puzzle, view}.checked()
}

// WithAlgo gives the same puzzle under another algorithm. An empty name means the default one, whose
// answer a visitor's is judged against.
func (l Link) WithAlgo(algo string) (Puzzle, error) {
	param, ok := findParam(l.Kind.Params, "algo")
	if !ok {
		return l.Puzzle, nil
	}
	if algo == "" {
		algo = param.Default
	}
	args := maps.Clone(l.Puzzle.Args())
	if was := args["algo"]; was == algo || was == "" && algo == param.Default {
		return l.Puzzle, nil
	}
	args["algo"] = algo
	other, err := l.Kind.New(args)
	return other.Puzzle, err
}

// View gives the value of a view-only parameter, or "" when it is not set.
func (l Link) View(name string) string { return l.view[name] }

// Budget is the factor on every search's step budget.
func (l Link) Budget() float64 {
	if scale, err := strconv.ParseFloat(l.view["budget"], 64); err == nil {
		return scale
	}
	return 1
}

// Step is the step at which the link opens paused, or nil.
func (l Link) Step() *big.Int {
	step, _ := new(big.Int).SetString(l.view["step"], 10)
	return step
}

// Moves is the visitor's own answer, as [Checker.ReadMoves] gave it.
func (l Link) Moves() []string { return strings.Fields(l.view["check"]) }

// String is the canonical link text, from the puzzle's name on.
func (l Link) String() string { return l.spell(l.Puzzle.Args()) }

// Address is the link text to hand out. Past 32,000 characters it drops a [Param.Bulky] value and
// gains "partial=1", so that opening it gives a message rather than some other puzzle.
func (l Link) Address() string {
	const longest = 32_000
	own := l.Puzzle.Args()
	for _, p := range l.Kind.Params {
		if p.Bulky && (len(own[p.Name]) > longest || len(own[p.Name]) > longest/2 && len(l.spell(own)) > longest) {
			own = maps.Clone(own)
			delete(own, p.Name)
			return l.spell(own) + "&partial=1"
		}
	}
	return l.spell(own)
}

func (l Link) spell(own Args) string {
	var text strings.Builder
	text.WriteString(l.Kind.Name)
	joint := "?"
	for _, p := range l.Kind.AllParams() {
		value, ok := own[p.Name]
		if p.ViewOnly {
			value, ok = l.view[p.Name]
			ok = ok && value != p.Default
		}
		if !ok || p.Type == File || p.Type == Switch && value == "0" && p.Default != "1" {
			continue
		}
		text.WriteString(joint + p.Name + "=")
		escape(&text, value)
		joint = "&"
	}
	return text.String()
}

// escape leaves alone what is safe in a URL's fragment, an HTML attribute and a Markdown link.
func escape(to *strings.Builder, value string) {
	from := 0
	for i := range len(value) {
		c := value[i]
		if plain[c] {
			continue
		}
		to.WriteString(value[from:i])
		if from = i + 1; c == ' ' {
			to.WriteByte('+')
		} else {
			fmt.Fprintf(to, "%%%02X", c)
		}
	}
	to.WriteString(value[from:])
}

var plain = func() (table [256]bool) {
	for _, c := range "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789,;-_.:" {
		table[c] = true
	}
	return table
}()
