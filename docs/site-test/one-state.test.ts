// The address, the controls, Undo and the drafts agree, and nothing that was made is lost.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import LINKS from "./fixtures/links.json";
import VISIT from "./fixtures/visit-v2.json";
import { PHONE, useBrowser } from "./support/browser.ts";
import {
  button,
  codeLink,
  drag,
  editor,
  OPEN_GRID,
  PAUSED,
  text,
  texts,
  typeCode,
  visitManual,
  WALLED,
} from "./support/playground.ts";

const openPage = useBrowser();
const codeOf = (page) => editor(page).textContent();
const titles = (page, scene = "code") =>
  texts(page, `[data-drafts=${scene}] option:not([disabled])`);
const tab = (page, name) => page.locator("#problems").getByText(name).click();
const toPlayground = (page) =>
  page.getByRole("link", { name: "Playground", exact: true }).first().click();

test("Undo on a phone leaves Redo, and the draft", async () => {
  const page = await openPage(codeLink(), PHONE);
  await typeCode(page, "// mine");
  await button(page, "Undo").tap();
  expect(await codeOf(page)).toContain("jugs");
  expect(await titles(page)).toEqual([expect.stringContaining("// mine")]);
  await button(page, "Redo").tap();
  expect(await codeOf(page)).toBe("// mine");
  await button(page, "Undo").tap();
  await page.reload();
  expect(await codeOf(page)).toBe("// mine");
});

test("what is undone stays a draft after another edit, and Redo leaves no extra one", async () => {
  const page = await openPage(`playground/#${OPEN_GRID}`, PAUSED);
  const walls = async () => (await titles(page, "grid")).map((each) => /(\d+) walls/.exec(each)[1]);
  for (const x of [8, 9, 10]) await drag(page, [x, 0], [x, 19]);
  expect(await walls()).toEqual(["60"]);
  await button(page, "Undo").click({ clickCount: 2 });
  expect(await walls()).toEqual(["20", "60"]);
  await button(page, "Redo").click({ clickCount: 2 });
  expect(await walls()).toEqual(["60"]);
  await button(page, "Undo").click();
  await drag(page, [20, 0], [20, 4]);
  expect(await walls()).toEqual(["45", "60"]);
});

test("the keys and the buttons share one history, and Undo leaves the cursor at the change", async () => {
  const page = await openPage(codeLink("ab\ncd"));
  await editor(page).press("Control+Home");
  await page.keyboard.press("End");
  await page.keyboard.type("x");
  await page.keyboard.press("Control+End");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+Shift+Z");
  expect(await codeOf(page)).toBe("abxcd");
  await page.keyboard.press("Control+z");
  expect(await button(page, "Undo").isDisabled()).toBe(true);
  await page.keyboard.type("y");
  expect(await codeOf(page)).toBe("abycd");
});

test("every draft is kept, under a title that tells it apart", async () => {
  const page = await openPage(codeLink());
  for (let i = 0; i < 22; i++) {
    await button(page, "Jugs").click();
    await typeCode(page, `// the same first line\nconst n = ${i};`);
  }
  expect((await titles(page)).map((title) => title.split(" · ")[1])).toEqual(
    Array.from({ length: 22 }, (_, i) => `const n = ${21 - i};`),
  );
});

test("after draw, Clear, draw and Undo twice, a return brings what was on screen", async () => {
  const page = await openPage(`playground/#${OPEN_GRID}`, PAUSED);
  await drag(page, [8, 0], [8, 19]);
  await button(page, "Clear").click();
  await drag(page, [20, 0], [20, 4]);
  await button(page, "Undo").click({ clickCount: 2 });
  await visitManual(page);
  await toPlayground(page);
  await button(page, "Copy link").click();
  expect(page.url()).toMatch(WALLED);
  expect(await titles(page, "grid")).toHaveLength(2);
});

test("code from a link outlasts a look at a starter and a reload", async () => {
  const page = await openPage(codeLink("// theirs"));
  await button(page, "River crossing").click();
  await page.reload();
  expect(await codeOf(page)).toBe("// theirs");
  expect(await text(page, "#status")).toContain("came with the link");
});

test("after a jump back to the front page and Forward, the tab is that of the scene", async () => {
  const page = await openPage("", PAUSED);
  await toPlayground(page);
  await tab(page, "Grid");
  await drag(page, [8, 0], [8, 19]);
  await page.evaluate(() => history.go(-2));
  await page.waitForURL(/sub-path\/$/);
  await page.goForward();
  await page.locator("#from").waitFor();
  expect(await page.locator("#problems :checked").inputValue()).toBe("primes");
  await tab(page, "Grid");
  await page.waitForURL(/problem=grid.*walls=008/);
});

test("the speed and its label come back from the manual together", async () => {
  const page = await openPage("playground/", PAUSED);
  await page.getByLabel("Speed").fill("9");
  await visitManual(page);
  await page.goBack();
  await page.locator("#lanes[aria-busy=false]").waitFor();
  expect(await page.getByLabel("Speed").inputValue()).toBe("9");
  expect(await text(page, "#rate")).toBe("1,000 a second");
});

test("a copied link holds the scene on show, and no other", async () => {
  const page = await openPage(codeLink(), { permissions: ["clipboard-read", "clipboard-write"] });
  await typeCode(page, "// private");
  await tab(page, "Prime ladders");
  await page.locator("#to").fill("1733");
  await button(page, "Copy link").click();
  expect(new URL(await page.evaluate(() => navigator.clipboard.readText())).hash).toBe(
    "#v=2&problem=primes&race=bfs,bidirectionalBfs,aStar&from=1033&to=1733",
  );
});

test("a link with several scenes opens whole, and stays so after a reload", async () => {
  const page = await openPage(`playground/#${LINKS[2].hash}`, PAUSED);
  await tab(page, "Prime ladders");
  await page.reload();
  expect(await page.locator("#from").inputValue()).toBe("1373");
  await tab(page, "Your own space");
  expect(await codeOf(page)).toBe("// hi");
});

test("the stored record of a visit opens as it did", async () => {
  const page = await openPage("playground/", PAUSED);
  await tab(page, "Your own space");
  await page.addInitScript(
    (visit) => sessionStorage.setItem(`statespace.visit.${history.state}`, visit),
    VISIT,
  );
  await page.reload();
  expect(await codeOf(page)).toBe("// theirs");
  expect(await text(page, "#status")).toContain("came with the link");
  expect(await text(page, "#rate")).toBe("200 a second");
});

test("the drafts can be downloaded, as text and as links that open them", async () => {
  const code = "// </pre><img src=x.png> & ü";
  const page = await openPage(`playground/#${OPEN_GRID}`, PAUSED);
  const notice = page.getByText("A browser may clear");
  expect(await notice.isVisible()).toBe(false);
  await drag(page, [8, 0], [8, 19]);
  await tab(page, "Your own space");
  await typeCode(page, code);
  expect(await notice.isVisible()).toBe(true);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download").click(),
  ]);

  const elsewhere = await openPage();
  await elsewhere.setContent(readFileSync(await file.path(), "utf8"));
  expect(await texts(elsewhere, "pre")).toEqual([code]);
  expect(await elsewhere.getByRole("link", { name: "20 walls" }).getAttribute("href")).toMatch(
    WALLED,
  );
  await elsewhere.getByRole("link").first().click();
  expect(await codeOf(elsewhere)).toBe(code);
});
