// The cost per square of a closed tour of 1000×1000, beside that of our own 100×100.

const SAMPLES = 9;

// Checks a closed tour by the rules, so that neither size can be quick by being wrong.
function check(path, side) {
  const squares = path.map((name) => {
    const [, file, rank] = name.match(/^([a-z]+)(\d+)$/);
    return [[...file].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 96, 0), Number(rank)];
  });
  const legal = squares.every(([x, y], i) => {
    const [nextX, nextY] = squares[(i + 1) % squares.length];
    return x <= side && y >= 1 && y <= side && Math.abs((x - nextX) * (y - nextY)) === 2;
  });
  if (!legal || path.length !== side * side || new Set(path).size !== path.length) {
    throw new Error(`the ${side}×${side} answer is not a closed tour`);
  }
}

// Each sample covers a million squares, so that both sizes meet the same collector and the same noise.
// A busy machine adds to the clock's time, and helper threads add to the processor's, so take the lesser.
function costPerSquare(solve, side) {
  const cpu = process.cpuUsage();
  let ms = 0;
  for (let squares = 0; squares < 1e6; squares += side * side) ms += solve({ fields: false }).ms;
  const { user, system } = process.cpuUsage(cpu);
  return Math.min(ms, (user + system) / 1000); // milliseconds a million are nanoseconds each
}

export default async function (ours) {
  const sides = [1000, 100];
  const solvers = sides.map((side) => ours.prepare(`tour?size=${side}&closed=1`));
  const times = sides.map(() => []);
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const [i, solve] of solvers.entries()) times[i].push(costPerSquare(solve, sides[i]));
  }
  for (const [i, solve] of solvers.entries()) check(solve().path, sides[i]);
  const [large, small] = times.map(ours.median);
  const perSquare = (ns) => `${ns.toFixed(1)} ns a square`;
  return [
    {
      work: "Closed tour, 1000×1000",
      beside: "our own 100×100",
      ours: perSquare(large),
      theirs: perSquare(small),
      ratio: large / small,
      ceiling: 1.5,
    },
  ];
}
