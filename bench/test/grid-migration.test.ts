// Runs each row of the grid guide's migration tables against the library that it names.
import { readFileSync } from "node:fs";
import { bfs, greedy } from "@statespace/core";
import { createGrid } from "@statespace/grid";
import EasyStar from "easystarjs";
import PF from "pathfinding";
import { describe, expect, test } from "vitest";

const GUIDE = readFileSync(new URL("../../docs/guides/moving-over.md", import.meta.url), "utf8");

/** Makes a test of each row under a heading. A check is named by the row's first cell. */
function testRows(heading, checks) {
  const rows = GUIDE.split(`## ${heading}`)[1]
    .split("\n## ")[0]
    .match(/^\|.*/gm)
    .slice(2)
    .map((row) => row.split("|").map((cell) => cell.replaceAll("`", "").trim()));
  test("every row has a check, and every check a row", () => {
    expect(rows.map(([, there]) => there)).toEqual(Object.keys(checks));
  });
  test.each(rows.map(([, there, here]) => [there, here]))("%s", (there, here) =>
    checks[there](here),
  );
}

/** 0 is floor, 1 a wall and 2 mud. The corner at (5, 0) is shut in, and each diagonal rule matters. */
const TILES = ["001010", "010211", "002100", "210010", "000200"].map((row) => [...row].map(Number));
const MATRIX = TILES.map((row) => row.map((tile) => Number(tile === 1)));
const OPEN = TILES.flatMap((row, y) => row.flatMap((tile, x) => (tile === 1 ? [] : [{ x, y }])));
const PAIRS = OPEN.flatMap((from) => OPEN.filter((to) => to !== from).map((to) => [from, to]));
const [START, END, WALL, SHUT_IN] = [
  { x: 0, y: 0 },
  { x: 5, y: 4 },
  { x: 1, y: 1 },
  { x: 5, y: 0 },
];

/** The cost of every query's path, by the prices given, or null where there is none. */
function costs(find, price = () => 1) {
  return PAIRS.map(([from, to]) => {
    const path = find(from, to);
    if (!path?.length) return null;
    expect([path[0], path.at(-1)]).toEqual([from, to]);
    const step = (cell, i) => price(cell) * Math.hypot(cell.x - path[i].x, cell.y - path[i].y);
    return path
      .slice(1)
      .reduce((sum, cell, i) => sum + step(cell, i), 0)
      .toFixed(6);
  });
}
const finderOf = (grid, options) => (from, to) => grid.findPath(from, to, options).path;
const reached = (list) => list.map((cost) => cost !== null);
const ruleIn = (cell) => /"(\w+)"/.exec(cell)[1];

