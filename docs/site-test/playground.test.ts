import { beam, strategies } from "@statespace/core";
import { primeSpace } from "@statespace/prime-path";
import { describe, expect, test } from "vitest";
import LINKS from "./fixtures/links.json";
import { overflowOf, PHONE, useBrowser } from "./support/browser.ts";
import {
  button,
  centreOf,
  drag,
  eventually,
  finish,
  OPEN_GRID,
  PAUSED,
  texts,
  visitManual,
  WALLED,
} from "./support/playground.ts";

const openPage = useBrowser();

async function open(hash, options) {
  const page = await openPage(`playground/#${hash}`, options);
  await page.locator("#lanes[aria-busy=false]").waitFor({ state: "attached" });
  return page;
}

describe("prime ladders", () => {
  test("every strategy does the work that it does in Node", async () => {
    const page = await open(`race=${Object.keys(strategies)}`);
    const outcomes = await finish(page);
    const results = Object.values(strategies).map((search) =>
      search(primeSpace(8179), 1033, search === beam ? { width: 5 } : {}),
    );
    expect(await texts(page, ".expanded")).toEqual(
      results.map(({ stats }) => stats.expanded.toLocaleString("en-US")),
    );
    expect(outcomes[0]).toBe("6 steps, the shortest");
    expect(outcomes[7]).toBe(`${results[7].cost} steps, but the shortest is 6 steps`);
    expect((await texts(page, ".route"))[0].trim()).toBe(results[0].path.join(" "));
    expect(await texts(page, ".lane:has(.first) h2")).toEqual(["bidirectionalAStar"]);
  });

  test("only a bidirectional search spreads the goal's colour", async () => {
    const page = await open("race=bfs,bidirectionalBfs");
    await finish(page);
    const [oneWay, twoWay] = await page.locator("canvas").evaluateAll((all) =>
      all.map((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.filter((red, i) => i % 4 === 0 && red === 0xfb && data[i + 1] === 0x71).length;
      }),
    );
    expect(twoWay).toBeGreaterThan(1.5 * oneWay);
  });

  test("step, play, pause and restart govern all lanes together", async () => {
    const page = await open("race=bfs,dijkstra", PAUSED);
    expect(await texts(page, ".expanded")).toEqual(["0", "0"]);
    await button(page, "Step").click({ clickCount: 2 });
    expect(await texts(page, ".expanded")).toEqual(["2", "2"]);

    await button(page, "Play").click();
    await eventually(async () => Number((await texts(page, ".expanded"))[0])).toBeGreaterThan(5);
    await button(page, "Pause").click();
    const paused = await texts(page, ".expanded");
    await page.waitForTimeout(300);
    expect(await texts(page, ".expanded")).toEqual([paused[0], paused[0]]);

    await button(page, "Restart").click();
    expect(await texts(page, ".expanded")).toEqual(["0", "0"]);
  });

  test("Step after the finish leaves the results", async () => {
    const page = await open("race=bfs,aStar");
    const outcomes = await finish(page);
    const counts = await texts(page, ".expanded");
    await button(page, "Step").click({ force: true });
    expect([await texts(page, ".outcome"), await texts(page, ".expanded")]).toEqual([
      outcomes,
      counts,
    ]);
    expect(await button(page, "Step").isDisabled()).toBe(true);
  });

  test.each([
    ["8180", "8180 is not prime. Try 8179."],
    ["<b>", '"<b>" is not a whole number.'],
    ["97", "differ in length"],
    ["0097", "begins with a zero"],
    ["100003", "up to 5 digits"],
    ["", "Type two primes"],
  ])("%j is explained in place, until it is mended", async (word, message) => {
    const page = await open("race=aStar");
    await page.locator("#to").fill(word);
    await eventually(() => page.getByRole("alert").textContent()).toContain(message);
    expect(await page.locator("#to").getAttribute("aria-invalid")).toBe("true");
    expect(await button(page, "Step").isDisabled()).toBe(true);

    await page.locator("#to").fill("1733");
    expect(await finish(page)).toEqual(["1 step, the shortest"]);
    expect(await page.getByRole("alert").textContent()).toBe("");
  });

  test("the address keeps the primes and the strategies", async () => {
    const page = await open("race=aStar");
    await page.locator("#from").fill("88259");
    await page.locator("#to").fill("99721");
    await page.getByText("bidirectionalBfs").click();
    await page.waitForURL(/race=bidirectionalBfs,aStar&from=88259&to=99721$/);
    await page.reload();
    expect(await finish(page)).toEqual(["10 steps, the shortest", "10 steps, the shortest"]);
  });
});

