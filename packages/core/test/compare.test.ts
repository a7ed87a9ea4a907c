import { aStar, bfs, compare, dijkstra, strategies } from "@statespace/core";
import { formatHtml, formatMarkdown, formatTable } from "@statespace/core/report";
import { describe, expect, test } from "vitest";
import { endless, errorOf, parse } from "./support/graphs.ts";

const ROUTES = "S>G 10, S>A 1, A>G 1";
const byName = (rows) => Object.fromEntries(rows.map((row) => [row.strategy, row]));

describe("compare", () => {
  test("gives a row of plain data for each strategy, and marks dearer paths", () => {
    const rows = compare(parse(ROUTES), "S");
    expect(rows.map((row) => row.strategy)).toEqual(Object.keys(strategies).slice(0, 8));
    expect(JSON.parse(JSON.stringify(rows))).toStrictEqual(rows);
    const { expanded, generated, stored } = dijkstra(parse(ROUTES), "S").stats;
    expect(byName(rows).dijkstra).toEqual({
      strategy: "dijkstra",
      status: "found",
      problems: 1,
      found: 1,
      cost: 2,
      moves: 2,
      optimal: true,
      expanded,
      generated,
      stored,
      medianMs: expect.any(Number),
    });
    expect(byName(rows).bfs).toMatchObject({ cost: 10, moves: 1, optimal: false });
    expect(rows.filter((row) => row.warning)).toEqual([]);
  });

  test("does not call a path optimal without proof", () => {
    expect(compare(parse(ROUTES), "S", { strategies: ["dfs"] })[0]).not.toHaveProperty("optimal");
  });

  test("says why a strategy cannot run", () => {
    const rows = byName(compare({ ...parse(ROUTES), goals: undefined }, "S"));
    expect(rows.bidirectionalBfs).toMatchObject({ status: "skipped", reason: "needs `goals`" });
  });

  test("warns when a promise of the optimum is broken", () => {
    const rows = byName(compare(parse(ROUTES, { h: { A: 50 } }), "S"));
    expect(rows.aStar.warning).toMatch(/aStar .* 10, but dijkstra found a cost of 2.*checkSpace/);
    const { bidirectionalAStar } = byName(compare(parse(ROUTES, { h: { S: 2 } }), "S"));
    expect(bidirectionalAStar).toMatchObject({
      status: "failed",
      reason: expect.stringMatching(/inconsistent/),
    });
    const [blind] = compare(parse("S>A, A>G", { h: { A: Infinity } }), "S", {
      strategies: [aStar, bfs],
    });
    expect(blind.warning).toMatch(/no path, but bfs/);
  });

  test("totals a set of problems", () => {
    const problems = [ROUTES, "S>G 3", "S>A"].map((text) => ({ space: parse(text), start: "S" }));
    expect(compare(problems, { strategies: [dijkstra, bfs] })).toMatchObject([
      { status: "found", problems: 3, found: 2, cost: 5, moves: 3, optimal: true },
      { cost: 13, optimal: false },
    ]);
  });

  test("stops a runaway by default, even a user's that ignores its options", () => {
    const stubborn = (space, start) => {
      for (let state = start; ;) [state] = space.neighbors(state);
    };
    expect(compare(Object.freeze({ ...endless }), 0, { strategies: [stubborn] })).toMatchObject([
      { strategy: "stubborn", status: "stopped", reason: "timeout" },
    ]);
  });

  test("hands a user's searcher the limits", () => {
    const wrapper = (space, start, options) => bfs(space, start, options);
    expect(compare(Object.freeze({ ...endless }), 0, { strategies: [wrapper] })).toMatchObject([
      { strategy: "wrapper", status: "stopped", reason: "timeout" },
    ]);
  });

  test.each([
    [
      { path: ["S", "A", "G"], cost: 2 },
      { status: "found", optimal: true },
    ],
    [
      { path: ["S", "G"], cost: 1 },
      { status: "failed", reason: expect.stringMatching(/costs 10/) },
    ],
    [
      { path: ["A", "G"], cost: 1 },
      { status: "failed", reason: expect.stringMatching(/begin/) },
    ],
    [
      { path: ["S", "A"], cost: 1 },
      { status: "failed", reason: expect.stringMatching(/end/) },
    ],
    [
      { path: ["S", "S", "G"], cost: 1 },
      { status: "failed", reason: expect.stringMatching(/not a move/) },
    ],
    [{ status: "done" }, { status: "failed", reason: expect.stringMatching(/not a SearchResult/) }],
  ])("checks a user's answer %j", (answer, row) => {
    const mine = { name: "mine", search: () => ({ status: "found", ...answer }) };
    expect(compare(parse(ROUTES), "S", { strategies: [mine, dijkstra] })[0]).toMatchObject(row);
  });

  test("lets a user's searcher wrap a strategy and spread the space", () => {
    const blind = (space, start, options) =>
      aStar({ ...space, heuristic: undefined }, start, options);
    expect(compare(parse(ROUTES, { h: { A: 50 } }), "S", { strategies: [blind] })[0].cost).toBe(2);
  });

  test("refuses an unknown strategy and an empty set", () => {
    expect(() => compare(endless, 0, { strategies: ["astar"] })).toThrow(/"astar".*aStar/);
    expect(errorOf(() => compare([])).code).toBe("invalid-argument");
    expect(() => compare([{ name: {}, space: endless, start: 0 }])).toThrow(/name.*a string/);
  });
});

describe("report", () => {
  const base = {
    problems: 1,
    found: 1,
    status: "found",
    expanded: 1200,
    generated: 5,
    stored: 3,
    medianMs: 0.5,
  };
  const rows = [
    { ...base, strategy: "探索", cost: 2, moves: 2, optimal: true },
    { ...base, strategy: "dfs", cost: 2.5, moves: 1, optimal: false },
    { strategy: "both", status: "skipped", reason: "needs `goals`", problems: 1, found: 0 },
  ];
  const hostile = [{ ...base, strategy: "<script>|*x*\n\x1b[2J", warning: "[a](b) <img> &amp;" }];

  test("the table is aligned", () => {
    expect(formatTable(rows).split("\n")).toEqual([
      "strategy  outcome  cost  moves  expanded  generated  stored      time  note",
      "--------  -------  ----  -----  --------  ---------  ------  --------  -------------",
      "探索      found       2      2     1,200          5       3  0.500 ms",
      "dfs       found     2.5      1     1,200          5       3  0.500 ms  not optimal",
      "both      skipped                                                      needs `goals`",
    ]);
  });

  test("a user's text stays text, and a warning shows in every format", () => {
    expect(formatTable(hostile)).toContain("<script>|*x* [2J");
    expect(formatTable(hostile)).toContain("WARNING: [a](b)");
    expect(formatMarkdown(hostile)).toContain("| &lt;script&gt;\\|\\*x\\* \\[2J |");
    expect(formatMarkdown(hostile)).toContain("**Warning:** \\[a\\](b) &lt;img&gt; &amp;amp;");
    expect(formatHtml(hostile, { title: "</title><script>" })).not.toMatch(/<script|<img|&amp;/);
    expect(formatHtml(hostile)).toContain('role="alert"');
  });

  test("the page has a bar for each figure, and loads nothing", () => {
    expect(formatHtml(rows).match(/<rect/g)).toHaveLength(8);
    expect(formatHtml(rows)).not.toMatch(/https?:|src=|href=|NaN/);
  });

  test.each([formatTable, formatMarkdown, formatHtml])("%o refuses anything but rows", (format) => {
    expect(errorOf(() => format({ rows })).code).toBe("invalid-argument");
  });
});
