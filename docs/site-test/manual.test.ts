import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, test } from "vitest";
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
    expect(status).not.toBe(0);
  },
);

test("the site has every guide", () => {
  const guides = readdirSync(new URL("../guides", import.meta.url)).filter((file) =>
    file.endsWith(".md"),
  );
  const documents = PAGES.filter((page) => page.startsWith("documents"));
  // The examples' README is the extra one.
  expect(documents).toHaveLength(guides.length + 1);
});

test("a reader gets from the home page to a guide, the reference, the playground and back", async () => {
  const page = await open("");
  await page
    .locator(".tsd-typography")
    .getByRole("link", { name: "Getting started" })
    .first()
    .click();
  await page.locator(".tsd-typography").getByRole("link", { name: "checkSpace" }).click();
  await page.getByRole("heading", { name: "Function checkSpace" }).waitFor();
  await page.getByRole("link", { name: "Playground" }).first().click();
  await page.getByRole("link", { name: "Manual" }).click();
  await page.waitForURL(/sub-path\/index\.html$/);
  expect(await page.title()).toBe("statespace");
});

test("the home page and the guides fit a phone", async () => {
  const page = await open("", PHONE);
  const home = page.url();
  for (const path of ["", ...PAGES.filter((each) => each.startsWith("documents"))]) {
    await page.goto(home + path);
    expect(await overflowOf(page), path).toBe(0);
  }
});

test.each([
  ["spreadsheet", /Comparing strategies/],
  ["timetables", /dominanceAStar/],
  ["perProblem: true", /perProblem/],
  ["movesOf(space, path)", /movesOf/],
  ["IDA*", /idaStar/],
])("a search for %s finds its page", async (query, title) => {
  const page = await open("");
  await page.waitForLoadState("networkidle");
  await page.getByRole("button", { name: "Search" }).click();
  await page.locator("#tsd-search-input").fill(query);
  await page
    .locator("#tsd-search-results a", { hasText: title })
    .first()
    .waitFor({ timeout: 10_000 });
});
