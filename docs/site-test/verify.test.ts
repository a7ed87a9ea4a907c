import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { overflowOf, PHONE, useBrowser } from "./support/browser.ts";
import {
  button,
  codeLink,
  editor,
  PAUSED,
  run,
  text,
  texts,
  typeCode,
} from "./support/playground.ts";

const openPage = useBrowser();
const STARTER = new URL("../playground/src/code/starters/withdrawals.js", import.meta.url);
const drawn = (page) => page.locator("#picture:visible #drawing[aria-busy=false]").waitFor();
const job = (properties) => `import { defineSpace } from "@statespace/core";
export const start = 0, properties = ${properties}, space = defineSpace({
  moves: (n) => [[{ to: 1, move: "skip" }, { to: 1, move: "<b>send</b>" }], [{ to: 0, move: "fail" }, { to: 2, move: "ack" }], []][n],
  goals: [2],
});`;

async function verified(code) {
  const page = await openPage(codeLink(code), PAUSED);
  await editor(page).waitFor();
  return [page, await run(page)];
}

test("the starter's bug is found, shown on the picture, and can be mended, on a phone", async () => {
  const page = await openPage(codeLink(), { ...PAUSED, ...PHONE });
  await button(page, "Find the bug").click();
  expect(await run(page)).toBe("");
  await drawn(page);
  expect(await text(page, "#verification")).toMatch(/neverOverdrawn[^]*ann asks[^]*-20/);
  expect(await text(page, "#status")).toBe("Done, with 1 thing to look at.");
  expect(await texts(page, ".finished .edge.on-path text")).toHaveLength(4);
  await button(page, "Restart").click();
  await button(page, "Step").click({ clickCount: 2 });
  expect(await text(page, "#moment")).toBe("Move 1 of 4: ann asks.");
  expect(await overflowOf(page)).toBe(0);

  const mended = 'bank.balance >= AMOUNT && !Object.values(bank).includes("approved")';
  await typeCode(page, readFileSync(STARTER, "utf8").replace("bank.balance >= AMOUNT", mended));
  expect(await run(page)).toBe("");
  expect(await text(page, "#verification")).toMatch(/holds?/);
  expect(await text(page, "#status")).toBe("Done.");
});

test("a run that goes on for ever shows its loop", async () => {
  const [page] = await verified(job("{ eventually: { ends: (n) => n === 2 } }"));
  await drawn(page);
  expect(await text(page, "#moment")).toContain("repeats the last 2 moves for ever");
  expect(await texts(page, ".edge.on-path text")).toEqual(["skip", "fail"]);
});

test("of parallel moves the picture marks the one that was taken, whose name stays text", async () => {
  const [page] = await verified(job("{ everyMove: { plain: (a, b, move) => move.length < 5 } }"));
  await drawn(page);
  expect(await texts(page, ".edge.on-path text")).toEqual(["<b>send</b>"]);
  expect(await text(page, "#verification")).toContain("<b>send</b>");
  expect(await page.locator(".result b").count()).toBe(0);
});

test("a violation with no trace leaves the picture to the strategies", async () => {
  const [page] = await verified(job("{ sometimes: { far: (n) => n === 3 } }"));
  expect(await text(page, "#verification")).toContain("far");
  expect(await page.getByLabel("Strategy to watch").inputValue()).toBe("aStar");
});

test("an exception in a property comes with its line and its trace", async () => {
  const [, fault] = await verified(job("{ always: { odd: (n) => n < 2 || n.a.b } }"));
  expect(fault).toMatch(/^Line 2: TypeError[^]*skip[^]*ack/);
});

test("code can import the package", async () => {
  const [page] = await verified(`import { coveringPaths } from "@statespace/verify";
    ${job("{}")} console.log(coveringPaths(space, start).status);`);
  expect(await text(page, "#printed pre")).toBe("complete\n");
});
