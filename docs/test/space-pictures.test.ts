// The pictures of spaces in the guides are what the product draws. After a change, renew them with -u.
import { aStar, bfs, captureGraph, defineSpace } from "@statespace/core";
import { formatDot } from "@statespace/core/report";
import { instance } from "@viz-js/viz";
import { expect, test } from "vitest";

const COSTS = { S: { A: 1, B: 4 }, A: { B: 2, C: 2 }, B: { G: 3 }, C: { G: 5 }, G: {} };
const ESTIMATES = { S: 5, A: 4, B: 2, C: 2, G: 0 };

test.each([
  {
    name: "doubling",
    search: bfs,
    start: 1,
    space: defineSpace({
      moves: (n) =>
        [
          { to: n + 3, move: "+3" },
          { to: n * 2, move: "×2" },
        ].filter(({ to }) => to <= 16),
      goals: [11],
    }),
  },
  {
    name: "by-hand",
    search: aStar,
    options: { ties: "oldest" },
    start: "S",
    show: (at) => `${at}\nh = ${ESTIMATES[at]}`,
    space: defineSpace({
      moves: (at) => Object.entries(COSTS[at]).map(([to, cost]) => ({ to, cost })),
      goals: ["G"],
      heuristic: (at) => ESTIMATES[at],
    }),
  },
])("the picture $name is current", async ({ name, search, options, space, start, show }) => {
  const expanded = [];
  const { path } = search(space, start, { ...options, onExpand: (state) => expanded.push(state) });
  const dot = formatDot(captureGraph(space, start), { show, path, expanded });
  const svg = (await instance()).renderString(dot, { format: "svg" });
  await expect(svg).toMatchFileSnapshot(`../guides/pictures/${name}.svg`);
});
