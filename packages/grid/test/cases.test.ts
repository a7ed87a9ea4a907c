import { execFileSync } from "node:child_process";
import { createGrid } from "@statespace/grid";
import { parseMap } from "@statespace/grid/moving-ai";
import { describe, expect, test, vi } from "vitest";
import { Links } from "../dist/terrain/links.js";

const at = (x, y) => ({ x, y });
const plain = (side, more) => createGrid({ width: side, height: side, cost: () => 1, ...more });
const mixed = (side) => plain(side, { cost: (x, y) => 1 + ((x * y) % 3) });

test("a smoothed line keeps a large unit's body out of a wall", () => {
  const tiles = ["#..", "...", "...", "..."];
  const grid = createGrid({ tiles, costs: { ".": 1, "#": Infinity } });
  const { path } = grid.findPath(at(0, 2), at(1, 0), { size: 2 });
  expect(grid.smooth(path, { size: 2 }).at(-2).x).toBe(1);
});

test("a smoothed line stays clear of the cells that its query avoided", () => {
  const grid = plain(5, { height: 3 });
  const options = { avoid: [at(0, 1), at(2, 1)], closest: true, maxCost: 9 };
  const { path } = grid.findPath(at(0, 1), at(4, 1), options);
  const corners = grid.smooth(path, options);
  expect(grid.smooth(path)).toEqual([at(0, 1), at(4, 1)]);
  expect(() => grid.smooth(grid.findPath(at(0, 1), at(4, 1)).path, options)).toThrow(/no move/);
  expect(grid.smooth([], options)).toEqual([]);
  grid.set(at(2, 1), Infinity);
  expect(corners).toEqual(grid.smooth(path));
  expect(corners.length).toBeGreaterThan(2);
});

test("a change to one of many links does not go through the rest", () => {
  const grid = plain(100);
  const linksRead = vi.spyOn(Links.prototype, "groupOf");
  for (let i = 0; i < 2000; i++) {
    grid.link(at(i % 100, Math.floor(i / 100)), at((7 * i) % 100, 99 - (i % 50)), 5);
    grid.findPath(at(0, 0), at(1, 0));
  }
  expect(linksRead.mock.calls.length / 2000).toBeLessThan(40);
  linksRead.mockRestore();
});

test("closest goes as far as maxCost allows", () => {
  const { reason, closest } = plain(30).findPath(at(0, 0), at(29, 0), {
    maxCost: 5,
    closest: true,
  });
  expect([reason, closest.path.at(-1), closest.cost]).toEqual(["maxCost", at(5, 0), 5]);
});

describe("an enclosure is found in work near its size", () => {
  test.each([
    {},
    { maxExpansions: 10 },
    { maxExpansions: 1000 },
    { closest: true },
    { turnCost: 1 },
  ])("when a door shuts, under %j", (options) => {
    const grid = mixed(300);
    for (let i = 0; i < 5; i++) {
      for (const wall of [at(i, 0), at(i, 4), at(0, i), at(4, i)]) {
        if (wall.x > 0 || wall.y !== 2) grid.set(at(100 + wall.x, 100 + wall.y), Infinity);
      }
    }
    expect(grid.findPath(at(96, 102), at(102, 102)).status).toBe("found");
    grid.set(at(100, 102), Infinity);
    const { status, stats } = grid.findPath(at(96, 102), at(102, 102), options);
    expect(status).toBe("unreachable");
    expect(stats.expanded).toBeLessThan(100);
  });

  test.each([[plain], [mixed]])("when four units ring the target", (create) => {
    const avoid = [at(199, 200), at(201, 200), at(200, 199), at(200, 201)];
    const { status, stats } = create(300).findPath(at(5, 5), at(200, 200), { avoid });
    expect(status).toBe("unreachable");
    expect(stats.expanded).toBeLessThan(100);
  });
});

test("the estimate follows the cheapest cell as it comes and goes", () => {
  const grid = plain(100, { cost: () => 2 });
  const estimate = () => grid.to(at(0, 0)).heuristic(at(10, 0));
  expect(estimate()).toBe(20);
  grid.set(at(5, 5), 1);
  grid.set(at(90, 90), 0.5);
  expect(estimate()).toBe(5);
  grid.set(at(90, 90), Infinity);
  expect(estimate()).toBe(10);
  grid.set(at(5, 5), 3);
  expect(estimate()).toBe(20);
});

