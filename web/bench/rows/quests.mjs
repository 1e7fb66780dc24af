// Proved quests on the known boards, beside HiGHS on a degree-two model with subtour cuts added in rounds.
// Our time is the whole solve, distances and route included. Theirs is only the time inside `highs.solve`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import loadHighs from "highs";

const JUMPS = [1, -1, 2, -2].flatMap((file) => [1, -1].map((sign) => [file, sign * (3 - Math.abs(file))]));

function square(name) {
  const [, letters, rank] = name.match(/([a-z]+)(\d+)/);
  return [[...letters].reduce((file, c) => 26 * file + c.charCodeAt(0) - 96, 0) - 1, rank - 1];
}

function distances({ size, start, treasures, walls }) {
  const [files, ranks] = size.split("x").map(Number);
  const cell = ([file, rank]) => rank * files + file;
  const cities = [start, ...treasures.split(",")].map(square);
  const blocked = new Set(walls ? walls.split(",").map((name) => cell(square(name))) : []);
  return cities.map((from) => {
    const moves = new Map([[cell(from), 0]]);
    const queue = [from];
    for (const at of queue) {
      for (const to of JUMPS.map(([file, rank]) => [at[0] + file, at[1] + rank])) {
        const onBoard = to[0] >= 0 && to[0] < files && to[1] >= 0 && to[1] < ranks;
        if (!onBoard || blocked.has(cell(to)) || moves.has(cell(to))) continue;
        moves.set(cell(to), moves.get(cell(at)) + 1);
        queue.push(to);
      }
    }
    return cities.map((to) => moves.get(cell(to)));
  });
}

const pairs = (cities) => cities.flatMap((a) => cities.filter((b) => a < b).map((b) => [a, b]));
const name = ([a, b]) => `x${a}_${b}`;

function rings(cities, edges) {
  const ring = [...cities];
  for (const [a, b] of edges) {
    const [from, to] = [ring[a], ring[b]];
    for (const city of cities) if (ring[city] === from) ring[city] = to;
  }
  return [...new Set(ring)].map((id) => cities.filter((city) => ring[city] === id));
}

// An open route is closed through an extra city, at no distance from any other and tied to the start.
function byHighs(highs, table, returns) {
  const cities = [...Array(table.length + (returns ? 0 : 1)).keys()];
  const edges = pairs(cities);
  const sum = (some) => some.map(name).join(" + ");
  const cost = edges.map((edge) => `${table[edge[0]][edge[1]] ?? 0} ${name(edge)}`).join(" + ");
  const rows = cities.map((city) => `${sum(edges.filter((edge) => edge.includes(city)))} = 2`);
  if (!returns) rows.push(`${name([0, table.length])} = 1`);
  for (let ms = 0; ; ) {
    const model = `Minimize\n${cost}\nSubject To\n${rows.join("\n")}\nBinary\n${edges.map(name).join(" ")}\nEnd`;
    const began = performance.now();
    const solution = highs.solve(model);
    ms += performance.now() - began;
    const used = edges.filter((edge) => solution.Columns[name(edge)].Primal > 0.5);
    const found = rings(cities, used);
    if (found.length === 1) return { ms, moves: Math.round(solution.ObjectiveValue) };
    for (const ring of found) rows.push(`${sum(pairs(ring))} <= ${ring.length - 1}`);
  }
}

function knownQuests(root) {
  const lines = readFileSync(join(root, "solvers/quest/testdata/quests.tsv"), "utf8").trim().split("\n");
  return lines.slice(2).map((line) => {
    const [size, start, treasures, walls, returns, moves] = line.split("\t");
    return { size, start, treasures, walls: walls.replace("-", ""), returns: returns === "yes", moves: Number(moves) };
  });
}

function measure(ours, highs, quest) {
  const { size, start, treasures, walls, returns, moves } = quest;
  const work = `${size}, ${treasures.split(",").length} treasures, ${returns ? "returning" : "open"}`;
  const solve = ours.prepare(
    `quest?size=${size}&start=${start}&treasures=${treasures}&walls=${walls}&return=${+returns}`,
  );
  const mine = Array.from({ length: 9 }, () => solve());
  const table = distances(quest);
  const theirs = [byHighs(highs, table, returns)];
  // One run is enough where it takes seconds.
  while (theirs.length < 3 && theirs[0].ms < 1000) theirs.push(byHighs(highs, table, returns));
  if (mine.some((run) => !run.optimal) || [...mine, ...theirs].some((run) => run.moves !== moves)) {
    throw new Error(`${work}: ours is "${mine[0].sentence}" and HiGHS gives ${theirs[0].moves}, but ${moves} is known`);
  }
  const [a, b] = [mine, theirs].map((runs) => ours.median(runs.map((run) => run.ms)));
  return { work, ours: a, theirs: b, ratio: b / a };
}

export default async function (ours) {
  const highs = await loadHighs();
  const results = knownQuests(ours.root).map((quest) => measure(ours, highs, quest));
  const row = (work, result, floor) => ({
    work,
    beside: "HiGHS",
    ours: ours.time(result.ours),
    theirs: ours.time(result.theirs),
    ratio: result.ratio,
    floor,
  });
  const mean = (key) => ours.geometricMean(results.map((result) => result[key]));
  const means = { ours: mean("ours"), theirs: mean("theirs"), ratio: mean("ratio") };
  const [closest] = results.toSorted((a, b) => a.ratio - b.ratio);
  const [slowest] = results.toSorted((a, b) => b.ours - a.ours);
  return [
    row(`Proved quests, geometric mean of ${results.length} boards`, means, 3),
    row(`The quest with our least lead (${closest.work})`, closest, 0.5),
    row(`The quest that takes us longest (${slowest.work})`, slowest, 0.5),
  ];
}
