package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"dogleg/solvers/puzzle"
)

// A console is one run of the command.
type console struct {
	in          io.Reader
	out, errOut io.Writer
	json        bool
	many        bool // links are answered in turn, and a bad one gets a line of its own
	picture     picture
	exit        int
}

func (c *console) fail(err error) {
	c.exit = badInput
	reason := strings.Join(strings.Fields(err.Error()), " ")
	fmt.Fprintln(c.errOut, "dogleg:", reason)
	if c.json && c.many {
		_ = c.printJSON(fields{{Key: "status", Value: "error"}, {Key: "reason", Value: reason}}) // the exit code is already 2
	}
}

func (c *console) answer(link puzzle.Link, note string) error {
	if err := c.picture.draw(link); err != nil {
		return err
	}
	run, done := c.watch(link)
	answer := link.Puzzle.Solve(run)
	done()
	verdict := c.judge(link, answer)
	if answer.Status == puzzle.GaveUp {
		c.exit = max(c.exit, gaveUp)
	}
	if c.json {
		return c.printJSON(answerFields(link, answer, verdict))
	}
	lines := []string{note, answer.Sentence, ""}
	if answer.Detail != nil {
		lines[2] = strings.TrimRight(answer.Detail.Text(), "\n")
	}
	if link.Kind.Positional != "" {
		lines = lines[2:]
	}
	if verdict != nil {
		lines = append(lines, "Your answer: "+verdict.Sentence)
	}
	for _, line := range lines {
		if line == "" {
			continue
		}
		if _, err := fmt.Fprintln(c.out, line); err != nil {
			return err
		}
	}
	return nil
}

// judge measures the visitor's answer against the default algorithm's, whichever was asked for.
func (c *console) judge(link puzzle.Link, answer puzzle.Answer) *puzzle.Verdict {
	if link.View("check") == "" {
		return nil
	}
	run, done := c.watch(link)
	defer done()
	if best, err := link.WithAlgo(""); err == nil && best != link.Puzzle {
		answer = best.Solve(run)
	}
	verdict := link.Puzzle.(puzzle.Checker).Judge(run, link.Moves(), answer)
	return &verdict
}

// fields is a JSON object that keeps its keys in order.
type fields []puzzle.Field

func (f *fields) add(key string, value any) { *f = append(*f, puzzle.Field{Key: key, Value: value}) }

func answerFields(link puzzle.Link, answer puzzle.Answer, verdict *puzzle.Verdict) fields {
	var all fields
	all.add("status", answer.Status)
	if answer.Minimises {
		all.add("optimal", answer.Optimal)
	}
	if answer.Reason != "" {
		all.add("reason", answer.Reason)
	}
	if answer.Detail != nil {
		all = append(all, answer.Detail.Fields()...)
	}
	all.add("link", link.Address())
	if verdict == nil {
		return all
	}
	var check fields
	check.add("legal", verdict.Legal)
	check.add("complete", verdict.Complete)
	check.add("moves", verdict.Moves)
	check.add("best", verdict.Best)
	if verdict.ErrorAt > 0 {
		check.add("error_at", verdict.ErrorAt)
	}
	if verdict.Reason != "" {
		check.add("reason", verdict.Reason)
	}
	all.add("check", append(check, verdict.Extra...))
	return all
}

func (f fields) MarshalJSON() ([]byte, error) {
	text := bytes.NewBufferString("{")
	for i, field := range f {
		if i > 0 {
			text.WriteByte(',')
		}
		fmt.Fprintf(text, "%q:", field.Key)
		if err := encode(text, field.Value); err != nil {
			return nil, err
		}
	}
	return append(text.Bytes(), '}'), nil
}

func (c *console) printJSON(f fields) error { return encode(c.out, f) }

func encode(to io.Writer, value any) error {
	encoder := json.NewEncoder(to)
	encoder.SetEscapeHTML(false) // links keep their &
	return encoder.Encode(value)
}
