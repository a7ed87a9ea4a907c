import { bfs, compare } from "@statespace/core";
import { formatCharts, formatHtml } from "@statespace/core/report";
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

test("each chart is a well-formed SVG file, with every name in view and as text", async () => {
  const name = `<script>"WIDE" & a long name, with a \u0000, a \uffff and half of a pair: \ud83d`;
  const problems = [1733, 8779, 8179].map((to) => ({ space: primeSpace(to), start: 1033 }));
  const rows = compare(problems, { strategies: [{ name, search: bfs }, "dfs"], perProblem: true });
  const page = await open();
  const charts = formatCharts(rows);
  expect(charts).toHaveLength(6);
  for (const { svg } of charts) {
    await page.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
    expect(await page.locator("parsererror, script").count()).toBe(0);
    expect(await page.locator("text", { hasText: '<script>"WIDE" &' }).count()).toBe(1);
    const outside = await page.locator("text").evaluateAll((all) =>
      all.flatMap((text) => {
        const [box, frame] = [text, text.ownerSVGElement].map((each) =>
          each.getBoundingClientRect(),
        );
        const fits = box.left >= 0 && box.right <= frame.right && box.bottom <= frame.bottom;
        return fits ? [] : text.textContent;
      }),
    );
    expect(outside).toEqual([]);
  }
});
