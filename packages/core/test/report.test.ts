import { bfs, compare } from "@statespace/core";
import {
  formatCharts,
  formatCsv,
  formatHtml,
  formatMarkdown,
  formatTable,
} from "@statespace/core/report";
import { describe, expect, test } from "vitest";
import { errorOf } from "./support/graphs.ts";

const named = (strategy) => ({ strategy, status: "found", problems: 1, found: 1, cost: 1234.5 });

const problems = [3, 50, 5].map((to) => ({
  space: { neighbors: (n) => [n + 1], key: (n) => n, goal: (n) => n === to },
  start: 0,
}));
const strategies = [bfs, { name: "<hasty>", search: bfs, options: { maxExpansions: 10 } }];
const totals = compare(problems, { strategies });
const each = compare(problems, { strategies, perProblem: true });

describe("rows that solved different problems", () => {
  test.each([totals, each].map((rows) => [rows]))("show no partial totals", (rows) => {
    expect(formatTable(rows)).toMatch(/^bfs +found 3\/3 +58 /m);
    expect(formatTable(rows)).toMatch(/^<hasty> +stopped, found \d\/3 +maxExpansions; settled/m);
  });

  test("are totalled over the problems in common", () => {
    const [, caption, table] = formatTable(each).split("\n\n");
    expect(caption).toBe("On the 2 problems that each of these solved:");
    expect(table).toMatch(/bfs +found 2\/2 +8 .*\n<hasty> +found 2\/2 +8 /);
    expect(formatMarkdown(each)).toContain("solved:\n\n| strategy");
    expect(formatTable(totals)).not.toContain("\n\n");
  });

  test("leave a row that failed out of the common problems", () => {
    const runs = each[0].runs.map((run, i) => (i === 0 ? run : { status: "failed", reason: "no" }));
    const broken = { strategy: "broken", status: "failed", problems: 3, found: 1, runs };
    const [, caption, table] = formatTable([...each, broken]).split("\n\n");
    expect(caption).toBe("On the 2 problems that each of these solved:");
    expect(table).not.toContain("broken");
  });

  test("are drawn by work and by depth", () => {
    const page = formatHtml(each);
    expect(page).toMatch(/Problems solved against work[^]*Expansions against solution depth/);
    // One mark for each depth that a row solved.
    expect(page.match(/<circle/g)).toHaveLength(5);
    expect(page).not.toMatch(/<hasty|NaN|Infinity|undefined/);
    expect(formatHtml(totals)).toContain("perProblem");
  });
});

describe("CSV", () => {
  test("has a line of plain numbers for each row", () => {
    expect(formatCsv([named("a")]).split("\n")).toEqual([
      "strategy,status,problems,found,cost,moves,optimal,expanded,generated,stored,medianMs,reason,warning,note",
      "a,found,1,1,1234.5,,,,,,,,,",
    ]);
    expect(formatCsv(totals)).toContain("\n<hasty>,stopped,3,1,,,,,,,,maxExpansions,");
  });

  test("has a line for each run", () => {
    const lines = formatCsv(each).split("\n");
    expect(lines.map((line) => line.split(",", 4).join())).toEqual([
      "strategy,problem,status,cost",
      ...["bfs,1,found,3", "bfs,2,found,50", "bfs,3,found,5"],
      ...["<hasty>,1,found,3", "<hasty>,2,stopped,", "<hasty>,3,found,5"],
    ]);
  });

  test.each([
    ["=1+1", "'=1+1"],
    ["+x", "'+x"],
    ["-x", "'-x"],
    [" @x", "' @x"],
    ["\t=x", `"'\t=x"`],
    ['a,"b"\nc', '"a,""b""\nc"'],
    ["a-b", "a-b"],
  ])("keeps the name %j as text", (name, cell) => {
    expect(formatCsv([named(name)])).toContain(`note\n${cell},found,`);
  });

  test("refuses anything but rows", () => {
    expect(errorOf(() => formatCsv("rows")).code).toBe("invalid-argument");
  });
});

test.each([
  ["astar@2.0.x", "`astar@2.0.x`"],
  ["my_www.a.org", "my\\_`www.a.org`"],
  ["by @me_too, see #12", "by `@me_too`, see `#12`"],
  ["www.a.org|https://b.org", "`www.a.org`\\|`https://b.org`"],
])("Markdown makes no link of %s", (name, cell) => {
  expect(formatMarkdown([named(name)])).toContain(`\n| ${cell} | found |`);
});

test.each([
  ["ＡＳＴＡＲ", 10],
  ["ビーム、幅", 10],
  ["ﾋﾞｰﾑ", 4],
  ["탐색", 4],
  ["e\u0301", 1],
  ["👩‍🔬", 2],
])("the table gives %s a width of %d", (name, width) => {
  const [, , line] = formatTable([named(name), named("x".repeat(12))]).split("\n");
  expect(line.startsWith(`${name}${" ".repeat(14 - width)}found`)).toBe(true);
});

describe("problems with names", () => {
  const names = ["<b>three", "=fifty", "five"];
  const liar = { name: "liar", search: () => ({ status: "found", path: [0], cost: 0 }) };
  const rows = compare(
    problems.map((problem, i) => ({ ...problem, name: names[i] })),
    { strategies: [...strategies, liar], perProblem: true, repeat: 1 },
  );

  test("are named where a row was stopped or failed", () => {
    expect(formatTable(rows)).toContain("\n\n<hasty> stopped on =fifty (maxExpansions).\n");
    expect(formatTable(rows)).toContain("liar failed on <b>three and 2 more: ");
    expect(formatMarkdown(rows)).toContain("&lt;hasty&gt; stopped on =fifty");
  });

  test("get a column in CSV and a table in HTML, as text", () => {
    const lastCells = formatCsv(rows)
      .split("\n", 4)
      .map((line) => line.split(",").at(-1));
    expect(lastCells).toEqual(["name", "<b>three", "'=fifty", "five"]);
    expect(formatHtml(rows)).toContain(
      "<tr><td>&#60;b&#62;three</td><td>3 (3)</td><td>3 (3)</td><td>failed</td>",
    );
    expect(formatCsv(each) + formatHtml(each)).not.toMatch(/,name$|<details/m);
  });
});

describe("formatCharts", () => {
  const namesOf = (rows) => formatCharts(rows).map(({ name }) => name);

  test("gives the charts that have something to show", () => {
    const bars = ["time", "expanded", "stored", "cost"];
    expect(namesOf(totals)).toEqual(bars);
    expect(namesOf(each)).toEqual([...bars, "solved-by-work", "expansions-by-depth"]);
    expect([namesOf([named("a")]), namesOf([])]).toEqual([["cost"], []]);
    expect(errorOf(() => formatCharts({})).code).toBe("invalid-argument");
  });

  test.each([
    [[0.02, 0.06], "0.02", "0.06"],
    [[10, 100_000], "10", "100K"],
  ])("ends the bars of %j at their ticks", (costs, ...labels) => {
    const [{ svg }] = formatCharts(costs.map((cost) => ({ ...named("a"), cost })));
    const ends = [...svg.matchAll(/<rect x="(\d+)" y="\d+" width="([\d.]+)"/g)].map(
      ([, x, width]) => +x + +width,
    );
    const ticks = labels.map(
      (label) => +new RegExp(`x="([\\d.]+)"[^>]*"middle">${label}<`).exec(svg)[1],
    );
    expect(ends).toEqual(ticks.map((at) => expect.closeTo(at, 1)));
  });
});
