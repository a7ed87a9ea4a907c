// The queue keeps its order whichever of its buckets, stack and heap an entry passes through.
import { aStar, defineStrategy, dijkstra, structuralKey } from "@statespace/core";
import { expect, test } from "vitest";

const seeded = (seed) => (below) => (seed = (seed * 48271) % 2147483647) % below;
const STEPS = {
  whole: (random) => random(5),
  fractional: (random) => random(4000) / 512,
  "a few of a billion": (random) => (random(50) === 0 ? 1e9 : random(9)),
  "ever larger": (random, i) => random(9) * 2 ** Math.floor(i / 300),
  "falling too": (random) => random(40) - 21,
  "some infinite": (random) => (random(30) === 0 ? Infinity : random(3)),
};
const cases = Object.entries(STEPS).flatMap(([name, step]) =>
  [undefined, "oldest"].map((ties) => [name, ties, step]),
);

test.each(cases)("priorities that are %s come out in order, with ties %s", (_name, ties, step) => {
  const random = seeded(7);
  let checked = 0;
  const shuffle = defineStrategy({
    name: "shuffle",
    *search({ starts: [start], queue }) {
      const [open, model] = [queue(), []];
      const nodes = yield start;
      const order = (a, b) => a.priority - b.priority || (ties ? 0 : b.node.cost - a.node.cost);
      for (let i = 0, floor = 0; i < nodes.length || model.length > 0;) {
        if (i < nodes.length && (model.length === 0 || random(5) < 3)) {
          model.push({ node: nodes[i], priority: floor + step(random, i) });
          open.push(nodes[i++], model.at(-1).priority);
          continue;
        }
        const first = model.reduce(
          (best, each, at) => (order(each, model[best]) < 0 ? at : best),
          0,
        );
        const [{ node, priority }] = model.splice(first, 1);
        if (priority < 1e9) floor = priority;
        checked += Number(open.pop() === node);
      }
      return "incomplete";
    },
  });
  const neighbors = () => Array.from({ length: 4000 }, (_, i) => i + 1);
  shuffle({ neighbors, cost: (_from, to) => to % 4, goal: () => false, key: Number }, 0, { ties });
  expect(checked).toBe(4000);
});

test.each(Object.entries(STEPS).slice(0, 4))("%s costs on a wide graph", (_name, step) => {
  const SIZE = 9000;
  const random = seeded(3);
  const arcs = Array.from({ length: SIZE }, (_, n) =>
    Array.from({ length: 6 }, () => [random(SIZE), step(random, n)]),
  );
  // Bellman and Ford's algorithm.
  const least = new Array(SIZE).fill(Infinity).fill(0, 0, 1);
  for (let isDone = false; !isDone;) {
    isDone = true;
    arcs.forEach((moves, n) => {
      for (const [to, cost] of moves) {
        if (least[n] + cost < least[to]) [least[to], isDone] = [least[n] + cost, false];
      }
    });
  }
  const target = least.indexOf(Math.max(...least.filter(Number.isFinite)));
  const spaceOf = (wrap, read, key) => ({
    neighbors: (state) => arcs[read(state)].map(([to]) => wrap(to)),
    cost: (from, to) =>
      Math.min(...arcs[read(from)].filter(([n]) => n === read(to)).map(([, cost]) => cost)),
    goal: (state) => read(state) === target,
    key,
  });
  const expanded = [];
  const result = dijkstra(spaceOf(Number, Number, Number), 0, {
    onExpand: (n) => expanded.push(least[n]),
  });
  expect(result.cost).toBe(least[target]);
  expect(expanded).toEqual(expanded.toSorted((a, b) => a - b));
  expect(result.stats.generated).toBe(6 * result.stats.expanded);

  // Records are let go once they are expanded, and the path has them all the same.
  const records = spaceOf(
    (n) => ({ n }),
    ({ n }) => n,
    structuralKey,
  );
  const { path, cost } = aStar(records, { n: 0 });
  expect(cost).toBe(least[target]);
  expect(path.slice(1).reduce((sum, to, i) => sum + records.cost(path[i], to), 0)).toBe(cost);
});
