import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { overflowOf, PHONE, useBrowser } from "./support/browser.ts";
import { button, codeLink, editor, run, text, texts, typeCode } from "./support/playground.ts";

const openPage = useBrowser();
const PUZZLE = readFileSync(
  new URL("../playground/src/code/starters/puzzle.js", import.meta.url),
  "utf8",
);
const LINE = `export const start = 0;
export const space = { neighbors: (n) => (n < 9 ? [n + 1] : []), goal: (n) => n === 3, key: (n) => n };
export const strategies = ["bfs"];`;

const moves = (body, goal = -1) => `import { defineSpace } from "@statespace/core";
export const start = 0, strategies = ["bfs"], space = defineSpace({
  *moves(n) {
    ${body}
  },
  goal: (n) => n === ${goal},
});`;

async function open(code, options) {
  const page = await openPage(codeLink(code), options);
  await editor(page).waitFor();
  return page;
}

/** The comparison's body, a line of text for each row. */
const tableOf = (page) =>
  page
    .locator("#comparison tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")).join("\n"),
    );

test.each([
  ["Jugs", 6, "fill large", /^bidirectionalBfs +skipped/m],
  ["River crossing", 7, "take the goat", /^bidirectionalBfs +found +7 /m],
  ["Sliding puzzle", 14, /left|right|up|down/, /^misplaced tiles +found +14 /m],
  ["A strategy of your own", 6, "move 1", /^hillClimbing +found/m],
])("the starter %s is checked, solved and compared", async (name, moves, first, row) => {
  const page = await open();
  await button(page, name).click();
  expect(await run(page)).toBe("");
  expect(await text(page, "#path p")).toContain(`${moves} moves`);
  expect(await page.locator(".move").nth(1).textContent()).toMatch(first);
  expect(await text(page, "#check")).toMatch(/No fault in [^.]* states\.\s*$/);
  expect(await tableOf(page)).toMatch(row);
  expect(await texts(page, ".remarks li")).toEqual([]);
  expect(await text(page, "#status")).toBe("Done.");
});

test("what checkSpace finds is shown", async () => {
  const page = await open(LINE.replace("key:", "heuristic: () => 50, heuristics: () => 0, key:"));
  await run(page);
  expect(await text(page, "#check")).toMatch(/has a fault[^]*50/);
});

const withRow = (members) =>
  `import { aStar } from "@statespace/core";
  ${LINE.replace('"bfs"', `"bfs", { name: "mine", search: aStar, space: (s) => ({ ...s, ${members} }) }`)}`;

test("a row's own space is checked, and its fault is shown with the row's name", async () => {
  const page = await open(withRow("heuristic: (n) => 10 * Math.abs(3 - n)"));
  expect(await run(page)).toBe("");
  expect(await text(page, "#check p")).toContain("A fault was found in 1 row");
  expect((await texts(page, "#check li"))[0]).toMatch(/^In the row "mine": heuristic/);
  expect(await tableOf(page)).toMatch(/^mine found .*see the warning$/m);
  expect(await tableOf(page)).not.toMatch(/^bfs .*warning/m);
});

test("a goal that a large space never reaches gets a reason beside the verdict", async () => {
  const page = await open();
  await typeCode(page, PUZZLE.replace("goals: [SOLVED]", 'goals: ["123456780"]'));
  expect(await run(page)).toBe("");
  expect(await texts(page, "#path li")).toEqual([expect.stringMatching(/^Hint: No goal/)]);
  expect(await texts(page, "#check li")).toEqual([]);
});

test("a goal that lies beyond the check, and is found, gets no hint", async () => {
  const page = await open(moves("if (n < 30_000) yield { to: n + 1 };", 30_000));
  expect(await run(page)).toBe("");
  expect(await text(page, "#status")).toBe("Done.");
});

test("a space of one state has no path", async () => {
  const page = await open(LINE.replace("n < 9", "false"));
  await run(page);
  expect(await text(page, "#path p")).toBe("No path exists.");
  expect(await text(page, "#check p")).toBe("No fault in the only state.");
});

