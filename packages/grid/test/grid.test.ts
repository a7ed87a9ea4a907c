import { aStar, compare, dijkstra, SearchError } from "@statespace/core";
import { createGrid } from "@statespace/grid";
import { describe, expect, test } from "vitest";
import { DIAGONALS, dice } from "./support/model.ts";

const costs = { ".": 1, "~": 5, "#": Infinity };
const at = (x, y) => ({ x, y });
const small = (more) => createGrid({ tiles: ["..#.", ".~#.", "...."], costs, ...more });
const plain = (side, more) => createGrid({ width: side, height: side, cost: () => 1, ...more });

/** A fifth of it is walls, but for its edges. */
function field(diagonal, prices) {
  const random = dice(3);
  const cost = (x, y) =>
    x % 59 > 0 && y % 59 > 0 && random.chance(0.2) ? Infinity : random.pick(prices);
  return createGrid({ width: 60, height: 60, cost, diagonal });
}

describe("a definition", () => {
  const [a, b] = [{}, {}];
  test.each([
    ["characters beyond one code unit", ["🌱🌊", "🌱🌱"], { "🌱": 1, "🌊": 5 }],
    ["emoji of several code points", ["⛰️👩‍🌾", "⛰️⛰️"], { "⛰️": 1, "👩‍🌾": 5 }],
    ["numbers, priced by an array", [[0, 1], Uint8Array.of(0, 0)], [1, 5]],
    [
      "booleans",
      [
        [false, true],
        [false, false],
      ],
      { false: 1, true: 5 },
    ],
    [
      "objects, priced by a Map",
      [
        [a, b],
        [a, a],
      ],
      new Map([
        [a, 1],
        [b, 5],
      ]),
    ],
  ])("may have tiles that are %s", (_kind, tiles, costs) => {
    const grid = createGrid({ tiles, costs });
    expect([grid.width, grid.height, grid.get(at(1, 0)), grid.get(at(1, 1))]).toEqual([2, 2, 5, 1]);
  });

  test("may make tiles one-way", () => {
    const oneWay = { ">": { enter: [at(1, 0)] } };
    const grid = createGrid({ tiles: [".>."], costs: { ".": 1, ">": 1 }, oneWay });
    expect(grid.findPath(at(0, 0), at(2, 0)).cost).toBe(2);
    expect(grid.findPath(at(2, 0), at(0, 0)).status).toBe("unreachable");
  });

  test("may be all walls, and be opened later", () => {
    const grid = plain(2, { cost: () => Infinity });
    expect(grid.findPath(at(0, 0), at(0, 0), { closest: true }).status).toBe("unreachable");
    for (const x of [0, 1]) grid.set(at(x, 0), 3);
    expect(grid.findPath(at(0, 0), at(1, 0)).cost).toBe(3);
  });
});