describe("PathFinding.js", () => {
  const ours = (diagonal) => createGrid({ tiles: MATRIX, costs: { 0: 1, 1: Infinity }, diagonal });
  const theirs =
    (finder = new PF.AStarFinder(), grid = new PF.Grid(MATRIX)) =>
    (from, to) =>
      finder.findPath(from.x, from.y, to.x, to.y, grid.clone()).map(([x, y]) => ({ x, y }));
  const agrees = (finder, rule) =>
    expect(costs(finderOf(ours(rule)))).toEqual(costs(theirs(finder)));
  const moving = (name) => new PF.AStarFinder({ diagonalMovement: PF.DiagonalMovement[name] });

  test("the map tells the four rules apart", () => {
    const rules = ["never", "always", "bothOpen", "oneOpen"];
    expect(new Set(rules.map((rule) => String(costs(finderOf(ours(rule)))))).size).toBe(4);
  });

  testRows("From PathFinding.js", {
    "new PF.Grid(matrix)": () => agrees(),
    "finder.findPath(x1, y1, x2, y2, grid.clone())": () => agrees(new PF.DijkstraFinder()),
    "[] for no path": (here) => {
      expect([theirs()(START, SHUT_IN), ours().findPath(START, SHUT_IN).status]).toEqual([
        [],
        ruleIn(here),
      ]);
    },
    "setWalkableAt(x, y, false)": () => {
      const [there, here] = [new PF.Grid(MATRIX), ours()];
      there.setWalkableAt(2, 3, false);
      here.set({ x: 2, y: 3 }, Infinity);
      // A path may begin in a wall there, and not here.
      const outside = (find) => (from, to) => (from.x === 2 && from.y === 3 ? [] : find(from, to));
      expect(costs(finderOf(here))).toEqual(costs(outside(theirs(undefined, there))));
    },
    "DiagonalMovement.Never, Always": (here) => {
      const [never, always] = here.split(",").map(ruleIn);
      agrees(moving("Never"), never);
      agrees(moving("Always"), always);
    },
    "DiagonalMovement.OnlyWhenNoObstacles": (here) =>
      agrees(moving("OnlyWhenNoObstacles"), ruleIn(here)),
    "DiagonalMovement.IfAtMostOneObstacle": (here) =>
      agrees(moving("IfAtMostOneObstacle"), ruleIn(here)),
    "PF.Util.smoothenPath(grid, path)": () => {
      const tiles = Array.from({ length: 3 }, () => [0, 0, 0, 0]);
      const grid = createGrid({ tiles, costs: { 0: 1 } });
      const { path } = grid.findPath(START, { x: 3, y: 2 });
      const pairs = (cells) => cells.map(({ x, y }) => [x, y]);
      expect(pairs(grid.smooth(path))).toEqual(
        PF.Util.smoothenPath(new PF.Grid(tiles), pairs(path)),
      );
    },
    AStarFinder: () => agrees(new PF.AStarFinder()),
    JumpPointFinder: (here) => agrees(new PF.JumpPointFinder(), ruleIn(here)),
    "BreadthFirstFinder, BestFirstFinder": () => {
      const grid = ours();
      const by = (strategy) => (from, to) => strategy(grid.to(to), from).path;
      expect(costs(by(bfs))).toEqual(costs(theirs(new PF.BreadthFirstFinder())));
      expect(reached(costs(by(greedy)))).toEqual(reached(costs(theirs(new PF.BestFirstFinder()))));
    },
  });

  test("lets a path begin in a wall", () => {
    expect(theirs()(WALL, START)).toHaveLength(3);
    expect(ours().findPath(WALL, START).status).toBe("unreachable");
  });
});