test("imports and exports of every form are read", async () => {
  const page = await open(`import * as core from "@statespace/core";
    import {
      primeSpace as ladder,
    } from "@statespace/prime-path"
    const from: number = 1033
    export const { space } = { space: ladder(8179) }, strategies = [core.bfs];
    export { from as start };
    export function show(prime) { for (const each of [prime]) return "#" + each }`);
  expect(await run(page)).toBe("");
  expect(await text(page, "#path")).toMatch(/6 moves[^]*#1033[^]*#8179/);
});

test("an endless space is searched only so far", async () => {
  const page = await open(LINE.replace("n < 9", "true").replace("n === 3", "n < 0"));
  expect(await run(page)).toBe("");
  expect(await text(page, "#path p")).toMatch(/^aStar: (Stopped|Ran out).*no path either/);
});

const FAULTS = {
  "an error": [
    ["a syntax error", "\nconst a = ;", /^Line 2: SyntaxError: Unexpected token$/],
    ["a name declared twice", "let a;\n\nlet a;", /^Line 3: SyntaxError: .*already been declared/],
    ["an exception", "const a: number = 1;\nnothing(a);", /^Line 2: ReferenceError: nothing/],
    ["one in a method", LINE.replace("n === 3", "\n n.a.b"), /^Line 3: TypeError/],
    ["a thrown string", 'throw "oh";', /^The code threw oh$/],
    ["a late exception", "setTimeout(() => a());\nawait new Promise(() => {});", /^Line 1: Ref/],
    ["endless recursion", "\nconst f = () => f();\nf();", /^Line 2: RangeError/],
  ],
  "an endless loop": [
    ["an endless loop", "\nwhile (true)\n for (let i = 0; i < 99; i++);", /^Line 2: This loop/],
    ["a loop that catches", "try {\n a: do continue a; while (1) } catch {}", /^Line 2: This loop/],
    ["endless moves", moves("for (let i = 0; ; i++) yield { to: i };"), /^Line 4: This loop/],
    ["endless moves to one state", moves("while (n === 0) yield { to: 0 };"), /^Line 4: This loop/],
    [
      "slow endless moves",
      moves("for (;;) yield { to: Array(9999).fill(1).length };"),
      /^Line 4: This loop/,
    ],
    [
      "endless moves far from the start",
      moves("do yield { to: n + 1 }; while (n === 20_000);", 1e9),
      /^Line 4: This loop/,
    ],
    [
      "endless moves around a short loop",
      moves("for (;;) {\n for (let i = 0; i < 99; i++) yield { to: 0 }; }"),
      /^Line 4: This loop/,
    ],
  ],
  "a slip in a row, or an async space,": [
    ["a hole", LINE.replace('"bfs"', '"bfs", , "dfs"'), /^SearchError: strategies\[1\] is empty/],
    ["an exception", withRow("heuristic: (n) => n.a.b"), /^Line 4: In the row "mine": TypeError/],
    ["a bad estimate", withRow("heuristic: 3"), /^In the row "mine": SearchError: .*heuristic/],
    [
      "an async space",
      LINE.replace("neighbors:", "neighbors: async"),
      /^This space gives its moves by promise/,
    ],
  ],
  "a slip": [
    [
      "a goal that is a state",
      moves("yield { to: 1 };").replace(/goal: .*/, "goal: [0, 4],"),
      /has \[0, 4\] as goal/,
    ],
    [
      "a show that is text",
      `${LINE}export const show = "x";`,
      /^The export show is "x". It must be a function/,
    ],
    [
      "a show that returns nothing",
      `${LINE}export const show = () => {};`,
      /^show\(0\) returned nothing/,
    ],
    [
      "strategies that are no array",
      LINE.replace('["bfs"]', '"bfs"'),
      /^The export strategies is "bfs". It must be an array/,
    ],
    [
      "a misspelt start",
      LINE.replace("start", "strat"),
      /The export strat is not read. Did you mean start/,
    ],
    [
      "problems that are states",
      `${LINE}export const problems = [1];`,
      /^The export problems\[0\] is 1. It must be an object with a start/,
    ],
    [
      "problems with no space",
      "export const problems = [{ start: 0 }];",
      /^problems\[0\] has no space/,
    ],
    [
      "properties that are a list",
      `${LINE}export const properties = [];`,
      /^The export properties is \[\]/,
    ],
    ["a misspelt property", `${LINE}export const properties = { allways: {} };`, /allways/],
    ["a misspelt cost", moves("yield { to: n + 1, cots: 50 };", 3), /cots.* Name it cost/],
    ["a bad space", "export const start = 0, space = {};", /^SearchError: .*no neighbors/],
    ["no exports", "const space = {};", /export const space = … and export const start/],
    ["a default export", "\nexport default 1;", /^Line 2: .*by name/],
    ["a strange import", 'import fs from "fs";\nfs();', /^Line 1: .*"fs".*@statespace\/core/],
    [
      "a misspelt import",
      'import { astar } from "@statespace/core";\nastar();',
      /^Line 1: .*astar/,
    ],
  ],
};

test.each(Object.entries(FAULTS))(
  "%s is explained in place, and the page lives",
  async (_, faults) => {
    const page = await open();
    for (const [name, code, message] of faults) {
      await page.goto(new URL(`../${codeLink(code)}`, page.url()).href);
      await page.getByText("came with the link").waitFor();
      expect.soft(await run(page), name).toMatch(message);
    }
    await typeCode(page, LINE);
    expect(await run(page)).toBe("");
    expect(await text(page, "#path p")).toContain("3 moves");
  },
);

test("a wait that never ends is given up", async () => {
  const page = await open('console.log("begun");\nawait new Promise(() => {});');
  await page.clock.install();
  await button(page, "Run").click();
  await page.locator("#printed").getByText("begun").waitFor();
  await page.clock.fastForward(10_000);
  expect(await text(page, "#fault")).toMatch(/no sign of life/);
});

test("a slow loop that does end is not blamed", async () => {
  const wait =
    "for (const end = n === 0 && !self.waited ? Date.now() + 1100 : 0; Date.now() < end; );";
  const page = await open(moves(`${wait} self.waited = true; yield { to: n + 1 };`, 3));
  expect(await run(page)).toBe("");
  expect(await text(page, "#path p")).toContain("3 moves");
});

test.each([
  [
    "strategys",
    LINE.replace("strategies", "strategys"),
    /export strategys .* Did you mean strategies/,
  ],
  ["Show", `${LINE}export const Show = String, size = 3;`, /export Show .* Did you mean show/],
  ["of a goal out of reach", LINE.replace("n === 3", "n === 30"), /No goal among 10 states/],
  [
    "a problem's spcae",
    `${LINE.replace("start", "first")}export const problems = [{ start: 0, spcae: 1 }];`,
    /spcae .* Did you mean space/,
  ],
])("the slip %s gets a hint, which the status counts", async (_, code, hint) => {
  const page = await open(code);
  expect(await run(page)).toBe("");
  expect(await texts(page, ".remarks li")).toEqual([expect.stringMatching(hint)]);
  expect(await text(page, "#status")).toBe("Done, with 1 thing to look at.");
});

test("a small cost is not rounded away", async () => {
  const page = await open(moves("if (n < 3) yield { to: n + 1, cost: 0.0001 };", 3));
  await run(page);
  expect(await text(page, "#path p")).toBe("3 moves, at a cost of 0.0003, by aStar.");
  expect(await tableOf(page)).toMatch(/^bfs found 0.0003 3 /);
});

test("results are out of date for as long as the code differs from what ran", async () => {
  const page = await open(LINE);
  const opacity = () => page.locator("#path").evaluate((panel) => getComputedStyle(panel).opacity);
  await run(page);
  await editor(page).press("x");
  expect(await text(page, "#status")).toContain("out of date");
  expect(await opacity()).not.toBe("1");
  await button(page, "Undo").click();
  expect([await text(page, "#status"), await opacity()]).toEqual(["Done.", "1"]);
});

test.each([
  ["an array", "LIST"],
  ["a function of no words", "async (words) => LIST.slice(words.length)"],
])("problems may be %s: all are compared, and the chosen one is solved", async (_, form) => {
  const list =
    '[{ start: 0 }, { name: "far", start: 1, space: { ...space, goal: (n) => n === 9 } }]';
  const page = await open(
    `${LINE.replace(/.*/, "")} export const problems = ${form.replace("LIST", list)};`,
  );
  expect(await run(page)).toBe("");
  expect(await tableOf(page)).toMatch(/^bfs found 2\/2 11 /);
  expect(await text(page, "#path p")).toMatch(/^3 moves/);
  await page.locator("#problem-choice select").selectOption({ label: "far" });
  await page.locator("#stop:disabled").waitFor();
  expect(await text(page, "#path p")).toMatch(/^8 moves/);
});

test("the comparison is a table, with a header for each row and column", async () => {
  const page = await open(LINE.replace('"bfs"', '"bfs", { name: "liar", search: () => 0 }'));
  await run(page);
  const table = page.getByRole("table", { name: "compare" });
  expect(await table.getByRole("rowheader").allTextContents()).toEqual(["bfs", "liar"]);
  expect(await table.getByRole("columnheader").allTextContents()).toContain("expanded");
  expect(await text(page, "#comparison .remarks")).toMatch(/^Warning: liar failed/);
});

test("a run can be stopped", async () => {
  const page = await open('console.log("begun");\nfor (;;);');
  await button(page, "Run").click();
  await page.locator("#printed").getByText("begun").waitFor();
  await button(page, "Stop").click();
  expect(await text(page, "#status")).toBe("Stopped.");
  expect(await page.locator("iframe").count()).toBe(0);
});

test("code from a link waits to be asked, and what it prints stays text", async () => {
  const markup = "<img src=x.png><b>bold</b>";
  const page = await open(`console.log("${markup}", new Set([1n]));
    export const show = () => "${markup}";
    ${LINE.replace('"bfs"', `{ name: "${markup}", search: () => "${markup}" }`)}`);
  expect(await editor(page).textContent()).toContain(markup);
  await page.waitForTimeout(500);
  expect(await text(page, "#status")).toContain("only when you press Run");
  expect([await page.locator("iframe").count(), await text(page, "#printed pre")]).toEqual([0, ""]);

  await run(page);
  expect(await text(page, "#printed pre")).toBe(`${markup} Set {1}\n`);
  for (const panel of ["#path", "#comparison"]) expect(await text(page, panel)).toContain(markup);
  expect(await page.locator(".result img, .result b").count()).toBe(0);
});

test("the code has neither the page nor its origin, and cannot flood it", async () => {
  const page = await open(`console.log(typeof document, typeof localStorage, origin);
    for (let i = 0; i < 1e5; i++) console.log(i);`);
  await run(page);
  const lines = (await text(page, "#printed pre")).trim().split("\n");
  expect([lines[0], lines.length]).toEqual(["undefined undefined null", 201]);
});

test("the code survives a reload, another scene and a starter", async () => {
  const page = await open();
  const code = "// 1 + 1 = 2, 100% & #ü";
  await typeCode(page, code);
  await page.reload();
  expect(await editor(page).textContent()).toBe(code);
  await page.getByText("Prime ladders").click();
  await page.reload();
  await page.getByText("Your own space").click();
  await button(page, "River crossing").click();
  await button(page, "Undo").click();
  expect(await editor(page).textContent()).toBe(code);
});

test("code past the limit is refused", async () => {
  const page = await open("// short");
  await typeCode(page, "x".repeat(50_001));
  await page.getByRole("alert").getByText("50,000 characters").waitFor();
  expect(await editor(page).textContent()).toBe("// short");
});

test("the editor loads only with its scene, which fits a phone", async () => {
  const page = await openPage("playground/", PHONE);
  await page.locator("#lanes[aria-busy=false]").waitFor();
  const hasEditor = () =>
    page.evaluate(() =>
      performance.getEntriesByType("resource").some(({ name }) => /text-area/.test(name)),
    );
  expect(await hasEditor()).toBe(false);
  await page.getByText("Your own space").tap();
  await editor(page).waitFor();
  expect(await hasEditor()).toBe(true);
  await run(page);
  expect(await overflowOf(page)).toBe(0);
});
