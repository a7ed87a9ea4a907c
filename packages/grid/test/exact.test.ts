import { checkSpace, dijkstra, strategies } from "@statespace/core";
import { describe, expect, test } from "vitest";
import { DIAGONALS, DIRECTIONS, isSame, Model } from "./support/model.ts";
import {
  change,
  changeLinks,
  eachSeed,
  expectAnswer,
  isNear,
  TURN_COSTS,
} from "./support/trials.ts";

describe.each(DIAGONALS)("with diagonal %s", (diagonal) => {
  test("jump points give Dijkstra's cost to every cell, as walls come and go", () => {
    eachSeed(25, (random) => {
      const costs = [random.pick([1, 0.1, 7])];
      const model = Model.random(random, { diagonal, side: 22, costs });
      for (let round = 0; round < 3; round++) {
        const from = model.anyCell(random);
        const reach = model.rules(from).reach();
        const least = new Map(reach.map(({ x, y, cost }) => [`${x},${y}`, cost]));
        const wrong = model.cells().filter((to) => {
          const { cost = Infinity } = model.grid.findPath(from, to);
          return !isNear(cost, least.get(`${to.x},${to.y}`) ?? Infinity);
        });
        expect(wrong).toEqual([]);
        expectAnswer(model, from, model.anyCell(random), {}, model.rules(from), reach);
        for (let i = 0; i < 4; i++) change(model, random, costs, false);
      }
    });
  });

  test("jumps heed cells to avoid, and find the closest cell as regions split and merge", () => {
    eachSeed(25, (random) => {
      const model = Model.random(random, { diagonal, side: 32, costs: [1] });
      for (let round = 0; round < 4; round++) {
        const from = { x: 0, y: random.below(model.height) };
        const avoid = [1, 2].map(() => model.anyCell(random));
        const options = round % 2 === 0 ? { closest: true } : { avoid };
        const rules = model.rules(from, options);
        const reach = rules.reach();
        for (let i = 0; i < 12; i++) {
          expectAnswer(model, from, model.anyCell(random), options, rules, reach);
        }
        change(model, random, [1], false);
      }
    });
  });

  test("closest stays right through many changes to a small map", () => {
    eachSeed(40, (random) => {
      const model = Model.random(random, { diagonal, side: 5, costs: [1] });
      for (let round = 0; round < 12; round++) {
        const from = model.anyCell(random);
        const rules = model.rules(from);
        expectAnswer(model, from, model.anyCell(random), { closest: true }, rules, rules.reach());
        change(model, random, [1], false);
      }
    });
  });

  test("jumps longer than a table entry stay right as walls come and go", () => {
    eachSeed(2, (random) => {
      const [width, height] = random.chance(0.5) ? [420, 5] : [5, 420];
      const rows = Array.from({ length: height }, () => Array(width).fill(1));
      const model = new Model(rows, diagonal);
      const walls = [];
      for (let round = 0; round < 60; round++) {
        walls.push(model.anyCell(random));
        model.set(walls.at(-1), Infinity);
        if (walls.length > 3) model.set(walls.shift(), 1);
        const from = model.anyCell(random);
        const wall = random.pick(walls);
        const behind = {
          x: Math.min(width - 1, Math.max(0, wall.x + Math.sign(wall.x - from.x))),
          y: Math.min(height - 1, Math.max(0, wall.y + Math.sign(wall.y - from.y))),
        };
        const { cost = -1 } = dijkstra(model.grid.to(behind), from);
        expect(model.grid.findPath(from, behind).cost ?? -1).toBeCloseTo(cost, 9);
      }
    });
  });

  test("every combination of options gives Dijkstra's answer on a changing grid", () => {
    let combination = 0;
    eachSeed(32, (random) => {
      const costs = random.pick([[1], [1], [1, 5], [0.3, 1, 2.5]]);
      const model = Model.random(random, { diagonal, side: 9, costs });
      const withOneWays = random.chance(0.4);
      for (let round = 0; round < 5; round++) {
        const has = (bit) => (combination >> bit) % 2 === 1;
        const options = {
          size: has(0) ? random.pick([2, 2, 3]) : undefined,
          turnCost: has(1) ? random.pick(TURN_COSTS) : undefined,
          facing: has(2) ? random.pick(DIRECTIONS) : undefined,
          avoid: has(3) ? [1, 2, 3].map(() => model.anyCell(random)) : undefined,
          closest: has(4),
        };
        combination++;
        const from = model.anyCell(random);
        const rules = model.rules(from, options);
        const reach = rules.reach();
        for (let i = 0; i < 6; i++) {
          expectAnswer(model, from, model.anyCell(random), options, rules, reach);
        }
        change(model, random, random.chance(0.8) ? costs : [0.2, 4], withOneWays);
      }
    });
  });

  test("a space made earlier follows the grid, under every exact strategy", () => {
    eachSeed(15, (random) => {
      const costs = random.pick([[1], [2, 5]]);
      const model = Model.random(random, { diagonal, side: 6, costs, walls: 0.12 });
      const options = {
        size: random.pick([1, 1, 2]),
        turnCost: random.pick([undefined, ...TURN_COSTS]),
      };
      const to = model.anyCell(random);
      const space = model.grid.to(to, options);
      for (let round = 0; round < 3; round++) {
        change(model, random, [0.5, 3], true);
        changeLinks(model, random, round);
        const from = model.anyCell(random);
        const facing = random.pick([undefined, { x: 0, y: -1 }]);
        const reach = model.rules(from, { ...options, facing }).reach();
        const least = reach.find((cell) => isSame(cell, to))?.cost ?? -1;
        const start = { ...from, facing };
        for (const name of ["dijkstra", "aStar", "bidirectionalAStar"]) {
          expect(strategies[name](space, start).cost ?? -1).toBeCloseTo(least, 9);
        }
        expect(checkSpace(space, start).problems).toEqual([]);
        expect(strategies.bidirectionalBfs(space, start).status).toBe(
          least < 0 ? "unreachable" : "found",
        );
      }
    });
  });

  test("a range holds exactly the cells within its cost, cheapest first", () => {
    eachSeed(30, (random) => {
      const model = Model.random(random, { diagonal, side: 9, costs: [1, 1, 2] });
      change(model, random, [1], true);
      changeLinks(model, random, random.below(3));
      const from = model.anyCell(random);
      const options = { size: random.pick([1, 1, 2]), avoid: [model.anyCell(random)] };
      const maxCost = random.pick([0, 1, 4, 6.5, Infinity]);
      const text = (cells) => cells.map(({ x, y, cost }) => `${x},${y}: ${cost.toFixed(6)}`).sort();
      const range = model.grid.range(from, maxCost, options);
      const reach = model.rules(from, options).reach();
      expect(text(range)).toEqual(text(reach.filter(({ cost }) => cost <= maxCost)));
      expect(range).toEqual(range.toSorted((a, b) => a.cost - b.cost));
    });
  });

  test("a flow field leads each cell to its nearest target at the least cost", () => {
    eachSeed(12, (random) => {
      const model = Model.random(random, { diagonal, side: 6, costs: [1, 1, 4] });
      change(model, random, [1], true);
      const options = { size: random.pick([1, 1, 2]) };
      const targets = Array.from({ length: random.below(4) }, () => model.anyCell(random));
      const field = model.grid.flowField(targets, options);
      for (const from of model.cells()) {
        const rules = model.rules(from, options);
        const ends = rules.reach().filter((cell) => targets.some((each) => isSame(each, cell)));
        if (ends.length === 0) {
          expect([field.distanceAt(from), field.next(from)]).toEqual([undefined, undefined]);
          continue;
        }
        const least = Math.min(...ends.map(({ cost }) => cost));
        const path = [from];
        for (let next; (next = field.next(path.at(-1)));) path.push(next);
        expect(targets).toContainEqual(path.at(-1));
        expect(field.distanceAt(from)).toBeCloseTo(least, 9);
        expect(rules.walk(path)).toBeCloseTo(least, 9);
      }
    });
  });

  test("smoothed lines touch no wall, and cost no more than the moves that they replace", () => {
    let shortcuts = 0;
    eachSeed(100, (random) => {
      const model = Model.random(random, {
        diagonal,
        side: 20,
        costs: random.pick([[1], [1, 1, 1, 3]]),
      });
      const { path } = model.grid.findPath(model.anyCell(random), model.anyCell(random));
      if (path === undefined) return;
      const places = model.grid.smooth(path).map((cell) => path.findIndex((c) => isSame(c, cell)));
      expect([places[0], places.at(-1)]).toEqual([0, path.length - 1]);
      for (const [i, last] of places.slice(1).entries()) {
        const stretch = path.slice(places[i], last + 1);
        if (stretch.length === 2) continue;
        shortcuts++;
        const [a, b] = [stretch[0], stretch.at(-1)];
        const touched = model.cells().filter((cell) => touches(a, b, cell));
        const dearest = Math.max(...touched.map(({ x, y }) => model.rows[y][x]));
        expect(dearest * Math.hypot(a.x - b.x, a.y - b.y)).toBeLessThan(
          model.rules(a).walk(stretch) + 1e-9,
        );
      }
    });
    expect(shortcuts).toBeGreaterThan(40);
  });
});

/** Whether the segment from a to b meets a cell's closed square, by separating axes. */
function touches(a, b, { x, y }) {
  const isBetween = (v, p, q) => v >= Math.min(p, q) && v <= Math.max(p, q);
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const isNearLine = 2 * Math.abs(dx * (y - a.y) - dy * (x - a.x)) <= Math.abs(dx) + Math.abs(dy);
  return isBetween(x, a.x, b.x) && isBetween(y, a.y, b.y) && isNearLine;
}
