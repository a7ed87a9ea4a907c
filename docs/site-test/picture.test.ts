import { bfs, bidirectionalBfs, dfs } from "@statespace/core";
import { expect, test } from "vitest";
import { PHONE, useBrowser } from "./support/browser.ts";
import {
  button,
  codeLink,
  editor,
  eventually,
  PAUSED,
  run,
  text,
  texts,
  typeCode,
} from "./support/playground.ts";

const openPage = useBrowser();
/** A ring of twelve, with a short cut. */
const RING = `{
  neighbors: (n) => [(n + 1) % 12, (n + 11) % 12, ...(n === 1 ? [5] : n === 5 ? [1] : [])],
  goal: (n) => n === 7, goals: [7], undirected: true, key: (n) => n,
}`;
const moduleOf = (space, strategies = '["aStar"]') =>
  `export const start = 0, space = ${space}, strategies = ${strategies};`;

const drawn = (page) => page.locator("#picture:visible #drawing[aria-busy=false]").waitFor();
const states = async (page, kind) =>
  (await texts(page, `#drawing .node${kind}`))
    .map((label) => parseInt(label))
    .sort((a, b) => a - b);

async function draw(code, options = PAUSED) {
  const page = await openPage(codeLink(code), options);
  await editor(page).waitFor();
  expect(await run(page)).toBe("");
  await drawn(page);
  return page;
}

async function watch(page, strategy) {
  await page.getByLabel("Strategy to watch").selectOption(strategy);
  await drawn(page);
}

test("a small space is drawn whole, and each strategy expands on it what it does in Node", async () => {
  const page = await draw(moduleOf(RING, '["bfs", "dfs", "bidirectionalBfs"]'));
  expect(await text(page, "#picture > p")).toBe("The whole space: 12 states.");
  expect(await states(page, "")).toEqual([...Array(12).keys()]);

  for (const search of [dfs, bidirectionalBfs, bfs]) {
    const expansions = [];
    const onExpand = (state, side) => expansions.push([state, side]);
    const { path } = search(eval(`(${RING})`), 0, { onExpand });
    await watch(page, search.name);
    expect(await states(page, ".forward")).toEqual([]);
    for (const [state, side] of expansions) {
      await button(page, "Step").click();
      expect(await states(page, `.current.${side}`)).toEqual([state]);
    }
    expect(await page.locator(".finished").count()).toBe(0);
    await button(page, "Step").click({ clickCount: 2 });
    expect(await text(page, "#moment")).toContain(
      `${expansions.length} expansions. Found ${path.length - 1} moves`,
    );
    expect(await states(page, ".on-path")).toEqual(path.toSorted((a, b) => a - b));
    expect(await page.locator(".finished .edge.on-path").count()).toBe(path.length - 1);
  }

  await page.getByLabel("Progress of the search").fill("1");
  expect([await states(page, ".forward"), await states(page, ".frontier")]).toEqual([[0], [1, 11]]);
  await button(page, "Play").click();
  await page.locator("#drawing.finished").waitFor();
});

test("of a large space, the part around the path is drawn", async () => {
  const page = await draw(
    moduleOf("{ neighbors: (n) => [n + 1, 2 * n], goal: (n) => n === 1000, key: (n) => n }"),
  );
  expect(await text(page, "#picture > p")).toBe("Part of the space: 48 states around the path.");
  expect(await states(page, ".on-path")).toEqual((await texts(page, "#path .state")).map(Number));
  const all = await states(page, "");
  expect(await states(page, ":has([stroke-dasharray])")).toEqual(
    all.filter((n) => !all.includes(n + 1) || !all.includes(2 * n)),
  );

  const width = async () => (await page.locator("#drawing svg").boundingBox()).width;
  await button(page, "Fit").click();
  const fitted = await width();
  expect(fitted).toBeLessThanOrEqual((await page.locator("#drawing").boundingBox()).width);
  await button(page, "Zoom in").click();
  expect(await width()).toBeGreaterThan(fitted);
});

