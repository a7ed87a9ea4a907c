import { bfs, compare } from "@statespace/core";
import { formatHtml } from "@statespace/core/report";
import { primeSpace } from "@statespace/prime-path";
import { expect, test } from "vitest";
import { overflowOf, PHONE, useBrowser } from "./support/browser.ts";

const open = useBrowser();

test("the report shows each strategy in its table, with bars in proportion", async () => {
  const rows = compare(primeSpace(8179), 1033);
  const page = await open();
  await page.setContent(formatHtml(rows));
  expect(await page.locator("tbody tr > :first-child").allTextContents()).toEqual(
    rows.map((row) => row.strategy),
  );

  const bars = await page
    .locator("figure", { hasText: "Path cost" })
    .locator("rect")
    .evaluateAll((all) => all.map((bar) => bar.getBoundingClientRect().width));
  expect(bars).toHaveLength(rows.length);
  rows.forEach((row, i) => expect(bars[i] / bars[0]).toBeCloseTo(row.cost / rows[0].cost, 0));
});

test("names stay text, and the report fits a phone", async () => {
  const name = `<img src="x.png"><script>document.title = "changed"</script> & "more"`;
  const rows = compare(primeSpace(8179), 1033, { strategies: [{ name, search: bfs }, "aStar"] });
  const page = await open(undefined, PHONE);
  await page.setContent(formatHtml(rows, { title: name }));
  expect(await page.locator("img, script").count()).toBe(0);
  expect(await page.title()).toBe(name);
  expect(await page.locator("tbody tr > :first-child").first().textContent()).toBe(name);
  expect(await overflowOf(page)).toBe(0);
});

test("the charts of a set keep their lines in view, on a phone too", async () => {
  const problems = [1033, 1733, 8779, 8179].map((to) => ({ space: primeSpace(to), start: 1033 }));
  const page = await open(undefined, PHONE);
  await page.setContent(formatHtml(compare(problems, { perProblem: true })));
  const inView = await page.locator(".plot .series").evaluateAll((all) =>
    all.map((line) => {
      const [box, frame] = [line.getBBox(), line.ownerSVGElement.viewBox.baseVal];
      const fits = box.x + box.width <= frame.width && box.y + box.height <= frame.height;
      return fits && box.x >= 0 && box.y >= 0 && box.width > 0;
    }),
  );
  expect(inView).toEqual(Array(16).fill(true));
  expect(await overflowOf(page)).toBe(0);
});