test.each([
  [() => createGrid(), /Pass \{ tiles, costs \}/],
  [() => createGrid({ tiles: [".."] }), /Pass \{ tiles, costs \}/],
  [() => small({ tiles: "..\n.." }), /array of rows/],
  [() => small({ tiles: [] }), /no first row/],
  [() => small({ tiles: "..\n..\n".split("\n") }), /Row 2 is empty.*text\.match/],
  [() => small({ tiles: "\n..".split("\n") }), /Row 0 is empty.*text\.match/],
  [() => small({ tiles: "..\r\n..".split("\n") }), /Row 0 .*Windows line end.*text\.match/],
  [() => small({ tiles: [0, 1] }), /Row 0 is 0.*flat list/],
  [() => small({ tiles: ["..", "."] }), /Row 1 has 1 tiles, but row 0 has 2/],
  [() => small({ tiles: ["..", ".x"] }), /"x" at \{ x: 1, y: 1 \} is not in costs/],
  [() => small({ tiles: [["constructor"]] }), /"constructor".*not in costs/],
  [() => small({ tiles: [[{}]] }), /Make costs a Map/],
  [() => small({ costs: { ...costs, "~": 0 } }), /tile "~" is 0.*above 0/],
  [() => small({ costs: { ...costs, "~": "5" } }), /tile "~" is "5"/],
  [() => small({ costs: { ...costs, "#": Number.MAX_VALUE } }), /Infinity for a wall/],
  [() => small({ diagonal: true }), /"bothOpen"/],
  [() => small({ diagonals: "always" }), /no option "diagonals"/],
  [() => small({ oneWay: { ">": {} } }), /">" in oneWay is not in costs/],
  [() => plain(2, { cost: () => NaN }), /cost\(0, 0\) is NaN/],
  [() => plain(2.5), /width is 2.5/],
  [() => plain(4097, { cost: () => expect.unreachable() }), /limit is 16777216 cells/],
  [() => small().findPath(at(0.5, 0), at(0, 0)), /start is \{ x: 0.5, y: 0 \}.*Math.floor/],
  [() => small().findPath(at(0, 0), at(4, 0)), /target .* off the map. x runs from 0 to 3/],
  [() => small().findPath([0, 0], [1, 0]), /start is \[0, 0\]. Pass a cell/],
  [() => small().findPath(0, 0, 1, 0), /start is 0. Pass a cell/],
  [() => small().findPath(at(0, 0), at(1, 0), { size: 65 }), /from 1 to 64/],
  [() => small().findPath(at(0, 0), at(1, 0), { facing: at(0, 0) }), /not both 0/],
  [() => small().findPath(at(0, 0), at(1, 0), { turnCost: -1 }), /turnCost is -1/],
  [() => small().findPath(at(0, 0), at(1, 0), { turnCost: () => NaN }), /turnCost\(90\) is NaN/],
  [() => small().findPath(at(0, 0), at(1, 0), { avoid: [at(-1, 0)] }), /to avoid .* off the map/],
  [() => small().findPath(at(0, 0), at(2, 0), { maxCost: -1 }), /maxCost is -1/],
  [() => small().set(at(0, 0), 0), /cost for \{ x: 0, y: 0 \} is 0/],
  [() => small().get(at(0, 3)), /off the map/],
  [() => small().setOneWay(at(0, 0), { enter: ["left"] }), /a direction such as/],
  [() => aStar(small().to(at(0, 0)), at(4, 0)), /off the map/],
  [() => aStar(small().to(at(0, 0), { turnCost: 1 }), { ...at(1, 0), facing: at(1, 1) }), /faces/],
  [() => small().flowField(at(0, 0)), /array of cells/],
  [() => small().flowField([]).next(at(9, 9)), /off the map/],
  [() => small().range(at(0, 0)), /maxCost is undefined/],
  [() => small().smooth(undefined), /array of cells/],
  [() => small().smooth([at(1, 0), at(2, 0)]), /is no move/],
])("misuse %# gets an error that says why", (call, message) => {
  expect(call).toThrow(SearchError);
  expect(call).toThrow(message);
});

describe("the method", () => {
  test("is jump points exactly while the costs are uniform", () => {
    const grid = plain(50);
    const expanded = () => grid.findPath(at(0, 0), at(49, 49)).stats.expanded;
    expect(expanded()).toBe(1);
    for (const cost of [2, 0.5]) {
      grid.set(at(9, 9), cost);
      expect(expanded()).toBeGreaterThan(90);
      grid.set(at(9, 9), 1);
      expect(expanded()).toBe(1);
    }
  });

  test("is no search at all between separate regions", () => {
    const grid = plain(20, { cost: (x) => (x === 9 ? Infinity : 1) });
    const query = () => grid.findPath(at(0, 0), at(19, 0));
    expect(query()).toMatchObject({ status: "unreachable", stats: { expanded: 0 } });
    grid.set(at(9, 9), 1);
    expect(query().cost).toBe(37);
    grid.set(at(9, 9), Infinity);
    expect(query().status).toBe("unreachable");
    expect(query()).toMatchObject({ status: "unreachable", stats: { expanded: 0 } });
  });

  test("leaves no trace of the cells that a query avoided", () => {
    const grid = plain(40);
    expect(grid.findPath(at(0, 0), at(39, 0), { avoid: [at(5, 0)] }).cost).toBe(41);
    expect(grid.findPath(at(0, 0), at(39, 0)).cost).toBe(39);
  });
});

