package main

import (
	"encoding/binary"
	"errors"
)

// Browsers can unpack only gzip, whose 32 KB window does badly on wasm: the same runs of instructions
// recur all through, but with different operands. Moving the operands into streams of their own makes
// the packed module a fifth smaller. web/page/unsqueeze.ts puts them back.

const (
	codeSection = 10
	dataSection = 11
	branchTable = 0x0e
)

// streamOf names, for each opcode, the stream that takes its first operand; 0 is the opcodes' own.
// The scheme is reversible whatever the bytes are, so it need not understand every instruction.
var streamOf = func() (table [256]byte) {
	table[0x0c], table[0x0d] = 1, 1 // br, br_if
	table[branchTable] = 2
	table[0x10] = 3 // call
	table[0x41] = 4 // i32.const
	table[0x42] = 5 // i64.const
	for op := 0x28; op <= 0x3e; op++ {
		table[op] = 6 // loads and stores
	}
	return table
}()

// keptOf is how many bytes after an opcode stay beside it: small operands that are better predicted
// there, and that would otherwise be mistaken for opcodes.
var keptOf = func() (table [256]byte) {
	for _, op := range []byte{0x02, 0x03, 0x04, 0x20, 0x21, 0x22, 0x23, 0x24} { // blocks, locals, globals
		table[op] = 1
	}
	for op := 0x28; op <= 0x3e; op++ {
		table[op] = 1 // the alignment
	}
	return table
}()

const streams = 7

// squeeze gives: the two tables; as 32-bit numbers, the module's length, where its code starts and ends,
// and each stream's length; then the streams. Stream 0 also holds all that is not code.
func squeeze(module []byte) ([]byte, error) {
	start, end, err := findSection(module, codeSection)
	if err != nil {
		return nil, err
	}
	var parts [streams][]byte
	parts[0] = append(parts[0], module[:start]...)
	at := start
	moveNumber := func(stream byte) {
		for more := true; more && at < end; at++ {
			parts[stream] = append(parts[stream], module[at])
			more = module[at] >= 0x80
		}
	}
	for at < end {
		op := module[at]
		next := min(end, at+1+int(keptOf[op]))
		parts[0], at = append(parts[0], module[at:next]...), next
		if stream := streamOf[op]; stream > 0 && at < end {
			numbers := 1
			if op == branchTable && module[at] < 0x80 {
				numbers += int(module[at]) + 1
			} else if op == branchTable && at+1 < end {
				numbers += int(module[at]&0x7f) + int(module[at+1])<<7 + 1
			}
			for range numbers {
				moveNumber(stream)
			}
		}
	}
	parts[0] = append(parts[0], module[end:]...)

	out := append(append([]byte{}, streamOf[:]...), keptOf[:]...)
	for _, n := range []int{len(module), start, end} {
		out = binary.LittleEndian.AppendUint32(out, uint32(n))
	}
	for _, part := range parts {
		out = binary.LittleEndian.AppendUint32(out, uint32(len(part)))
	}
	for _, part := range parts {
		out = append(out, part...)
	}
	return out, nil
}

var errNotWasm = errors.New("the module is not laid out as expected")

// findSection gives the range of a section's content.
func findSection(module []byte, id byte) (start, end int, err error) {
	for at := 8; at < len(module); at = end {
		size, n := binary.Uvarint(module[at+1:])
		if start, end = at+1+n, at+1+n+int(size); n <= 0 || end > len(module) {
			break
		}
		if module[at] == id {
			return start, end, nil
		}
	}
	return 0, 0, errNotWasm
}
