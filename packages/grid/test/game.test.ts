import { describe, expect, test } from "vitest";
import { DIAGONALS, DIRECTIONS, isSame, Model } from "./support/model.ts";
import { change, changeLinks, eachSeed, isNear, TURN_COSTS } from "./support/trials.ts";
import { expectAnswer, expectResult } from "./support/trials.ts";

const some = (model, random, count) => Array.from({ length: count }, () => model.anyCell(random));
const MOSTLY_PLAIN = [...Array(20).fill(1), 3, 0.7];
const PRICES = [[1], [1], [0.1], [1, 5], MOSTLY_PLAIN, [0.3, 1, 2.5], [700, 900]];

function anyUnit(model, random) {
  const maybe = (value) => (random.chance(0.25) ? value : undefined);
  return {
    size: maybe(2),
    turnCost: maybe(random.pick(TURN_COSTS)),
    facing: maybe(random.pick(DIRECTIONS)),
    avoid: random.chance(0.5) ? some(model, random, random.pick([1, 4, 12])) : undefined,
  };
}

function anyAim(random, costs) {
  const maybe = (values) => (random.chance(0.3) ? random.pick(values) : undefined);
  return {
    within: maybe([0.5, 1, 1.5, 2.5, 4]),
    heuristicWeight: maybe([1.2, 2, 5]),
    maxCost: maybe([0, 3 * costs[0], 8 * costs[0]]),
    closest: random.chance(0.4),
  };
}