describe.each([[[1]], [[1, 3]]])("on cells that cost %j", (prices) => {
  const [from, to] = [at(0, 30), at(59, 30)];
  const answerOf = ({ status, path, cost }) => ({ status, path, cost });

  test.each([
    ["maxExpansions", { maxExpansions: 0 }],
    ["maxStates", { maxStates: 2 }],
    ["maxCost", { maxCost: 59 }],
    ["timeout", { timeoutMs: 0 }],
    ["aborted", { signal: AbortSignal.abort() }],
  ])("%s stops a query and a flow field", (reason, limits) => {
    const grid = field("never", prices);
    expect(grid.findPath(from, to, limits)).toMatchObject({ status: "stopped", reason });
    const flow = grid.flowField([to], limits);
    expect([flow.status, flow.reason, flow.distanceAt(from)]).toEqual([
      "stopped",
      reason,
      undefined,
    ]);
  });

  test("stepped and async queries answer for the map as it was at the call", async () => {
    const grid = field("bothOpen", prices);
    const expected = grid.findPath(from, to);
    const search = grid.createSearch(from, to);
    expect(search.frontier()).toEqual([from]);
    expect(search.advance(1)).toBeUndefined();
    expect(search.frontierNodes()[0].parent).toEqual(from);
    const promise = grid.findPathAsync(from, to);

    for (let y = 0; y < 60; y++) grid.set(at(30, y), Infinity);
    while (search.advance(20) === undefined) {
      expect(grid.findPath(from, to).status).toBe("unreachable");
    }
    expect(answerOf(search.result)).toEqual(answerOf(expected));
    expect(search.advance()).toBe(search.result);
    expect(answerOf(await promise)).toEqual(answerOf(expected));
  });

  test("a flow field is a snapshot", () => {
    const grid = field("never", prices);
    const { cost } = grid.findPath(from, to);
    const flow = grid.flowField([to]);
    grid.set(to, Infinity);
    expect(flow.distanceAt(from)).toBe(cost);
  });
});

test("an async query lets other work run, and rejects on misuse", async () => {
  const grid = plain(700, { cost: (x, y) => 1 + ((x * y) % 9) });
  const controller = new AbortController();
  const promise = grid.findPathAsync(at(1, 1), at(699, 698), {
    turnCost: 1,
    signal: controller.signal,
  });
  controller.abort();
  expect((await promise).reason).toBe("aborted");
  await expect(grid.findPathAsync(at(-1, 0), at(0, 0))).rejects.toThrow(/off the map/);
});

test.each(DIAGONALS)(
  "maxCost keeps a path whose steps add up to it, with diagonal %s",
  (diagonal) => {
    const grid = plain(400, { cost: () => 0.1, diagonal });
    for (let x = 300; x < 400; x += 33) {
      const { cost } = aStar(grid.to(at(x, 290)), at(0, 0));
      expect(grid.findPath(at(0, 0), at(x, 290), { maxCost: cost }).status).toBe("found");
      expect(grid.findPath(at(0, 0), at(x, 290), { maxCost: cost - 1e-9 }).status).toBe("stopped");
    }
  },
);

test("a space serves compare, and may be copied with other moves", () => {
  const space = small({ diagonal: "oneOpen" }).to(at(3, 0));
  const rows = compare(space, at(0, 0));
  expect(rows.filter(({ status, warning }) => status !== "found" || warning)).toEqual([]);
  const neighbors = (cell) => space.neighbors(cell).filter(({ y }) => y < 2);
  expect(dijkstra({ ...space, neighbors }, at(0, 0)).status).toBe("unreachable");
});

test("smoothing makes one line of an open crossing, but heeds size and one-way cells", () => {
  const grid = plain(9);
  const { path } = grid.findPath(at(0, 0), at(7, 7));
  expect(grid.smooth(path)).toEqual([at(0, 0), at(7, 7)]);
  expect([grid.smooth([]), grid.smooth([at(1, 1)])]).toEqual([[], [at(1, 1)]]);
  grid.set(at(3, 5), Infinity);
  expect([grid.smooth(path).length, grid.smooth(path, { size: 2 }).length]).toEqual([2, 3]);
  grid.setOneWay(at(3, 3), { enter: [at(0, -1)] });
  expect(grid.smooth(path).length).toBeGreaterThan(2);
});
