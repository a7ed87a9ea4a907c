import { expect } from "vitest";
import { dice, DIRECTIONS, isSame } from "./model.ts";

/** GRID_ROUNDS=50 makes this a long soak. */
const ROUNDS = Number(process.env.GRID_ROUNDS ?? 1);
export const TURN_COSTS = [
  0,
  0.5,
  3,
  (degrees) => (degrees / 45) ** 2,
  (d) => (d > 90 ? Infinity : 1),
];

export const isNear = (a, b) => a === b || Math.abs(a - b) < 1e-9;

export function eachSeed(count, run) {
  for (let seed = 0; seed < count * ROUNDS; seed++) {
    try {
      run(dice(seed));
    } catch (error) {
      throw new Error(`Seed ${seed}: ${error.message}`, { cause: error });
    }
  }
}

/** Holds the result of a query to `reach`, the least cost of each cell under `rules`. */
export function expectResult(result, model, to, options, rules, reach) {
  const { within = 0, heuristicWeight = 1, maxCost = Infinity } = options;
  const targets = [to].flat();
  const isEnd = (cell) => targets.some(({ x, y }) => Math.hypot(x - cell.x, y - cell.y) <= within);
  const gapOf = (cell) => Math.min(...targets.map((target) => model.gap(cell, target)));
  const leastOf = (cells) => Math.min(...cells.map(({ cost }) => cost));
  const affordable = reach.filter(({ cost }) => cost < maxCost + 1e-9);
  function expectRoute({ path, cost }, least) {
    expect(cost).toBeGreaterThan(least - 1e-9);
    expect(cost).toBeLessThan(Math.min(maxCost, heuristicWeight * least) + 1e-9);
    // Beside a link, a weighted search may have paid for the step that the link would save.
    if (heuristicWeight > 1 && model.links.length > 0) {
      expect(rules.walk(path)).toBeLessThan(cost + 1e-9);
    } else expect(rules.walk(path)).toBeCloseTo(cost, 9);
  }

  if (affordable.some(isEnd)) {
    expect(result.status).toBe("found");
    expect(result.path.findIndex(isEnd)).toBe(result.path.length - 1);
    return expectRoute(result, leastOf(affordable.filter(isEnd)));
  }
  if (reach.some(isEnd)) expect(result).toMatchObject({ status: "stopped", reason: "maxCost" });
  else if (maxCost === Infinity) expect(result.status).toBe("unreachable");
  else expect(result.status).not.toBe("found");
  if (options.closest && reach.length > 0 && targets.length > 0) {
    const gap = Math.min(...affordable.map(gapOf));
    expect(gapOf(result.closest.path.at(-1))).toBeCloseTo(gap, 9);
    expectRoute(result.closest, leastOf(affordable.filter((cell) => isNear(gapOf(cell), gap))));
  } else expect(result.closest).toBeUndefined();
}

export function expectAnswer(model, from, to, options, rules, reach) {
  expectResult(model.grid.findPath(from, to, options), model, to, options, rules, reach);
}

export function change(model, random, costs, withOneWays) {
  for (let i = random.below(4); i > 0; i--) {
    model.set(model.anyCell(random), random.pick([Infinity, ...costs]));
  }
  if (!withOneWays) return;
  const some = () => (random.chance(0.4) ? undefined : DIRECTIONS.filter(() => random.chance(0.5)));
  const cell = model.anyCell(random);
  model.setOneWay(cell, { enter: some(), leave: some() });
  if (random.chance(0.3)) model.setOneWay(cell, {});
}

/** Adds so many links, some of them between neighbours, and may remove one. */
export function changeLinks(model, random, count) {
  for (let i = 0; i < count; i++) {
    const from = model.anyCell(random);
    const near = model.cells().filter((cell) => model.gap(cell, from) < 1.5);
    const to = random.chance(0.2) ? random.pick(near) : model.anyCell(random);
    if (!isSame(from, to)) model.link(from, to, random.pick([0, 0.3, 1, 2, 9]));
  }
  const old = random.pick(model.links);
  if (old !== undefined && random.chance(0.4)) model.link(old.from, old.to);
}
