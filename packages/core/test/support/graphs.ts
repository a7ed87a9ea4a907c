// Small explicit graphs as spaces, and naive answers about them that share no code with the engine.
import { linkEdges } from "@statespace/core";
import fc from "fast-check";
import { expect } from "vitest";

export const SEED = { seed: 20260101, numRuns: 200 };

/** A space with every optional member, from text such as "S>A 3, A-G". A move costs 1 by default. */
export function parse(text, { goal = "G", h = undefined } = {}) {
  const arcs = text.split(", ").flatMap((part) => {
    const [, from, way, to, cost = "1"] = /^(\w+)([>-])(\w+)(?: (.+))?$/.exec(part);
    const arc = [from, to, Number(cost)];
    return way === ">" ? [arc] : [arc, [to, from, Number(cost)]];
  });
  return { ...spaceOf(arcs, [goal]), ...(h && { heuristic: (state) => h[state] ?? 0 }) };
}

export function spaceOf(arcs, goals) {
  return linkEdges({
    neighbors: (s) => arcs.filter(([from]) => from === s).map(([, to]) => to),
    predecessors: (s) => arcs.filter(([, to]) => to === s).map(([from]) => from),
    edges(s, visit) {
      for (const [from, to, cost] of arcs) if (from === s) visit(to, cost);
    },
    incomingEdges(s, visit) {
      for (const [from, to, cost] of arcs) if (to === s) visit(from, cost);
    },
    cost: (a, b) => moveCost(arcs, a, b),
    goal: (s) => goals.includes(s),
    goals,
    key: (s) => s,
  });
}

export function moveCost(arcs, a, b) {
  return Math.min(...arcs.filter(([from, to]) => from === a && to === b).map((arc) => arc[2]));
}

/** Floyd-Warshall. */
export function allDistances(size, arcs) {
  const d = Array.from({ length: size }, (_, i) =>
    Array.from({ length: size }, (_, j) => (i === j ? 0 : moveCost(arcs, i, j))),
  );
  for (const k of d.keys()) {
    for (const i of d.keys())
      for (const j of d.keys()) d[i][j] = Math.min(d[i][j], d[i][k] + d[k][j]);
  }
  return d;
}

/** Every loop-free path from a start to the first goal on it, cheapest first. */
export function allPaths({ arcs, starts, goals }) {
  const found = [];
  const extend = (path, cost) => {
    const last = path.at(-1);
    if (goals.includes(last)) return found.push({ path, cost });
    for (const next of new Set(arcs.filter(([from]) => from === last).map(([, to]) => to))) {
      if (!path.includes(next)) extend([...path, next], cost + moveCost(arcs, last, next));
    }
  };
  for (const start of new Set(starts)) extend([start], 0);
  return found.sort((a, b) => a.cost - b.cost);
}

export const KEY_KINDS = {
  keyRange: { key: (n) => n, keyRange: 16 },
  "vast keyRange": { key: (n) => n * 1e13, keyRange: 2 ** 50 },
  integer: { key: (n) => n - 3 },
  "wide integer": { key: (n) => (n - 3) * 2 ** 32 },
  fraction: { key: (n) => n / 4 },
  string: { key: (n) => "x".repeat(n) },
  bigint: { key: (n) => BigInt(n - 3) << 64n },
  mixed: { key: (n) => [Number, String, BigInt][n % 3](Math.floor(n / 3)) },
};

/** Random directed graphs with parallel moves, loops, zero costs, and several starts and goals. */
export const problems = fc
  .integer({ min: 1, max: 8 })
  .chain((size) => {
    const node = fc.nat(size - 1);
    return fc.record({
      size: fc.constant(size),
      arcs: fc.array(fc.tuple(node, node, fc.nat(6)), { maxLength: 3 * size, size: "max" }),
      starts: fc.array(node, { minLength: 1, maxLength: 2 }),
      goals: fc.array(node, { maxLength: 2 }),
      scale: fc.constantFrom(1, 1, 0.1, Math.SQRT2, 1e-20, 1e13),
      weighted: fc.boolean(),
      undirected: fc.boolean(),
      withEdges: fc.boolean(),
      shares: fc.array(fc.constantFrom(0, 0.3, 0.5, 1), { minLength: size, maxLength: size }),
    });
  })
  .map((raw) => {
    const forwards = raw.arcs.map(([a, b, cost]) => [a, b, raw.weighted ? cost * raw.scale : 1]);
    const arcs = raw.undirected
      ? forwards.flatMap(([a, b, c]) => [
          [a, b, c],
          [b, a, c],
        ])
      : forwards;
    const distances = allDistances(raw.size, arcs);
    const toGoal = (n) => Math.min(...raw.goals.map((goal) => distances[n][goal]));
    const share = (part, distance) => (distance === Infinity ? Infinity : part * distance);
    const space = spaceOf(arcs, raw.goals);
    if (!raw.weighted) delete space.cost;
    if (!raw.withEdges) space.edges = space.incomingEdges = undefined;
    if (raw.undirected) Object.assign(space, { undirected: true, predecessors: undefined });
    return {
      ...raw,
      arcs,
      distances,
      space,
      consistent: {
        heuristic: (n) => share(raw.shares[0], toGoal(n)),
        reverseHeuristic: (n, start) => share(raw.shares.at(-1), distances[start][n]),
      },
      admissible: { heuristic: (n) => share(raw.shares[n], toGoal(n)) },
    };
  });

export const isClose = (a, b) => a === b || Math.abs(a - b) <= 1e-9 * Math.min(a, b);

export function expectClose(actual, expected) {
  expect(isClose(actual, expected), `${actual} should be ${expected}`).toBe(true);
}

/** Replays a path move by move, and holds it to the cost that was reported. */
export function expectRealPath({ arcs, starts }, { path, cost }) {
  expect(starts).toContain(path[0]);
  expect(new Set(path).size).toBe(path.length);
  expectClose(
    cost,
    path.slice(1).reduce((sum, to, i) => sum + moveCost(arcs, path[i], to), 0),
  );
}

export const withoutTime = (result) => ({ ...result, stats: { ...result.stats, elapsedMs: 0 } });

export function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown.");
}

/** The integers, with a goal that cannot be reached and no end on either side. */
export const endless = {
  neighbors: (n) => [n + 2],
  predecessors: (n) => [n - 2],
  goal: (n) => n === -1,
  goals: [-1],
  key: (n) => n,
};

export function chain(length, key = (n) => n) {
  return {
    neighbors: (n) => (n < length ? [n + 1] : []),
    predecessors: (n) => (n > 0 ? [n - 1] : []),
    goal: (n) => n === length,
    goals: [length],
    heuristic: (n) => length - n,
    key,
  };
}
