package player

import (
	"fmt"
	"strconv"
)

// An object is keys and values in turn. Writing it by hand keeps encoding/json out of the wasm module.
type object []any

func appendJSON(to []byte, value any) []byte {
	switch v := value.(type) {
	case nil:
		return append(to, "null"...)
	case bool:
		return strconv.AppendBool(to, v)
	case float64:
		if v-v != 0 {
			v = 0 // JSON has no NaN or infinity
		}
		return strconv.AppendFloat(to, v, 'g', -1, 64)
	case string:
		return appendString(to, v)
	case []string:
		return appendList(to, "[]", len(v), func(to []byte, i int) []byte { return appendString(to, v[i]) })
	case []object:
		return appendList(to, "[]", len(v), func(to []byte, i int) []byte { return appendJSON(to, v[i]) })
	case object:
		return appendList(to, "{}", len(v)/2, func(to []byte, i int) []byte {
			return appendJSON(append(appendJSON(to, v[2*i]), ':'), v[2*i+1])
		})
	}
	panic(fmt.Sprintf("player: a report cannot hold a %T", value))
}

func appendList(to []byte, brackets string, n int, item func([]byte, int) []byte) []byte {
	to = append(to, brackets[0])
	for i := range n {
		if i > 0 {
			to = append(to, ',')
		}
		to = item(to, i)
	}
	return append(to, brackets[1])
}

func appendString(to []byte, text string) []byte {
	to = append(to, '"')
	for _, c := range []byte(text) {
		if c < ' ' || c == '"' || c == '\\' {
			to = fmt.Appendf(to, `\u%04x`, c)
		} else {
			to = append(to, c)
		}
	}
	return append(to, '"')
}
