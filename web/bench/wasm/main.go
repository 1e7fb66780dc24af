//go:build js && wasm

// Command wasm offers the page's solvers to the benchmarks, as globalThis.doglegPrepare.
package main

import (
	"encoding/json"
	"runtime"
	"syscall/js"
	"time"

	"dogleg/solvers/catalog"
	"dogleg/solvers/puzzle"
)

func main() {
	// Each growth of wasm memory makes the engine collect the peers' heaps, in our time. So grow it once.
	runtime.KeepAlive(make([]byte, 400<<20))
	runtime.GC()
	js.Global().Set("doglegPrepare", js.FuncOf(prepare))
	select {}
}

// prepare takes link text, or a puzzle's name, a file's text and flags. It gives an error's text, or a
// function that solves, and that frees itself when given null.
func prepare(_ js.Value, args []js.Value) any {
	link, err := catalog.Parse(args[0].String())
	if err == nil && len(args) > 1 {
		flags := puzzle.Args{}
		if err = json.Unmarshal([]byte(args[2].String()), &flags); err == nil {
			link, _, err = link.Kind.Open([]byte(args[1].String()), flags)
		}
	}
	if err != nil {
		return err.Error()
	}
	var solver js.Func
	solver = js.FuncOf(func(_ js.Value, args []js.Value) any {
		if args[0].IsNull() {
			solver.Release()
			return nil
		}
		return solve(link, args[0].Bool())
	})
	return solver
}

func solve(link puzzle.Link, withFields bool) string {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	start := time.Now()
	answer := link.Puzzle.Solve(&puzzle.Run{Budget: link.Budget()})
	elapsed := time.Since(start)
	runtime.ReadMemStats(&after)
	result := map[string]any{
		"ms": elapsed.Seconds() * 1000, "allocated": after.TotalAlloc - before.TotalAlloc,
		"status": answer.Status, "optimal": answer.Optimal, "sentence": answer.Sentence,
	}
	if withFields && answer.Detail != nil {
		for _, field := range answer.Detail.Fields() {
			result[field.Key] = field.Value
		}
	}
	text, err := json.Marshal(result)
	if err != nil {
		panic(err)
	}
	return string(text)
}
