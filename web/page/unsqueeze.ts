// Undoes web/build/squeeze.go, which gives the format and the reason for it.

const streams = 7;
const branchTable = 0x0e;

export function unsqueeze(squeezed: ArrayBuffer): Uint8Array<ArrayBuffer> {
  const from = new Uint8Array(squeezed);
  const header = new DataView(squeezed, 512);
  const word = (i: number): number => header.getUint32(4 * i, true);
  const [module, start, end] = [new Uint8Array(word(0)), word(1), word(2)];
  const next = new Int32Array(streams + 1);
  next[0] = 512 + 4 * (3 + streams);
  for (let i = 0; i < streams; i++) next[i + 1] = (next[i] as number) + word(3 + i);
  const [first, last] = [next[0], next[1] as number];

  module.set(from.subarray(first, first + start));
  module.set(from.subarray(last - (module.length - end), last), end);
  next[0] += start;
  // In pieces, so that the engine optimises the function early on.
  for (let at = start; at < end; ) at = weave(from, next, module, at, Math.min(end, at + 20_000), end);
  return module;
}

function weave(from: Uint8Array, next: Int32Array, to: Uint8Array, at: number, until: number, end: number): number {
  let ops = next[0] as number;
  while (at < until) {
    const op = from[ops++] as number;
    to[at++] = op;
    if (from[256 + op] !== 0 && at < end) to[at++] = from[ops++] as number;
    const stream = from[op] as number;
    if (stream === 0) continue;
    let operands = next[stream] as number;
    let numbers = 1;
    if (op === branchTable) {
      const low = from[operands] as number;
      numbers += 1 + (low < 0x80 ? low : (low & 0x7f) + ((from[operands + 1] as number) << 7));
    }
    while (numbers > 0 && at < end) {
      const byte = from[operands++] as number;
      to[at++] = byte;
      if (byte < 0x80) numbers--;
    }
    next[stream] = operands;
  }
  next[0] = ops;
  return at;
}
