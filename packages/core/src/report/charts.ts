import type { ComparisonRow } from "../tools/compare/row.js";
import { barCharts, drawBars } from "./bar-charts.js";
import { checkRows } from "./cells.js";
import { runCharts } from "./run-charts.js";
import { svgFile } from "./svg.js";

/**
 * The charts of {@link formatHtml}, each as a whole SVG file with its legend and axes. They are named
 * `time`, `expanded`, `stored` and `cost`. A set of problems run with `perProblem` also has
 * `solved-by-work` and `expansions-by-depth`. A chart with nothing to show is left out.
 *
 * @throws {@link @statespace/core!SearchError} unless `rows` is what `compare` returns.
 *
 * @example
 * ```ts
 * import { writeFileSync } from "node:fs";
 * import { compare } from "@statespace/core";
 * import { formatCharts } from "@statespace/core/report";
 * import { primeSpace } from "@statespace/prime-path";
 *
 * for (const { name, svg } of formatCharts(compare(primeSpace(8179), 1033))) {
 *   writeFileSync(`${name}.svg`, svg);
 * }
 * ```
 */
export function formatCharts(rows: readonly ComparisonRow[]): {
  /** Fit for a file's name, without an extension. */
  name: string;
  /** The file's text. */
  svg: string;
}[] {
  checkRows(rows);
  const bars = barCharts(rows).map((chart) => ({ name: chart.name, ...drawBars(chart) }));
  return [...bars, ...runCharts(rows)].map((chart) => ({ name: chart.name, svg: svgFile(chart) }));
}
