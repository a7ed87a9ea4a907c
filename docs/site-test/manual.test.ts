import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { GROUPS } from "../src/groups.ts";
import { meaningsIn } from "../src/meanings.ts";
import { overflowOf, PHONE, SITE, useBrowser } from "./support/browser.ts";

const open = useBrowser();
const PAGES = readdirSync(SITE, { recursive: true }).filter((file) => file.endsWith(".html"));

test("every link leads to a file of the site, and to an anchor that it has", () => {
  const links = PAGES.flatMap((page) =>
    [...readFileSync(SITE + page, "utf8").matchAll(/ (?:href|src)="([^"]*)"/g)].map(([, to]) => ({
      page,
      url: new URL(to, pathToFileURL(SITE + page)),
    })),
  );
  const broken = links.filter(({ url }) => {
    if (url.protocol !== "file:") return true;
    const file = fileURLToPath(url).replace(/[\\/]$/, "$&index.html");
    if (!file.startsWith(SITE) || !existsSync(file)) return true;
    const id = ` id="${decodeURIComponent(url.hash.slice(1))}"`;
    return url.hash !== "" && !readFileSync(file, "utf8").includes(id);
  });
  expect(links.length).toBeGreaterThan(1000);
  expect(broken.map(({ page, url }) => `${page}: ${url}`)).toEqual([]);
});

// typedoc silently skips every package that its settings do not name.
test.each(["core/src/store/value-column.ts", "prime-path/src/graph/digit-graph.ts"])(
  "the build would fail on the undocumented exports of %s",
  (file) => {
    const args = ["typedoc", "--emit", "none", "--entryPoints", `../packages/${file}`];
    const cwd = new URL("..", import.meta.url);
    const { status, stdout, stderr } = spawnSync("npx", args, { cwd, encoding: "utf8" });
    expect(stdout + stderr).toContain("does not have any documentation");
    // With other entries, the table of what the guides teach is wrong both ways.
    expect(stdout + stderr).toMatch(/is not the name of one export[^]*No guide teaches/);
    expect(status).not.toBe(0);
  },
);

test("the menu has every guide, in groups", async () => {
  const guides = readdirSync(new URL("../guides", import.meta.url)).filter((file) =>
    file.endsWith(".md"),
  );
  const page = await open("functions/_statespace_core.aStar.html");
  expect(await page.locator(".group-title").allTextContents()).toEqual(Object.keys(GROUPS));
  // The examples' README and the changelog are the extra ones.
  expect(await page.locator(".page-group a").count()).toBe(guides.length + 2);
  await page.getByRole("navigation", { name: "Plugins" }).getByText("Tile maps").click();
  await page.locator(".page-group .current", { hasText: "Tile maps" }).waitFor();
});

test("a reader gets from the home page to a guide, the reference, the playground and back", async () => {
  const page = await open("");
  await page
    .locator(".tsd-typography")
    .getByRole("link", { name: "Getting started" })
    .first()
    .click();
  await page.locator(".tsd-typography").getByRole("link", { name: "checkSpace" }).first().click();
  await page.getByRole("heading", { name: "Function checkSpace" }).waitFor();
  await page.getByRole("link", { name: "Playground" }).first().click();
  await page.getByRole("link", { name: "Manual" }).click();
  await page.waitForURL(/sub-path\/index\.html$/);
  expect(await page.title()).toBe("statespace");
});