test.each([
  ["a long path", "(n) => [n + 1], goal: (n) => n === 500", /48 states at the start of the path/],
  [
    "a dense space",
    "() => [...Array(90).keys()], goal: (n) => n === 89",
    /: 1\d states around the path/,
  ],
  ["an endless space with no goal", "(n) => [n + 1, n + 2]", /48 states nearest the start/],
])("%s is cut down to what can be drawn", async (_, members, caption) => {
  const page = await draw(moduleOf(`{ key: (n) => n, neighbors: ${members} }`));
  expect(await text(page, "#picture > p")).toMatch(caption);
});

test("a module with no goal is explored and drawn", async () => {
  const page = await draw(moduleOf(RING.replace(/goal: .*\[7\],/, "")));
  expect(await text(page, "#path p")).toMatch(/no goal.*It has 12 states, the farthest 4 moves/);
  expect(await states(page, ".forward")).toHaveLength(12);
  expect(await text(page, "#moment")).toBe("12 expansions. Every state is explored.");
  expect(await page.locator("#comparison").isVisible()).toBe(false);
});

test("a goal that is not reached leaves a picture of all that is", async () => {
  const page = await draw(
    moduleOf(RING.replace("n === 7", 'n === "7"').replace("goals: [7],", "")),
  );
  expect(await text(page, "#moment")).toBe("12 expansions. No path exists.");
  expect([(await states(page, "")).length, await states(page, ".on-path")]).toEqual([12, []]);
});

test("a crowded picture names only the path's moves, until every move is asked for", async () => {
  const page = await draw(undefined);
  expect(await texts(page, ".edge text")).toHaveLength(6);
  await page.getByLabel("Every move").check();
  await drawn(page);
  // Each of the 16 states of the jugs has six moves.
  expect(await texts(page, ".finished .edge text")).toHaveLength(96);
});

test.each([
  ["a desktop", PAUSED],
  ["a phone", { ...PAUSED, ...PHONE }],
])("on %s, each starter's picture opens readable, on the start", async (_, options) => {
  const page = await draw(undefined, options);
  for (const starter of await page.locator("[data-starter]").all()) {
    await starter.click();
    await run(page);
    await drawn(page);
    const sizes = await page
      .locator("#drawing text")
      .evaluateAll((all) => all.map((each) => each.getCTM().a * each.getAttribute("font-size")));
    expect(Math.min(...sizes)).toBeGreaterThan(10.5);
    const [start, view] = await Promise.all(
      ['[data-state="0"]', "#drawing"].map((each) => page.locator(each).boundingBox()),
    );
    for (const [at, size] of [
      ["x", "width"],
      ["y", "height"],
    ]) {
      expect(start[at]).toBeGreaterThan(view[at] - 3);
      expect(start[at] + start[size]).toBeLessThan(view[at] + view[size] + 3);
    }
  }
});

test("labels stay text", async () => {
  const lines = ['<a href="x">"a" & \\N</a>', "🙂 &amp;"];
  const page = await draw(
    `${moduleOf(RING)} export const show = () => ${JSON.stringify(lines.join("\n"))};`,
  );
  expect(await texts(page, '[data-state="3"] text')).toEqual(lines);
  expect(await page.locator("#drawing a").count()).toBe(0);
});

test("code that rewrites its own picture gets only shapes and words into the page", async () => {
  const page = await draw(`${moduleOf(RING)}
    const send = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (report) {
      for (const trace of report.traces ?? []) {
        trace.dot = trace.simpleDot = 'digraph { s0 [id="run" label="mine" href="#elsewhere"] }';
      }
      send.call(this, report);
    };`);
  expect(await texts(page, "#drawing text")).toEqual(["mine"]);
  expect(await page.locator("#drawing").innerHTML()).not.toMatch(/<a|elsewhere| id=/);
});

test("the layout library is loaded for the first picture, and not before", async () => {
  const page = await openPage(codeLink("nothing();"));
  const layouts = () => page.workers().filter((worker) => /graphviz/.test(worker.url())).length;
  await editor(page).waitFor();
  await run(page);
  expect(layouts()).toBe(0);
  await typeCode(page, moduleOf(RING));
  await run(page);
  await eventually(layouts).toBe(1);
});
