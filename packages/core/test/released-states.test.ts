// A large search of plain data lets go of states, and makes those of its path again.
import { aStar, bfs, defineSpace, dijkstra, maximize, startFrom } from "@statespace/core";
import { expect, test } from "vitest";

const SIDE = 120;
const price = (x, y) => 1 + ((x * 7 + y * y * 13) % 9);
const definition = {
  moves: ({ x, y }) =>
    [
      { to: { x: x + 1, y }, move: "east", cost: price(x, y) },
      { to: { x, y: y + 1 }, move: "south", cost: price(y, x) },
    ].filter(({ to }) => to.x < SIDE && to.y < SIDE),
  goal: ({ x, y }) => x === SIDE - 1 && y === SIDE - 1,
  heuristic: ({ x, y }) => 2 * (SIDE - 1) - x - y,
};
const plain = defineSpace(definition);
const keyed = defineSpace({ ...definition, key: ({ x, y }) => y * SIDE + x });
const column = Array.from({ length: 5000 }, (_, i) => ({ x: 0, y: -i }));

test.each([
  ["bfs", (space) => bfs(space, { x: 0, y: 0 })],
  ["dijkstra", (space) => dijkstra(space, { x: 0, y: 0 })],
  ["aStar", (space) => aStar(space, { x: 0, y: 0 })],
  ["aStar, stopped", (space) => aStar(space, { x: 0, y: 0 }, { maxExpansions: 9000 })],
  ["maximize", (space) => maximize(space, { x: 0, y: 0 })],
  ["maximize, stopped", (space) => maximize(space, { x: 0, y: 0 }, { maxExpansions: 9000 })],
])("%s gives what it gives with a key, under which every state is kept", (_name, search) => {
  const { stats, ...result } = search(plain);
  const { stats: keyedStats, ...expected } = search(keyed);
  expect(result).toEqual(expected);
  expect(stats.stored).toBe(keyedStats.stored);
  expect(stats.stored).toBeGreaterThan(8000);
});

test("maximize keeps each of many starts", () => {
  const space = defineSpace({
    moves: ({ x, y }) => (x === 0 ? [{ to: { x: 1, y }, cost: -y }] : []),
  });
  expect(maximize(space, startFrom(column)).path).toEqual([column[4999], { x: 1, y: -4999 }]);
});
