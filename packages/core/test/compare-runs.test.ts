import {
  aStar,
  bfs,
  compare,
  comparisonRows,
  createSearch,
  planComparison,
  searchAsync,
} from "@statespace/core";
import { describe, expect, test } from "vitest";
import { errorOf } from "./support/graphs.ts";

const line = (to) => ({
  neighbors: (n) => (n < 20 ? [n + 1, n + 3] : []),
  key: (n) => n,
  goal: (n) => n === to,
});
const problems = [
  { name: "near", space: line(3), start: 0 },
  { name: "far", space: line(18), start: 0 },
  { space: line(-1), start: 0 },
];
const strategies = [
  "bfs",
  "bidirectionalBfs",
  {
    name: "misled",
    search: aStar,
    space: (space) => ({ ...space, heuristic: (n) => (n % 3 === 0 && !space.goal(n) ? 99 : 0) }),
  },
  { name: "capped", search: bfs, options: { maxExpansions: 3 } },
];
const options = { strategies, timeoutMs: 60_000, repeat: 1 };
const untimed = (rows) =>
  JSON.parse(JSON.stringify(rows, (name, value) => (name === "medianMs" ? undefined : value)));
const expected = untimed(compare(problems, { ...options, perProblem: true }));

/** A searcher that counts its calls, each of which outlasts a warm-up. */
function slow() {
  const search = (...args) => {
    search.calls++;
    for (const end = performance.now() + 41; performance.now() < end;);
    return bfs(...args);
  };
  return Object.assign(search, { calls: 0 });
}

test("runs and warnings carry the names of their problems", () => {
  expect(expected[0].runs.map(({ name }) => name)).toEqual(["near", "far", undefined]);
  expect(expected[2].warning).toMatch(/^Strategies disagree on far: misled promises/);
});

test("onResult gets each answer before the next search, and those make the rows", () => {
  const [events, results] = [[], []];
  compare(problems, {
    ...options,
    perProblem: true,
    onRun: ({ phase }) => phase === "searching" && events.push("run"),
    onResult: (result) => (events.push("result"), results.push(result)),
  });
  expect(events).toEqual(Array(12).fill(["run", "result"]).flat());
  expect(results[1]).toMatchObject({ strategy: "bfs", row: 0, problem: 1, name: "far", cost: 6 });
  expect(untimed(comparisonRows(results))).toEqual(expected);
});

test("repeat is how often a search is timed, after the one for its answer", () => {
  const search = slow();
  compare(line(3), 0, { strategies: [search], repeat: 2 });
  expect(search.calls).toBe(3);
  for (const repeat of [0, 1.5, "2"]) {
    expect(errorOf(() => compare(line(3), 0, { repeat })).code).toBe("invalid-option");
  }
});

describe("a plan", () => {
  const plan = planComparison(problems, options);
  const results = problems.flatMap((_, problem) =>
    strategies.map((_, row) => plan.run(row, problem)),
  );

  test("gives the rows of compare, in any order and by way of JSON", () => {
    expect(plan.strategies).toEqual(["bfs", "bidirectionalBfs", "misled", "capped"]);
    const stored = JSON.parse(JSON.stringify(results.toReversed()));
    const before = structuredClone(stored);
    expect(untimed(comparisonRows(stored))).toEqual(expected);
    expect(stored).toEqual(before);
  });

  test("that is not finished has no totals", () => {
    const [row] = comparisonRows(results.slice(1));
    expect(row.runs[0]).toEqual({ name: "near", status: "stopped", reason: "not run" });
    expect([row.status, row.cost, row.expanded]).toEqual(["stopped", undefined, undefined]);
  });

  test("announces each search with its time limit", () => {
    const [search, limits] = [slow(), []];
    planComparison(problems, { strategies: [search], repeat: 2 }).run(0, 0, (ms) =>
      limits.push(ms),
    );
    expect([search.calls, limits]).toEqual([3, [1000, 1000, 1000]]);
  });

  test("makes a long search only once, when its strategy is warm", () => {
    const wait = slow();
    const space = { ...line(1), neighbors: (n) => (wait(line(0), 0), [n + 1]) };
    const long = planComparison([{ space, start: 0 }], { strategies: ["bfs"], timeoutMs: 60_000 });
    const searches = [0, 0];
    for (const turn of [0, 1]) long.run(0, 0, () => searches[turn]++);
    expect(searches).toEqual([2, 1]);
  });

  test.each([
    [() => plan.run(4, 0), /no row 4\. Pass a number from 0 to 3/],
    [() => plan.run(0), /no problem undefined/],
    [() => planComparison(line(3)), /an array of at least one/],
    [() => comparisonRows(), /Pass an array of the results/],
    [() => comparisonRows(expected), /Pass an array of the results/],
    [() => comparisonRows([results[0], results[0]]), /two results of bfs/],
  ])("names a misuse: %#", (call, message) => {
    expect(errorOf(call).message).toMatch(message);
  });
});

describe("a comparison that is stepped or awaited", () => {
  test("makes one search a step, and gives the plain call's rows", () => {
    let results = 0;
    const search = createSearch(compare, problems, {
      ...options,
      perProblem: true,
      onResult: () => results++,
    });
    expect([results, search.advance(), results]).toEqual([0, undefined, 1]);
    expect(search.stats.expanded).toBe(expected[0].runs[0].expanded);
    expect([search.advance(4), results, search.frontier()]).toEqual([undefined, 5, []]);
    expect(untimed(search.advance(Infinity))).toEqual(expected);
  });

  test("lets timers run, and can be aborted from one", async () => {
    const controller = new AbortController();
    setTimeout(() => controller.abort());
    const rows = await searchAsync(compare, line(3), 0, {
      strategies: [slow(), slow(), slow(), "bfs"],
      signal: controller.signal,
    });
    expect([rows[0].status, rows[3].reason]).toEqual(["found", "aborted"]);
  });

  test("throws what the plain call would, and again on every later step", async () => {
    expect(errorOf(() => createSearch(compare, [])).code).toBe("invalid-argument");
    await expect(searchAsync(compare, problems, { repeats: 1 })).rejects.toThrow(/repeat/);
    const search = createSearch(compare, { ...line(3), neighbors: () => JSON.parse("{") }, 0);
    expect(() => search.advance()).toThrow(SyntaxError);
    expect(() => search.advance()).toThrow(SyntaxError);
  });
});