describe("the grid", () => {
  test("a drawn wall blocks the way, and a dragged end stays in the address", async () => {
    const page = await open(OPEN_GRID);
    expect(await finish(page)).toEqual(["10.00 cells, the shortest"]);
    await drag(page, [8, 0], [8, 19]);
    await eventually(() => texts(page, ".outcome")).toEqual(["No path exists"]);
    await drag(page, [12, 5], [5, 9]);
    await page.waitForURL(/goal=5,9&walls=(00800000){20}$/);
    await page.reload();
    expect(await finish(page)).toEqual([`${(1 + 3 * Math.SQRT2).toFixed(2)} cells, the shortest`]);
  });

  test("it can be reached and edited by keyboard alone", async () => {
    const page = await open(OPEN_GRID, PAUSED);
    const press = async (keys) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    };
    for (let tabs = 0; (await page.locator("canvas:focus").count()) === 0; tabs++) {
      expect(tabs).toBeLessThan(30);
      await press("Tab");
    }
    await press("ArrowRight Space ArrowRight b");
    expect(await page.locator("#announcer").textContent()).toBe("4, 5: goal");
    await press("Shift+Tab End Shift+Tab Shift+Tab Shift+Tab Enter");
    await eventually(() => texts(page, ".outcome")).toEqual(["4.00 cells, the shortest"]);
  });

  test("a maze can be solved, and a runaway strategy is stopped", async () => {
    const page = await open("problem=grid&race=aStar,idaStar");
    expect((await finish(page))[1]).toBe("Stopped at 100,000 expansions");
    await page.getByText("idaStar").first().click();
    await button(page, "Maze").click();
    expect(await finish(page)).toEqual([expect.stringMatching(/cells, the shortest$/)]);
  });

  test("a beam that gives up says so, and gets no place", async () => {
    const page = await open(
      `problem=grid&race=aStar,beam&start=2,5&walls=${"00008000".repeat(20)}`,
    );
    expect(await finish(page)).toEqual(["No path exists", expect.stringMatching(/^Gave up/)]);
    expect(await texts(page, ".place")).toEqual(["1st", ""]);
  });

  test.each([
    ["Forest ×3", "12.00"],
    ["Water ×8", "17.00"],
  ])("a strip of %s is paid for, and stays in the address", async (brush, cost) => {
    const page = await open(OPEN_GRID);
    await page.getByText(brush).click();
    await drag(page, [8, 0], [8, 19]);
    await page.reload();
    expect(await finish(page)).toEqual([`${cost}, the cheapest`]);
  });

  test.each(["Maze", "Scatter", "Clear"])("%s can be undone, and so can a stroke", async (name) => {
    const page = await open(OPEN_GRID);
    await drag(page, [8, 0], [8, 19]);
    await page.waitForURL(WALLED);
    await button(page, name).click();
    await page.waitForURL((url) => !WALLED.test(url.href));
    await button(page, "Undo").click();
    await page.waitForURL(WALLED);
    await page.keyboard.press("Control+z");
    await page.waitForURL(/walls=0{160}$/);
    expect(await button(page, "Undo").isDisabled()).toBe(true);
    await button(page, "Redo").click();
    await page.waitForURL(WALLED);
  });
});

describe("no scene leaks:", () => {
  test("the boards go when the primes come, even primes that make no race", async () => {
    const page = await open("race=aStar");
    await page.locator("#from").fill("1034");
    await page.getByText("Grid", { exact: true }).click();
    await page.getByRole("application").waitFor();
    await page.getByText("Prime ladders").click();
    expect(await page.getByRole("alert").textContent()).toContain("1034 is not prime");
    expect(await page.locator("canvas").count()).toBe(0);
  });

  test("a board that no strategy draws cannot be edited", async () => {
    const page = await open(OPEN_GRID, PAUSED);
    await drag(page, [8, 0], [8, 19]);
    await page.locator("#strategies").getByText("aStar", { exact: true }).click();
    await drag(page, [3, 0], [3, 19]);
    await page.keyboard.press("Control+z");
    await page.locator("#maze").click({ force: true });
    await page.locator("#strategies").getByText("bfs", { exact: true }).click();
    await page.waitForURL(/race=bfs/);
    expect(page.url()).toMatch(WALLED);
  });
});

describe("a drawing survives a visit to the primes, and then", () => {
  test.each([
    ["a reload", (page) => page.reload()],
    ["Back", (page) => page.goBack()],
    ["a reload and Back", (page) => page.reload().then(() => page.goBack())],
    [
      "the manual and Back",
      async (page) => {
        await visitManual(page);
        await page.goBack();
      },
    ],
    [
      "the manual, a jump to the first entry of the history, and Forward",
      async (page) => {
        await visitManual(page);
        await page.evaluate(() => history.go(-2));
        await page.waitForURL(/problem=grid/);
        await page.goForward();
      },
    ],
  ])("%s", async (_, leave) => {
    const page = await open(OPEN_GRID);
    await drag(page, [8, 0], [8, 19]);
    await page.getByText("Prime ladders").click();
    await page.locator("#to").fill("1733");
    await leave(page);
    await page.getByText("Grid", { exact: true }).click();
    expect(await finish(page)).toEqual(["No path exists"]);
    expect(await page.locator("#to").inputValue()).toBe("1733");
  });
});

test.each(LINKS)("the stored link $name opens as it did", async ({ hash, outcomes }) => {
  const page = await open(hash);
  expect(await finish(page)).toEqual(outcomes);
  expect(await page.getByRole("alert").textContent()).toBe("");
});

test.each([
  "problem=chess",
  "race=magic",
  "problem=grid&walls=12",
  "problem=grid&start=99,0",
  "v=3",
  "v=2&water=1",
  "v=2&problem=code&size=9&code=cut",
])("the damaged link %s is explained, and gives the default race", async (hash) => {
  const page = await open(hash);
  expect(await page.getByRole("alert").textContent()).toContain("This link is damaged");
  expect(await texts(page, ".lane h2")).toEqual(["bfs", "bidirectionalBfs", "aStar"]);
});

test("both problems fit a phone, where a tap builds a wall", async () => {
  const page = await open(OPEN_GRID, PHONE);
  await page.touchscreen.tap(...(await centreOf(page, 0, 0)));
  await page.waitForURL(/walls=80{159}$/);
  expect(await overflowOf(page)).toBe(0);
  await page.getByText("Prime ladders").tap();
  expect(await finish(page)).toEqual(["6 steps, the shortest"]);
  expect(await overflowOf(page)).toBe(0);
});
