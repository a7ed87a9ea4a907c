import * as core from "@statespace/core";
import { toGraphology } from "@statespace/core/graphology";
import { describe, expect, test } from "vitest";
import { chain, endless, errorOf, parse } from "./support/graphs.ts";
import { DEFINED } from "./support/own.ts";

const { aStar, bfs, createSearch, linkEdges, searchAsync, strategies } = core;
const reasons = {
  ...Object.fromEntries(
    Object.entries({ ...strategies, ...DEFINED }).map(([name, search]) => [
      name,
      (...args) => search(...args).reason,
    ]),
  ),
  explore: (...args) => core.explore(...args).reason,
  shortestPaths: (...args) => core.shortestPaths(...args).reason,
  checkSpace: (...args) => core.checkSpace(...args).reason,
  toGraphology: (...args) => toGraphology(...args).getAttribute("reason"),
  compare: (space, start, options) =>
    core.compare(space, start, { ...options, strategies: [bfs] })[0].reason,
  cheapestPaths(...args) {
    const paths = core.cheapestPaths(...args);
    expect([...paths]).toEqual([]);
    return paths.reason;
  },
};

describe.each(Object.entries(reasons))("%s", (name, reasonOf) => {
  test.each([
    [{ maxExpansions: 0 }, "maxExpansions"],
    [{ maxExpansions: 100 }, "maxExpansions"],
    [{ maxStates: 0 }, "maxStates"],
    [{ maxStates: 200 }, "maxStates"],
    [{ maxCost: 0 }, "maxCost"],
    [{ maxCost: 50 }, "maxCost"],
    [{ timeoutMs: 0 }, "timeout"],
    [{ timeoutMs: 5 }, "timeout"],
    [{ signal: AbortSignal.abort() }, "aborted"],
  ])("stops an endless search at %o", (limits, reason) => {
    expect(reasonOf(endless, 0, limits)).toBe(reason);
  });

  test("reports progress, and sees an abort made there", () => {
    const controller = new AbortController();
    const seen = [];
    const onProgress = ({ expanded }) => seen.push(expanded) === 3 && controller.abort();
    expect(reasonOf(endless, 0, { signal: controller.signal, onProgress })).toBe("aborted");
    expect(seen[0] < seen[1] && seen[1] < seen[2] && seen.length === 3).toBe(true);
  });

  test("does not blame maxCost when it hid nothing", () => {
    // A defined strategy has every child above maxCost hidden from it, even one that leads back.
    expect(
      reasonOf(parse(name in DEFINED ? "S>A 1" : "S-A 1"), "S", { maxCost: 1 }),
    ).toBeUndefined();
  });
});

test("a stop at maxStates survives an edges method that swallows exceptions", () => {
  const edges = (n, visit) => void errorOf(() => [visit(n + 1, 1), visit(n + 2, 1), null.x]);
  expect(bfs(linkEdges({ ...endless, edges }), 0, { maxStates: 5 }).reason).toBe("maxStates");
});

describe("closest", () => {
  const space = parse("S>A 5, S>B 1, S>C 1, C>D 1", { h: { S: 3, A: 2, B: 3, C: 2.5, D: 2 } });
  const nearest = { path: ["S", "C", "D"], cost: 2, heuristic: 2 };

  test.each(["aStar", "greedy", "idaStar"])(
    "%s gives the least heuristic, then the least cost",
    (name) => {
      expect(strategies[name](space, "S")).toMatchObject({
        status: "unreachable",
        closest: nearest,
      });
    },
  );

  test.each(["aStar", "greedy", "idaStar", "bidirectionalAStar"])(
    "%s gives it when stopped",
    (name) => {
      const { closest } = strategies[name](chain(100), 0, { maxExpansions: 10 });
      const moves = name === "bidirectionalAStar" ? 5 : 10;
      expect(closest).toEqual({
        path: [...Array(moves + 1).keys()],
        cost: moves,
        heuristic: 100 - moves,
      });
    },
  );

  test("is absent where no heuristic was used", () => {
    expect(core.dijkstra(space, "S")).not.toHaveProperty("closest");
    expect(aStar(parse("S>A"), "S")).not.toHaveProperty("closest");
  });
});

describe("searchAsync", () => {
  test.each(Object.entries({ ...strategies, ...DEFINED }))(
    "lets a timer abort %s",
    async (_name, search) => {
      const result = await searchAsync(search, endless, 0, { signal: AbortSignal.timeout(15) });
      expect(result).toMatchObject({ status: "stopped", reason: "aborted" });
    },
  );

  test("rejects, and does not throw, on misuse", async () => {
    await expect(searchAsync(() => 0, endless, 0)).rejects.toMatchObject({
      code: "invalid-argument",
    });
  });
});

describe("createSearch", () => {
  const space = parse("S-A, S-B, A-C, C-D, D-G");

  test("shows each expansion, its side and the frontier", () => {
    const log = [];
    const search = createSearch(core.bidirectionalBfs, space, "S", {
      onExpand: (...args) => log.push(args.join()),
    });
    expect(search.frontier().sort()).toEqual(["G", "S"]);
    expect(search.advance()).toBeUndefined();
    expect(search.frontier().sort()).toEqual(["A", "B", "G"]);
    expect(search.advance()).toBeUndefined();
    expect(log).toEqual(["S,forward", "G,backward"]);
    expect(search.result).toBeUndefined();
    expect(search.advance(Infinity).path).toEqual([..."SACDG"]);
    expect(search.advance()).toBe(search.result);
  });

  test.each(Object.entries({ ...strategies, ...DEFINED }).filter(([name]) => name !== "idaStar"))(
    "%s expands only states of its frontier, and one a step",
    (_name, strategy) => {
      let frontier;
      const search = createSearch(strategy, space, "S", {
        onExpand: (state) => expect(frontier).toContain(state),
      });
      for (let step = 0; search.result === undefined; step++) {
        expect(search.stats.expanded).toBe(step);
        frontier = search.frontier();
        expect(search.stats.peakFrontier).toBeGreaterThanOrEqual(frontier.length);
        search.advance();
      }
    },
  );

  test("does not go on after a method has thrown", () => {
    const error = new RangeError("mine");
    let calls = 0;
    const neighbors = () => {
      if (calls++ === 0) throw error;
      return [];
    };
    const search = createSearch(bfs, { ...endless, neighbors }, 0);
    expect(errorOf(() => search.advance())).toBe(error);
    expect(errorOf(() => search.advance())).toBe(error);
  });

  test("refuses a bad step, and a step from inside a step", () => {
    const search = createSearch(bfs, endless, 0, { onExpand: () => search.advance() });
    expect(errorOf(() => search.advance(-1)).code).toBe("invalid-argument");
    expect(errorOf(() => search.advance()).message).toMatch(/inside/);
  });
});
