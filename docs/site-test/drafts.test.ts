import { describe, expect, test } from "vitest";
import DRAFTS from "./fixtures/drafts-v1.json";
import { useBrowser } from "./support/browser.ts";
import {
  button,
  codeLink,
  drag,
  editor,
  eventually,
  finish,
  OPEN_GRID,
  PAUSED,
  text,
  visitManual,
  WALLED,
  typeCode,
} from "./support/playground.ts";

const openPage = useBrowser();
const KEY = "statespace.drafts";
const MINE = "// mine";

const codeOf = (page) => editor(page).textContent();
const stored = (page, key = KEY) => page.evaluate((name) => localStorage.getItem(name), key);
const go = (page, path) => page.goto(new URL(`../${path}`, page.url()).href);

async function openWithMine() {
  const page = await openPage(codeLink());
  await typeCode(page, MINE);
  return page;
}

/** Opens the playground with no link, in a browser that holds this text. */
async function openWith(value) {
  const page = await openPage("playground/");
  await page.evaluate((entry) => localStorage.setItem(...entry), [KEY, value]);
  await page.reload();
  return page;
}

describe("my code comes back", () => {
  test("after a starter and a reload, with no talk of a link", async () => {
    const page = await openWithMine();
    await button(page, "River crossing").click();
    expect(await codeOf(page)).toContain("farmer");
    await page.reload();
    expect(await codeOf(page)).toBe(MINE);
    expect(await text(page, "#status")).toBe("Your code, as you left it. Press Run.");
  });

  test("by the manual's link to the playground", async () => {
    const page = await openWithMine();
    await visitManual(page);
    await page.getByRole("link", { name: "Playground", exact: true }).first().click();
    expect(await codeOf(page)).toBe(MINE);
  });

  test("after a starter is taken, undone, redone and edited", async () => {
    const page = await openWithMine();
    await button(page, "River crossing").click();
    await button(page, "Undo").click();
    for (const key of ["Control+y", "x", "y"]) await editor(page).press(key);
    expect(await codeOf(page)).toContain("farmer");
    await page.reload();
    const list = page.getByLabel("Your drafts");
    await list.selectOption({ index: 2 });
    expect([await codeOf(page), await list.locator("option:enabled").count()]).toEqual([MINE, 2]);
  });

  test("from each of two tabs that began with the same draft", async () => {
    const page = await openWithMine();
    const other = await page.context().newPage();
    await other.goto(new URL(".", page.url()).href);
    await typeCode(other, "// second tab");
    // A browser takes a moment to tell one tab what another has stored.
    const list = () => page.getByLabel("Your drafts").textContent();
    await eventually(list).toContain("second tab");
    await typeCode(page, "// first tab");
    await eventually(list).toMatch(/first tab.*second tab$/);
  });
});

test("a link never overwrites a draft, even if its code is edited", async () => {
  const page = await openWithMine();
  const before = await stored(page);
  await go(page, codeLink("// theirs"));
  await page.reload();
  expect(await codeOf(page)).toBe("// theirs");
  expect(await text(page, "#status")).toContain("came with the link");
  expect(await stored(page)).toBe(before);

  await typeCode(page, "// theirs, changed");
  expect(await text(page, "#status")).toBe("Press Run.");
  await page.getByLabel("Your drafts").selectOption({ index: 2 });
  expect(await codeOf(page)).toBe(MINE);
  await button(page, "My code").click();
  expect(await codeOf(page)).toBe("// theirs, changed");
});

test("a draft stays out of a link to another scene", async () => {
  const page = await openWithMine();
  await go(page, `playground/#${OPEN_GRID}`);
  await drag(page, [8, 0], [8, 19]);
  await page.waitForURL(/walls=008/);
  expect(page.url()).not.toContain("mine");
  await page.getByText("Your own space").click();
  expect(await codeOf(page)).toBe(MINE);
});

describe("my drawing comes back", () => {
  test("after the manual, a jump to before the grid, and Forward", async () => {
    const page = await openPage("playground/#race=aStar", PAUSED);
    await page.getByText("Grid", { exact: true }).click();
    await drag(page, [8, 0], [8, 19]);
    await visitManual(page);
    await page.evaluate(() => history.go(-2));
    await page.waitForURL(/problem=primes/);
    await page.goForward();
    await button(page, "Play").click();
    expect(await finish(page)).toEqual(["No path exists"]);
  });

  test("after a reload in which the browser falls back on an older, unmarked address", async () => {
    const page = await openPage(`playground/#${OPEN_GRID}`, PAUSED);
    await drag(page, [8, 0], [8, 19]);
    await page.addInitScript((hash) => history.replaceState(null, "", hash), `#${OPEN_GRID}`);
    await page.reload();
    await page.waitForURL(WALLED);
  });

  test("after a maze is taken, undone and redone, and after a link", async () => {
    const page = await openPage(`playground/#${OPEN_GRID}`, PAUSED);
    await drag(page, [8, 0], [8, 19]);
    for (const name of ["Maze", "Undo", "Redo"]) await button(page, name).click();
    await go(page, `playground/#${OPEN_GRID}`);
    await button(page, "My drawing").click();
    await page.waitForURL(WALLED);
  });
});

test("drafts of version 1 open as they did", async () => {
  const page = await openWith(JSON.stringify(DRAFTS));
  expect(await codeOf(page)).toBe("// latest, 100% ü");
  await page.getByLabel("Your drafts").selectOption({ index: 2 });
  expect(await codeOf(page)).toBe("// earlier");
  await page.getByText("Grid", { exact: true }).click();
  expect((await finish(page))[2]).toBe("12.00, the cheapest");
  await page.getByText("Prime ladders").click();
  expect((await finish(page))[2]).toBe("7 steps, the shortest");
  expect(JSON.parse(await stored(page))).toEqual(DRAFTS);
});

test("damaged drafts are set aside, and new work is kept", async () => {
  const page = await openWith('{"version":1,"dra');
  await page.locator("#to").fill("1733");
  expect(await stored(page, `${KEY}.damaged`)).toBe('{"version":1,"dra');
  expect(JSON.parse(await stored(page))).toEqual({
    version: 1,
    drafts: [{ scene: "primes", fields: "from=1033&to=1733", savedAt: expect.any(Number) }],
  });
});

test("drafts of a later version are left alone, and the page says that it keeps none", async () => {
  const page = await openWith('{"version":2}');
  await page.locator("#to").fill("1733");
  await page.getByText("cannot keep your draft").waitFor();
  expect(await stored(page)).toBe('{"version":2}');
});

test("with storage turned off, the page says so, and the address keeps the code", async () => {
  const page = await openPage(codeLink());
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  });
  await page.reload();
  await typeCode(page, MINE);
  await page.getByText("cannot keep your draft").waitFor();
  await page.waitForURL(/mine/);
  await page.reload();
  expect([await codeOf(page), await text(page, "#status")]).toEqual([MINE, "Press Run."]);
});