test.each([
  ["findPath", /Grid\.html#findpath$/],
  ["avoid", /Options\.html#avoid$/],
  ["turnCost", /Options\.html#turncost$/],
])("the tile-map guide links %s to its reference, which leads back", async (name, reference) => {
  const page = await open("documents/Tile_maps.html");
  await page.locator(".col-content").getByRole("link", { name, exact: true }).first().click();
  await page.waitForURL(reference);
  await page.locator(".taught-in a").first().click();
  await page.waitForURL(/Tile_maps\.html/);
});

test("a call in a program leads to its reference", async () => {
  const page = await open("documents/Tile_maps.html");
  const links = page.locator("pre").first().locator("a");
  expect(await links.allTextContents()).toEqual(["createGrid", "findPath"]);
  await links.last().click();
  await page.waitForURL(/Grid\.html#findpath$/);
});

test("every function, class and type leads to a guide", () => {
  const reference = PAGES.filter((page) => /^(functions|classes|interfaces|types)\b/.test(page));
  const toGuide = /class="taught-in">[^<]*<a href="\.\.\/documents\//;
  expect(reference.length).toBeGreaterThan(100);
  expect(reference.filter((page) => !toGuide.test(readFileSync(SITE + page, "utf8")))).toEqual([]);
});

const read = (path) => readFileSync(SITE + path, "utf8");

test.each([
  ["types/_statespace_core.StopReason.html", /^Limits/],
  ["interfaces/_statespace_grid.Cell.html", /^Tile maps/],
])("%s leads only to the guide that is declared for it", async (path, guide) => {
  const page = await open(path);
  expect(await page.locator(".taught-in a").allTextContents()).toEqual([
    expect.stringMatching(guide),
  ]);
});

test("a problem file's exports are not taken for names of the library", () => {
  for (const guide of ["Running_experiments", "The_playground"]) {
    expect(read(`documents/${guide}.html`)).not.toMatch(/#problems"|core\.strategies\.html/);
  }
});

test("a name is linked only where a page can mean nothing else", () => {
  const exports = ["Cell", "compare", "SearchResult"].map((name) => ({ name }));
  const linked = (code, taught = []) =>
    exports
      .map(({ name }) => name)
      .filter(meaningsIn({ exports, code, taught, owners: [] }).exportNamed);
  expect(linked("")).toEqual(["SearchResult"]);
  expect(linked("", [exports[0]])).toEqual(["Cell", "SearchResult"]);
  expect(linked("type Cell = 1; interface SearchResult {}", exports)).toEqual(["compare"]);
  expect(linked('import { compare } from "@statespace/core";')).toContain("compare");
  expect(linked('import { compare } from "semver";', exports)).not.toContain("compare");
});

test("on a phone, the playground is one tap from any page", async () => {
  for (const path of ["", "documents/Tile_maps.html", "functions/_statespace_core.aStar.html"]) {
    const page = await open(path, PHONE);
    await page.getByRole("banner").getByRole("link", { name: "Playground" }).tap();
    await page.waitForURL(/sub-path\/playground\//);
  }
});

test("the examples' page leads to the source of each", async () => {
  const sources = new URL("../../examples/src/", import.meta.url);
  const page = await open("documents/Examples.html");
  for (const folder of readdirSync(sources).filter((name) => !name.endsWith(".ts"))) {
    await page.locator(".tsd-typography a", { hasText: folder }).first().click();
    await page.getByRole("heading", { name: `The ${folder} example` }).waitFor();
    const shown = (await page.locator("pre code").allTextContents()).join("").replace(/\s/g, "");
    for (const file of readdirSync(new URL(folder, sources))) {
      const source = readFileSync(new URL(`${folder}/${file}`, sources), "utf8");
      expect(shown, file).toContain(source.replace(/\s/g, ""));
    }
    await page.goBack();
  }
});

test("no page scrolls sideways on a phone", async () => {
  const page = await open("documents/Examples.html", PHONE);
  await page.locator(".col-content").waitFor();
  const wide = [];
  // To load each of some hundred pages would take minutes, and they share their styles.
  for (const path of PAGES.filter((each) => !each.startsWith("playground"))) {
    await page.evaluate(
      (html) => {
        const content = new DOMParser().parseFromString(html, "text/html");
        content.querySelectorAll("use").forEach((icon) => icon.remove());
        document.querySelector(".col-content").replaceWith(content.querySelector(".col-content"));
      },
      readFileSync(SITE + path, "utf8").replaceAll(/"(media|assets)\//g, '"../$1/'),
    );
    if ((await overflowOf(page)) > 0) wide.push(path);
  }
  expect(wide).toEqual([]);
});

test("a wide table keeps its first column in view", async () => {
  const page = await open("documents/Choosing_a_strategy.html", PHONE);
  const table = page.locator("table").first();
  const cell = table.locator("td").first();
  await cell.waitFor();
  const { x } = await cell.boundingBox();
  expect(await table.evaluate((each) => (each.scrollBy(999, 0), each.scrollLeft))).toBeGreaterThan(
    50,
  );
  expect((await cell.boundingBox()).x).toBeCloseTo(x, 0);
});

test.each([1280, 1440])("On This Page stays beside a long guide at %i px", async (width) => {
  const page = await open("documents/Tile_maps.html#smooth-paths", {
    viewport: { width, height: 800 },
  });
  const heading = page.getByRole("heading", { name: "On This Page" });
  await heading.waitFor();
  await page.locator("#smooth-paths").scrollIntoViewIfNeeded();
  const [menu, text] = [
    await heading.boundingBox(),
    await page.locator(".col-content").boundingBox(),
  ];
  expect(menu.x).toBeGreaterThanOrEqual(text.x + text.width);
  expect(menu.y).toBeGreaterThan(0);
  expect(await overflowOf(page)).toBe(0);
});
