import { describe, expect, test } from "vitest";
import { overflowOf, PHONE, useBrowser } from "./support/browser.ts";

const openPage = useBrowser();
const LINE = `export const start = 0;
export const space = { neighbors: (n) => (n < 9 ? [n + 1] : []), goal: (n) => n === 3, key: (n) => n };
export const strategies = ["bfs"];`;

async function open(code, options) {
  const fields = code === undefined ? "" : `&${new URLSearchParams({ size: code.length, code })}`;
  const page = await openPage(`playground/#v=2&problem=code${fields}`, options);
  await editor(page).waitFor();
  return page;
}

const editor = (page) => page.getByRole("textbox", { name: "Your code" });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const text = (page, selector) => page.locator(selector).textContent();

async function run(page) {
  await button(page, "Run").click();
  await page.locator("#stop:disabled").waitFor();
  return text(page, "#fault");
}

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
  expect(await text(page, "#comparison pre")).toMatch(row);
  expect(await text(page, "#comparison pre")).not.toContain("WARNING");
});

test("what checkSpace finds is shown", async () => {
  const page = await open(LINE.replace("key:", "heuristic: () => 50, heuristics: () => 0, key:"));
  await run(page);
  expect(await text(page, "#check")).toMatch(/has a fault[^]*50/);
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

describe("a fault is explained in place, and the page lives:", () => {
  test.each([
    ["a syntax error", "\nconst a = ;", /^Line 2: SyntaxError: Unexpected token$/],
    ["a name declared twice", "let a;\n\nlet a;", /^Line 3: SyntaxError: .*already been declared/],
    ["an exception", "const a: number = 1;\nnothing(a);", /^Line 2: ReferenceError: nothing/],
    ["one in a method", LINE.replace("n === 3", "\n n.a.b"), /^Line 3: TypeError/],
    ["a thrown string", 'throw "oh";', /^The code threw oh$/],
    ["a late exception", "setTimeout(() => a());\nawait new Promise(() => {});", /^Line 1: Ref/],
    ["endless recursion", "\nconst f = () => f();\nf();", /^Line 2: RangeError/],
    ["an endless loop", "\nwhile (true)\n for (let i = 0; i < 99; i++);", /^Line 2: This loop/],
    ["a loop that catches", "try {\n a: do continue a; while (1) } catch {}", /^Line 2: This loop/],
    ["an endless wait", "await new Promise(() => {});", /no sign of life/],
    ["a bad space", "export const start = 0, space = {};", /^SearchError: .*no neighbors/],
    ["no exports", "const space = {};", /export const space = … and export const start/],
    ["a default export", "\nexport default 1;", /^Line 2: .*by name/],
    ["a strange import", 'import fs from "fs";\nfs();', /^Line 1: .*"fs".*@statespace\/core/],
    [
      "a misspelt import",
      'import { astar } from "@statespace/core";\nastar();',
      /^Line 1: .*astar/,
    ],
  ])("%s", async (_, code, message) => {
    const page = await open(code);
    expect(await run(page)).toMatch(message);
    await editor(page).fill(LINE);
    expect(await run(page)).toBe("");
    expect(await text(page, "#path p")).toContain("3 moves");
  });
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
  await editor(page).fill(code);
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
  await editor(page).fill("x".repeat(50_001));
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
