// Each scene's main job. Playwright cannot drive a stock Firefox, so these tests use Puppeteer.
import { launch } from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { findBrowser, serveSite } from "./support/browser.ts";
import { codeLink, eventually, OPEN_GRID } from "./support/playground.ts";

let browser;
let server;
beforeAll(async () => {
  browser = await launch({
    browser: "firefox",
    executablePath: findBrowser("firefox-esr", "FIREFOX"),
    defaultViewport: { width: 1300, height: 900 },
  });
  server = await serveSite();
});
afterAll(async () => {
  await browser?.close();
  await server?.close();
});

async function open(path) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(server.resolvedUrls.local[0] + path);
  return page;
}

const texts = (page, selector) =>
  page.$$eval(selector, (all) => all.map((each) => each.textContent));

test("strategies race between two primes", async () => {
  const page = await open("playground/#race=bidirectionalBfs,aStar");
  await page.focus("#speed");
  await page.keyboard.press("End");
  await eventually(() => texts(page, ".outcome")).toEqual([
    "6 steps, the shortest",
    "6 steps, the shortest",
  ]);
});

test("a wall drawn on the grid blocks the way", async () => {
  const page = await open(`playground/#${OPEN_GRID}`);
  await eventually(() => texts(page, ".outcome")).toEqual(["10.00 cells, the shortest"]);
  const canvas = await page.$("canvas");
  await canvas.scrollIntoView();
  const { x, y, width, height } = await canvas.boundingBox();
  await page.mouse.move(x + (8.5 * width) / 32, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + (8.5 * width) / 32, y + height - 5);
  await page.mouse.up();
  await eventually(() => texts(page, ".outcome")).toEqual(["No path exists"]);
});

test("code is solved, drawn and compared, its fault is placed, and its draft is kept", async () => {
  const page = await open(codeLink());
  await page.waitForSelector(".cm-content");
  await page.click("#run");
  await eventually(() => texts(page, "#status")).toEqual(["Done."]);
  expect(await texts(page, "#path p")).toEqual(["6 moves, at a cost of 6, by aStar."]);
  expect(await texts(page, "#comparison tbody th")).toContain("idaStar");
  await eventually(() => texts(page, ".finished .node.on-path")).toHaveLength(7);
  await page.click("#picture .restart");
  await page.click("#picture .step");
  expect(await texts(page, "#moment")).toEqual([expect.stringMatching(/^Expansion \d+ of/)]);

  await page.focus(".cm-content");
  await page.keyboard.type("\nnothing;");
  await page.click("#run");
  await eventually(() => texts(page, "#fault")).toEqual([
    expect.stringMatching(/^Line 2: ReferenceError/),
  ]);
  await page.goto("about:blank");
  await page.goto(`${server.resolvedUrls.local[0]}playground/`);
  await eventually(async () => (await texts(page, ".cm-line"))[1]).toMatch(/^nothing;/);
});