test("within may be wider than the map", () => {
  const grid = mixed(120);
  expect(grid.findPath(at(0, 0), at(119, 0), { within: 100 }).path.at(-1)).toEqual(at(19, 0));
  expect(grid.findPath(at(0, 0), at(119, 0), { within: Infinity }).path).toEqual([at(0, 0)]);
});

test("smoothing keeps both ends of a link", () => {
  const grid = plain(20);
  grid.link(at(3, 0), at(15, 0), 1);
  const { path } = grid.findPath(at(0, 0), at(19, 0));
  expect(grid.smooth(path)).toEqual([at(0, 0), at(3, 0), at(15, 0), at(19, 0)]);
});

describe("a live field", () => {
  test("repairs only what has changed", () => {
    const grid = mixed(100);
    let reports = 0;
    const field = grid.flowField([at(0, 0)], { live: true, onProgress: () => reports++ });
    const reportsOfAll = reports;
    grid.set(at(98, 98), Infinity);
    expect([field.distanceAt(at(98, 98)), field.status]).toEqual([undefined, "complete"]);
    expect([reportsOfAll > 5, reports]).toEqual([true, reportsOfAll]);
  });

  test("gives no outdated way when a limit cuts its repair short", () => {
    const grid = createGrid({ width: 9, height: 1, cost: () => 2 });
    const controller = new AbortController();
    const field = grid.flowField([at(0, 0)], { live: true, signal: controller.signal });
    controller.abort();
    expect(field.distanceAt(at(8, 0))).toBe(16);
    grid.set(at(1, 0), 1);
    expect([field.distanceAt(at(8, 0)), field.reason]).toEqual([undefined, "aborted"]);
  });

  test("is garbage once it is dropped, as is a grid that has been searched", () => {
    const script = `
      import { createGrid } from "@statespace/grid";
      const grid = createGrid({ width: 9, height: 9, cost: () => 1 });
      const field = new WeakRef(grid.flowField([{ x: 0, y: 0 }], { live: true }));
      const large = () => createGrid({ width: 1000, height: 1000, cost: () => 1 });
      large().findPath({ x: 0, y: 0 }, { x: 1, y: 1 });
      await new Promise(setImmediate);
      gc();
      gc();
      console.log(field.deref() === undefined, process.memoryUsage().arrayBuffers < 4e6, grid.width);`;
    const args = ["--expose-gc", "--input-type=module", "--eval", script];
    const printed = execFileSync(process.execPath, args, { cwd: import.meta.dirname });
    expect(String(printed)).toBe("true true 9\n");
  });
});

test("a Moving AI map may lack its type, and take another rule for diagonals", () => {
  const text = "height 2\nwidth 2\nmap\n..\n..\n";
  const costOn = (map) => map.gridAt(at(0, 0)).findPath(at(0, 0), at(1, 1)).cost;
  expect(costOn(parseMap(text))).toBe(Math.SQRT2);
  expect(() => parseMap(text, 0)).toThrow(/options/);
  expect(costOn(parseMap(text, { diagonal: "never" }))).toBe(2);
  expect(() => parseMap(text, { diagonal: false })).toThrow(/"bothOpen"/);
});

test.each([
  [(grid) => grid.findPath(at(0, 0), [at(1, 1), at(9, 0)]), /A target .* off the map/],
  [(grid) => grid.findPath(at(0, 0), [1, 1]), /target is \[1, 1\]. Pass a cell/],
  [(grid) => grid.findPath(at(0, 0), at(1, 1), { within: -1 }), /within is -1/],
  [(grid) => grid.findPath(at(0, 0), at(1, 1), { heuristicWeight: 0.5 }), /at least 1/],
  [(grid) => grid.link(at(0, 0), at(1, 1)), /costs undefined/],
  [(grid) => grid.link(at(0, 0), at(1, 1), Infinity), /with unlink/],
  [(grid) => grid.link(at(0, 0), at(0, 0), 1), /another cell/],
  [(grid) => grid.unlink(at(0, 0), at(9, 0)), /end of the link .* off the map/],
  [(grid) => grid.costOf(grid.findPath(at(0, 0), at(1, 1))), /such as result.path/],
  [(grid) => grid.flowField([{ x: 0, y: 0, cost: -3 }]), /other targets a higher cost/],
  [(grid) => grid.flowField([], { live: 1 }), /true or false/],
])("misuse %# gets an error that says why", (call, message) => {
  expect(() => call(plain(4))).toThrow(message);
});
