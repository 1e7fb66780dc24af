// Each solver at a usual size and at ten times that, beside the growth that the job itself needs.

import { fileName } from "../squares.mjs";

const quest = (side) =>
  `quest?size=${side}&treasures=${Array.from({ length: 10 }, (_, i) => `${fileName((i * i * 7 + 3) % side)}${1 + ((i * 11) % (side - 1))}`)}`;
const scattered = (discs) =>
  `hanoi?to=C&from=${Array.from({ length: discs }, (_, i) => "ABC"[(i * i + (i >> 1)) % 3]).join("")}`;

const pairs = [
  ["quest, 10 treasures: 25×25 to 79×79", "10× the squares", quest(25), quest(79)],
  ["tour, open: 200×200 to 632×632", "10× the squares", "tour?size=200", "tour?size=632"],
  [
    "maze, A*: 201×201 to 635×635",
    "10× the cells",
    "maze?size=201x201&generate=prim&seed=1",
    "maze?size=635x635&generate=prim&seed=1",
  ],
  ["Hanoi, any position: 6 to 60 discs", "10× the discs, with 10× the digits", scattered(6), scattered(60)],
  ["Hanoi, BFS: 9 to 11 discs", "9× the states", "hanoi?discs=9&algo=bfs", "hanoi?discs=11&algo=bfs"],
  ["Monopoly: 10^6 to 10^7 rolls", "10× the rolls", "monopoly?method=simulate", "monopoly?method=simulate&rolls=1e7"],
  ["coins: 4 to 32", "8× the coins", "coins", "coins?coins=32"],
  [
    "palindrome: 1,000 to 10,000 bits",
    "10× the digits",
    `palindrome?number=0b1${"10".repeat(499)}`,
    `palindrome?number=0b1${"10".repeat(4999)}`,
  ],
];

export default async function (ours) {
  const measure = (link) => {
    const solve = ours.prepare(link);
    const runs = Array.from({ length: 9 }, () => solve({ fields: false }));
    if (runs[0].status !== "solved") throw new Error(`${link}: ${runs[0].sentence}`);
    const kilobytes = Math.ceil(runs[0].allocated / 1024).toLocaleString("en");
    return `${ours.time(ours.median(runs.map((run) => run.ms)))}, ${kilobytes} KB`;
  };
  return pairs.map(([work, beside, small, large]) => ({
    work: `Growth: ${work}`,
    beside,
    ours: `${measure(small)} → ${measure(large)}`,
  }));
}