describe.each(DIAGONALS)("with diagonal %s", (diagonal) => {
  test("targets, within, weights and links give Dijkstra's answer in every combination", () => {
    eachSeed(40, (random) => {
      const costs = random.pick(PRICES);
      const model = Model.random(random, { diagonal, side: 13, costs });
      const [links, withOneWays] = [random.pick([0, 0, 2, 40]), random.chance(0.3)];
      for (let round = 0; round < 3; round++) {
        changeLinks(model, random, links);
        const [from, unit] = [model.anyCell(random), anyUnit(model, random)];
        const rules = model.rules(from, unit);
        const reach = rules.reach();
        for (let i = 0; i < 8; i++) {
          const targets = some(model, random, random.pick([0, 1, 1, 1, 3, 3, 70]));
          const options = { ...unit, ...anyAim(random, costs) };
          expectAnswer(model, from, targets, options, rules, reach);
        }
        change(model, random, costs, withOneWays);
      }
    });
  });

  test("among hundreds of links, each change counts in the next query", () => {
    eachSeed(3, (random) => {
      const model = Model.random(random, { diagonal, side: 13, costs: [700, 900] });
      changeLinks(model, random, 200);
      for (let round = 0; round < 20; round++) {
        changeLinks(model, random, 1);
        const { from, to } = model.links.at(-1);
        const rules = model.rules(from);
        expectAnswer(model, from, [to], {}, rules, rules.reach());
      }
    });
  });

  test("runs through stretches of one terrain give Dijkstra's cost to every cell", () => {
    eachSeed(6, (random) => {
      const model = Model.random(random, { diagonal, side: 36, costs: MOSTLY_PLAIN, walls: 0.03 });
      change(model, random, [5], true);
      const from = model.anyCell(random);
      const isWrong = (to) => !isNear(model.grid.findPath(from, to).cost, to.cost);
      expect(model.rules(from).reach().filter(isWrong)).toEqual([]);
    });
  });

  test("a target that units have ringed gives the same answer as one behind walls", () => {
    eachSeed(10, (random) => {
      const costs = random.pick(PRICES);
      const rows = Array.from({ length: 15 }, () =>
        Array.from({ length: 15 }, () => (random.chance(0.1) ? Infinity : random.pick(costs))),
      );
      const model = new Model(rows, diagonal);
      changeLinks(model, random, random.pick([0, 3]));
      const [from, to, radius] = [...some(model, random, 2), 1 + random.below(2)];
      const avoid = model
        .cells()
        .filter(({ x, y }) => Math.max(Math.abs(x - to.x), Math.abs(y - to.y)) === radius);
      const unit = { avoid, turnCost: random.pick([undefined, 0.5]) };
      const rules = model.rules(from, unit);
      const reach = rules.reach();
      for (let i = 0; i < 8; i++) {
        expectAnswer(model, from, to, { ...unit, ...anyAim(random, costs) }, rules, reach);
      }
    });
  });

  test("stepped queries that interleave each answer for the map as it was at its call", () => {
    eachSeed(4, (random) => {
      const costs = random.pick([[1], [1, 3]]);
      // The cells outside the corner are walls, and make the map large enough to share its past.
      const rows = Array.from({ length: 50 }, (_, y) =>
        Array.from({ length: 50 }, (_, x) => (Math.max(x, y) < 9 ? random.pick(costs) : Infinity)),
      );
      const model = Object.assign(new Model(rows, diagonal), { width: 9, height: 9 });
      const links = random.pick([0, 1]);
      const queries = [];
      for (let round = 0; round < 20; round++) {
        const [from, to] = some(model, random, 2);
        const options = { ...anyUnit(model, random), closest: random.chance(0.3) };
        const past = Object.assign(Object.create(model), {
          rows: structuredClone(rows),
          links: [...model.links],
        });
        queries.push({
          search: model.grid.createSearch(from, to, options),
          past,
          from,
          to,
          options,
        });
        for (const { search } of queries) search.advance(random.below(3));
        change(model, random, costs, false);
        changeLinks(model, random, links);
      }
      for (const { search, past, from, to, options } of queries) {
        const rules = past.rules(from, options);
        expectResult(search.advance(Infinity), past, to, options, rules, rules.reach());
      }
    });
  });

  test("costOf prices a path as the map is now", () => {
    let blocked = 0;
    eachSeed(50, (random) => {
      const model = Model.random(random, { diagonal, side: 7, costs: [1, 2.5], walls: 0.1 });
      changeLinks(model, random, 4);
      const [from, unit] = [model.anyCell(random), anyUnit(model, random)];
      const { path, cost } = model.grid.findPath(from, model.anyCell(random), unit);
      if (path === undefined) return;
      expect(model.grid.costOf(path, unit)).toBeCloseTo(cost, 12);
      for (let round = 0; round < 3; round++) {
        change(model, random, [0.5, 4], true);
        changeLinks(model, random, 1);
        const walked = model.rules(from, unit).walk(path);
        expect(model.grid.costOf(path, unit)).toBeCloseTo(walked, 9);
        blocked += +(walked === Infinity);
      }
    });
    expect(blocked).toBeGreaterThan(10);
  });

  test("a live field leads to the best target, with its own cost, as the map changes", () => {
    eachSeed(6, (random) => {
      const costs = random.pick(PRICES);
      const model = Model.random(random, { diagonal, side: 6, costs });
      const unit = { size: random.pick([1, 1, 2]) };
      const targets = some(model, random, 2).map((cell) => ({ ...cell, cost: random.below(4) }));
      const field = model.grid.flowField(targets, { ...unit, live: true });
      const costAt = (cell) =>
        Math.min(...targets.filter((each) => isSame(each, cell)).map(({ cost }) => cost));
      for (let round = 0; round < 3; round++) {
        change(model, random, costs, true);
        changeLinks(model, random, 1);
        for (const from of model.cells()) {
          const rules = model.rules(from, unit);
          const least = Math.min(...rules.reach().map((cell) => cell.cost + costAt(cell)));
          const path = [from];
          for (let next; (next = field.next(path.at(-1)));) path.push(next);
          expect(field.distanceAt(from) ?? Infinity).toBeCloseTo(least, 9);
          expect(rules.walk(path) + costAt(path.at(-1))).toBeCloseTo(least, 9);
        }
      }
    });
  });

  test("a live field stays equal to a new one through many changes, under limits too", () => {
    eachSeed(16, (random) => {
      const costs = random.pick(PRICES);
      const model = Model.random(random, { diagonal, side: 16, costs });
      const targets = some(model, random, 1 + random.below(3));
      const limits = random.pick([{}, {}, { maxCost: 6 * costs[0] }, { size: 2 }]);
      const [links, withOneWays] = [random.below(2), random.chance(0.5)];
      const live = model.grid.flowField(targets, { ...limits, live: true });
      for (let round = 0; round < 25; round++) {
        for (let i = random.pick([1, 1, 1, 1, 40]); i > 0; i--) {
          change(model, random, costs, withOneWays);
        }
        changeLinks(model, random, links);
        const fresh = model.grid.flowField(targets, limits);
        const differs = (cell) =>
          !isNear(live.distanceAt(cell) ?? Infinity, fresh.distanceAt(cell) ?? Infinity);
        expect([live.status, live.reason]).toEqual([fresh.status, fresh.reason]);
        expect(model.cells().filter(differs)).toEqual([]);
      }
    });
  });

  test("a large unit stays clear with its whole body along each smoothed line", () => {
    let shortcuts = 0;
    eachSeed(60, (random) => {
      const model = Model.random(random, { diagonal, side: 20, costs: [1], walls: 0.04 });
      const size = 2 + random.below(2);
      const [from, to] = some(model, random, 2);
      const isUnderUnit = ({ x, y }) => [x - from.x, y - from.y].every((d) => d >= 0 && d < size);
      const avoid = some(model, random, random.pick([0, 4])).filter((cell) => !isUnderUnit(cell));
      const { path } = model.grid.findPath(from, to, { size, avoid });
      const corners = model.grid.smooth(path ?? [], { size, avoid });
      const walls = [
        ...avoid,
        ...model.cells().filter(({ x, y }) => model.rows[y][x] === Infinity),
      ];
      for (const [i, b] of corners.slice(1).entries()) {
        const a = corners[i];
        if (Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) === 1) continue;
        shortcuts++;
        const overlaps = (wall, at) => wall + 1 > at + 1e-9 && wall < at + size - 1e-9;
        const isClipped = ({ x, y }) =>
          Array.from({ length: 200 }, (_, t) => t / 199).some(
            (t) => overlaps(x, a.x + t * (b.x - a.x)) && overlaps(y, a.y + t * (b.y - a.y)),
          );
        expect(walls.filter(isClipped)).toEqual([]);
      }
    });
    expect(shortcuts).toBeGreaterThan(10);
  });
});