describe("easystar.js", () => {
  const price = ({ x, y }) => (TILES[y][x] === 2 ? 5 : 1);
  const ours = (diagonal) =>
    createGrid({ tiles: TILES, costs: { 0: 1, 1: Infinity, 2: 5 }, diagonal });

  function easystar() {
    const finder = new EasyStar.js();
    finder.setGrid(TILES);
    finder.setAcceptableTiles([0, 2]);
    finder.setTileCost(2, 5);
    return finder;
  }

  function theirs(change = () => {}) {
    const finder = easystar();
    finder.enableSync();
    change(finder);
    return (from, to) => {
      let found;
      finder.findPath(from.x, from.y, to.x, to.y, (path) => (found = path));
      finder.calculate();
      return found;
    };
  }

  const agrees = (grid, change, priced = price) =>
    expect(costs(finderOf(grid), priced)).toEqual(costs(theirs(change), priced));

  /** Its paths with diagonals may be dearer, but reach the same cells. */
  function isNoDearer(rule, change) {
    const [here, there] = [finderOf(ours(rule)), theirs(change)].map((find) => costs(find, price));
    expect(reached(here)).toEqual(reached(there));
    expect(here.filter((cost, i) => Number(cost) > Number(there[i]))).toEqual([]);
    // The same diagonal moves are allowed: a neighbour is one move away in both, or in neither.
    const isMove = (find) =>
      PAIRS.filter(([, to]) => price(to) === 1).map(([from, to]) => find(from, to)?.length === 2);
    expect(isMove(finderOf(ours(rule)))).toEqual(isMove(theirs(change)));
  }

  const noCutting = (finder) => (finder.enableDiagonals(), finder.disableCornerCutting());
  const afterTimers = () => new Promise((resolve) => setTimeout(resolve));

  testRows("From easystar.js", {
    "setGrid, setAcceptableTiles, setTileCost": () => agrees(ours()),
    "findPath(…, callback) and calculate()": async () => {
      const finder = easystar();
      const path = await new Promise((resolve) => {
        finder.findPath(START.x, START.y, END.x, END.y, resolve);
        finder.calculate();
      });
      expect((await ours().findPathAsync(START, END)).cost).toBe(
        path.slice(1).reduce((sum, cell) => sum + price(cell), 0),
      );
    },
    "enableSync()": () => expect(ours().findPath(START, END).path).toEqual(theirs()(START, END)),
    "setIterationsPerCalculation(n)": async () => {
      const [finder, search] = [easystar(), ours().createSearch(START, END)];
      let path;
      finder.setIterationsPerCalculation(2);
      finder.findPath(START.x, START.y, END.x, END.y, (found) => (path = found));
      const step = () => (finder.calculate(), search.advance(2), afterTimers());
      await step();
      expect([path, search.result]).toEqual([undefined, undefined]);
      while (path === undefined || search.result === undefined) await step();
      expect(search.result.path).toEqual(path);
    },
    "cancelPath(id)": async () => {
      const [finder, paths] = [easystar(), []];
      finder.cancelPath(finder.findPath(START.x, START.y, END.x, END.y, (p) => paths.push(p)));
      finder.calculate();
      await afterTimers();
      const { reason } = await ours().findPathAsync(START, END, { signal: AbortSignal.abort() });
      expect([paths, reason]).toEqual([[], "aborted"]);
    },
    "null for no path": (here) => {
      expect([theirs()(START, SHUT_IN), ours().findPath(START, SHUT_IN).status]).toEqual([
        null,
        ruleIn(here),
      ]);
    },
    "[] from a cell to itself": () => {
      expect([theirs()(END, END), ours().findPath(END, END).path]).toEqual([[], [END]]);
    },
    "enableDiagonals()": (here) => isNoDearer(ruleIn(here), (finder) => finder.enableDiagonals()),
    "the same, with disableCornerCutting()": (here) => isNoDearer(ruleIn(here), noCutting),
    "setAdditionalPointCost(x, y, cost)": () => {
      const grid = ours();
      grid.set({ x: 2, y: 3 }, 20);
      const priced = (cell) => (cell.x === 2 && cell.y === 3 ? 20 : price(cell));
      agrees(grid, (finder) => finder.setAdditionalPointCost(2, 3, 20), priced);
    },
    "avoidAdditionalPoint(x, y)": () => {
      const there = theirs((finder) => finder.avoidAdditionalPoint(2, 3));
      expect(costs(finderOf(ours(), { avoid: [{ x: 2, y: 3 }] }), price)).toEqual(
        costs(there, price),
      );
    },
    "setDirectionalCondition(x, y, [LEFT])": () => {
      const grid = ours();
      grid.setOneWay({ x: 2, y: 4 }, { enter: [{ x: 1, y: 0 }] });
      agrees(grid, (finder) => finder.setDirectionalCondition(2, 4, [EasyStar.LEFT]));
    },
  });

  test("a point's cost opens no wall there, and does here", () => {
    const grid = ours();
    grid.set(WALL, 3);
    const there = theirs((finder) => finder.setAdditionalPointCost(WALL.x, WALL.y, 3));
    expect([there(START, WALL), grid.findPath(START, WALL).cost]).toEqual([null, 4]);
  });

  test("a point's cost of 0 is ignored there", () => {
    const free = theirs((finder) => finder.setAdditionalPointCost(2, 2, 0));
    expect(costs(free, price)).toEqual(costs(theirs(), price));
  });

  test("an avoided point blocks a corner only here", () => {
    const [from, to, avoided] = [
      { x: 3, y: 3 },
      { x: 2, y: 4 },
      { x: 2, y: 3 },
    ];
    const there = theirs((finder) => (noCutting(finder), finder.avoidAdditionalPoint(2, 3)));
    expect(there(from, to)).toEqual([from, to]);
    expect(ours("bothOpen").findPath(from, to, { avoid: [avoided] }).path).toHaveLength(3);
  });

  test("lets a path begin in a wall", () => expect(theirs()(WALL, START)).toHaveLength(3));
});
