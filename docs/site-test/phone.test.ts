import { describe, expect, test } from "vitest";
import { overflowOf, useBrowser } from "./support/browser.ts";
import {
  button,
  centreOf,
  codeLink,
  editor,
  eventually,
  OPEN_GRID,
  PAUSED,
  run,
  WALLED,
} from "./support/playground.ts";

const openPage = useBrowser();
const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true, ...PAUSED };

/** Whether all of it is on the screen, with nothing over its middle. */
const isInView = (locator) =>
  locator.evaluate((target) => {
    const { left, top, right, bottom } = target.getBoundingClientRect();
    const front = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return (
      left >= 0 &&
      top >= 0 &&
      right <= innerWidth &&
      bottom <= innerHeight &&
      target.contains(front)
    );
  });

describe("after a tap on Run", () => {
  test("the result is in view, and the comparison has names and counts together", async () => {
    const page = await openPage(codeLink(), PHONE);
    await editor(page).waitFor();
    await run(page);
    expect(await isInView(page.locator("#path p"))).toBe(true);
    const row = page.getByRole("row", { name: /^aStar/ });
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    for (const cell of ["th", ".is-cost", ".is-expanded"])
      expect(await isInView(row.locator(cell))).toBe(true);
    await row.locator(".is-time").scrollIntoViewIfNeeded();
    for (const cell of ["th", ".is-time"]) expect(await isInView(row.locator(cell))).toBe(true);
    expect(await overflowOf(page)).toBe(0);
  });

  test.each([
    ["as it loads", "nothing();", 61],
    ["after the check", "export const show = () => nothing();", 1],
  ])("an error %s is in view, and so is its line", async (_, slip, line) => {
    const space =
      "export const start = 0, space = { neighbors: () => [], goal: () => true, key: String };";
    const page = await openPage(codeLink(`${"\n".repeat(line - 1)}${slip}\n${space}`), PHONE);
    await editor(page).waitFor();
    expect(await run(page)).toContain(`Line ${line}:`);
    await eventually(() => isInView(page.locator(".cm-activeLine"))).toBe(true);
    expect(await isInView(page.locator("#fault"))).toBe(true);
  });
});

describe("on the grid", () => {
  async function open() {
    const page = await openPage(
      `playground/#${OPEN_GRID.replace("aStar", "bfs,aStar,dfs")}`,
      PHONE,
    );
    await page.locator("canvas").first().waitFor();
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    /** Each finger is a pair of cells. `whenDown` is awaited before they move. */
    const slide = async (fingers, whenDown) => {
      const lines = await Promise.all(
        fingers.map((ends) => Promise.all(ends.map((cell) => centreOf(page, ...cell)))),
      );
      const at = (share) => lines.map(([from, to]) => from.map((n, i) => n + share * (to[i] - n)));
      const events = [touch("touchStart", ...at(0))];
      await whenDown?.();
      for (let i = 1; i <= 8; i++)
        events.push(
          i === 1 ? touch("touchMove", ...at(i / 8)) : await touch("touchMove", ...at(i / 8)),
        );
      await Promise.all([...events, touch("touchEnd")]);
    };
    return { page, slide };
  }

  test.each([
    [
      "a swipe scrolls",
      [
        [
          [20, 18],
          [20, 1],
        ],
      ],
      () => scrollY > 50,
    ],
    [
      "a pinch zooms",
      [
        [
          [15, 10],
          [3, 10],
        ],
        [
          [19, 10],
          [30, 10],
        ],
      ],
      () => visualViewport.scale > 1.2,
    ],
  ])("%s, and builds no wall", async (_, fingers, hasMoved) => {
    const { page, slide } = await open();
    await slide(fingers);
    await page.waitForFunction(hasMoved);
    expect(await page.locator("#undo").isDisabled()).toBe(true);
    await page.waitForURL(/walls=0{160}$/);
  });

  test("a finger that rests and then drags draws a line", async () => {
    const { page, slide } = await open();
    await slide(
      [
        [
          [8, 19],
          [8, 0],
        ],
      ],
      () => page.waitForURL(/walls=0{154}80{5}$/),
    );
    await page.waitForURL(WALLED);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("a tap beside the goal builds a wall, and a tap with its brush moves it", async () => {
    const { page } = await open();
    await page.touchscreen.tap(...(await centreOf(page, 13, 5)));
    await page.waitForURL(/goal=12,5&walls=0{43}40{116}$/);
    await page.locator("#brushes").getByText("B", { exact: true }).tap();
    await page.touchscreen.tap(...(await centreOf(page, 20, 9)));
    await page.waitForURL(/goal=20,9&walls=0{43}40{116}$/);
  });

  test("the brushes and Undo are in view with the first board, and with the last", async () => {
    const { page } = await open();
    for (const board of [page.locator("canvas").first(), page.locator("canvas").last()]) {
      for (const part of [board, page.locator("#brushes"), button(page, "Undo")])
        expect(await isInView(part)).toBe(true);
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    }
    expect(await overflowOf(page)).toBe(0);
  });
});
