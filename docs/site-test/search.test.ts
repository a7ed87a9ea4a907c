import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useBrowser } from "./support/browser.ts";

const open = useBrowser();

async function openSearch(path) {
  const page = await open(path);
  await page.getByRole("button", { name: "Search" }).click();
  return page;
}

/** The addresses of the hits, from the site's root. */
async function search(page, query) {
  await page.locator("#tsd-search-input").fill(query);
  const list = page.locator('#tsd-search-results[aria-busy="false"]');
  await list.waitFor({ state: "attached" });
  return list.locator("a").evaluateAll((all) => all.map(({ href }) => href.split("/sub-path/")[1]));
}

test("a name comes first, however it is written", async () => {
  const page = await openSearch("documents/Recipes.html");
  for (const [query, first] of [
    ["install", "index.html#install"],
    ["out of memory", "documents/Limits,_cancellation_and_stepping.html#memory"],
    ["heap out of memory", "#memory"],
    [
      "FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory",
      "#memory",
    ],
    ["maxStates", ".SearchLimits.html#maxstates"],
    ["maxCost: 10", ".SearchLimits.html#maxcost"],
    ["timeoutMs", ".SearchLimits.html#timeoutms"],
    ["signal", ".SearchLimits.html#signal"],
    ["onExpand", ".SearchOptions.html#onexpand"],
    ["heuristicWeight", ".AStarOptions.html#heuristicweight"],
    ["heuristic", ".StateSpace.html#heuristic"],
    ["Dijkstra's", ".dijkstra.html"],
    ["Dijkstra’s algorithm", ".dijkstra.html"],
    ["a star", ".aStar.html"],
    ["A*", ".aStar.html"],
    ["IDA*", ".idaStar.html"],
    ["bidirectional A*", ".bidirectionalAStar.html"],
    ["movesOf(space, path)", ".movesOf.html"],
    ["perProblem: true", ".html#perproblem"],
    ["grid.findPath", ".Grid.html#findpath"],
    ["flow field", ".FlowField.html"],
    ["sokoban", "The_sokoban_example.html"],
  ]) {
    expect.soft((await search(page, query))[0], query).toContain(first);
  }
});

test("every error code finds the page of codes", async () => {
  const file = new URL("../../packages/core/src/contract/search-error.ts", import.meta.url);
  const codes = [...readFileSync(file, "utf8").matchAll(/^ {2}\| "(.+)"/gm)];
  expect(codes.length).toBeGreaterThanOrEqual(10);
  const page = await openSearch("");
  for (const [, code] of codes) {
    expect.soft((await search(page, code))[0], code).toContain(".SearchErrorCode.html");
  }
});

test("words of the text find their section, and are marked in an excerpt", async () => {
  const page = await openSearch("");
  expect((await search(page, "timetables")).join()).toContain("#budgets-and-timetables");
  expect((await search(page, "spreadsheet")).join()).toContain("Comparing_strategies.html#");
  expect(await page.locator("#tsd-search mark").first().textContent()).toMatch(/spreadsheet/i);
});

test("a query with no hits says so, and stays text", async () => {
  const page = await openSearch("");
  expect(await search(page, "<b>жжжщщщ</b>")).toEqual([]);
  expect(await page.locator("#tsd-search-status").textContent()).toContain("<b>жжжщщщ</b>");
});

test("the keyboard alone opens the search, and takes the first hit or another", async () => {
  const page = await open("");
  // typedoc hides a page until its menu is built.
  await page.locator(".col-content").waitFor();
  await page.keyboard.press("/");
  await page.keyboard.type("beam\n");
  await page.waitForURL(/\.beam\.html$/);
  await page.locator(".col-content").waitFor();
  await page.keyboard.press("Control+k");
  const [, second] = await search(page, "heuristic");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.waitForURL((url) => url.href.endsWith(second));
});

test("a hit on the open page closes the dialog, and shows its section", async () => {
  const page = await openSearch("documents/Tile_maps.html");
  await search(page, "smooth paths");
  await page.locator("#tsd-search-results a").first().click();
  await page.locator("#tsd-search").waitFor({ state: "hidden" });
  const top = async () => Math.abs((await page.locator("#smooth-paths").boundingBox()).y);
  await expect.poll(top, { timeout: 10_000 }).toBeLessThan(200);
});
