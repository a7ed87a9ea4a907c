import { checkOptions } from "../contract/option-rules.js";
import type { ComparisonRow } from "../tools/compare/row.js";
import { barCharts, legendOf, toneOf, type BarChart } from "./bar-charts.js";
import { checkRows, columnsOf, formatCost, formatCount, oneLine, warningsOf } from "./cells.js";
import { escapeHtml as escape } from "./escape-html.js";
import { STYLE } from "./html-style.js";
import { runCharts } from "./run-charts.js";
import { scaleOf } from "./scale.js";
import { sectionsOf } from "./sections.js";
import { textOf, type Drawing } from "./svg.js";

const TEXT = { accepts: (value: unknown) => typeof value === "string", expected: "a string" };

/**
 * A comparison as a complete HTML page with a table and bar charts. For a set of problems run with
 * `perProblem`, it also draws problems solved against work, and expansions against solution depth.
 * If the problems have names, it lists what each row did on each.
 * It has no script and loads nothing, and names and messages are escaped, so they stay text.
 *
 * @throws {@link @statespace/core!SearchError} unless `rows` is what `compare` returns, or if an
 * option is bad.
 *
 * @example
 * ```ts
 * import { writeFileSync } from "node:fs";
 * import { compare } from "@statespace/core";
 * import { formatHtml } from "@statespace/core/report";
 * import { primeSpace } from "@statespace/prime-path";
 *
 * const rows = compare(primeSpace(8179), 1033);
 * writeFileSync("report.html", formatHtml(rows, { title: "1033 to 8179" }));
 * ```
 */
export function formatHtml(
  rows: readonly ComparisonRow[],
  options: {
    /** The page's heading. */
    title?: string;
    /** A line below the heading, such as where and how the comparison was run. */
    subtitle?: string;
  } = {},
): string {
  checkRows(rows);
  checkOptions(options, { title: TEXT, subtitle: TEXT });
  const title = escape(options.title ?? "Strategies compared");
  const warnings = warningsOf(rows).map(
    (text) => `<p class="card warning" role="alert"><strong>Warning:</strong> ${escape(text)}</p>`,
  );
  const tables = sectionsOf(rows).map(
    ({ caption, rows: shown }) =>
      `${caption === undefined ? "" : `<h2>${caption}</h2>\n`}<div class="card" tabindex="0">${table(shown)}</div>`,
  );
  const charts = barCharts(rows);
  const legend = legendOf(charts).map(
    ({ tone, meaning }) => `<span class="${tone}">${meaning}</span>`,
  );
  const subtitle = options.subtitle ? `\n<p class="subtitle">${escape(options.subtitle)}</p>` : "";
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>${title}</h1>${subtitle}
${warnings.join("\n")}
${tables.join("\n")}
<p class="legend">${legend.join("")}</p>
<div class="charts">
${charts.map(barFigure).join("\n")}
</div>
${byProblem(rows)}${runTable(rows)}
</body>
</html>
`;
}

function table(rows: readonly ComparisonRow[]): string {
  const columns = columnsOf(rows);
  const cell = (tag: string, isNumeric: boolean, text: string): string =>
    `<${tag}${isNumeric ? ' class="number"' : ""}>${escape(text)}</${tag}>`;
  const head = columns.map((column) => cell("th", column.isNumeric, column.heading)).join("");
  const body = rows.map((row) => {
    const cells = columns.map((column) => cell("td", column.isNumeric, column.cell(row)));
    return `<tr class="${toneOf(row)}">${cells.join("")}</tr>`;
  });
  return `<table>\n<thead><tr>${head}</tr></thead>\n<tbody>\n${body.join("\n")}\n</tbody>\n</table>`;
}

function barFigure({ title, axis, bars }: BarChart): string {
  const values = bars.map(({ value }) => value);
  const scale = scaleOf(axis, values, 0, 1000);
  const longest = scale.place(Math.max(...values));
  const drawn = bars.map(({ strategy, value, figure, tone }) => {
    const width = value > 0 ? Math.max(0.5, (100 * scale.place(value)) / longest) : 0;
    return (
      `<span>${escape(strategy)}</span><svg class="${tone}" aria-hidden="true">` +
      `<rect width="${width.toFixed(1)}%" height="100%" rx="3"/></svg>` +
      `<span class="number">${escape(figure)}</span>`
    );
  });
  const caption = `${title} <small>lower is better${axis.isLogarithmic ? ", log scale" : ""}</small>`;
  return `<figure class="card"><figcaption>${caption}</figcaption><div class="bars">\n${drawn.join("\n")}\n</div></figure>`;
}

function byProblem(rows: readonly ComparisonRow[]): string {
  if (rows.some((row) => row.problems > 1) && rows.every((row) => row.runs === undefined)) {
    return '<p class="legend">Compare with perProblem: true for charts by work and by depth.</p>';
  }
  const figures = runCharts(rows).map(lineFigure).join("\n");
  return figures && `<h2>Problem by problem</h2>\n<div class="charts">\n${figures}\n</div>`;
}

function lineFigure({ title, hint, width, height, body, key }: Drawing): string {
  const entries = key.map(
    ({ name, sample }) => `<span><svg aria-hidden="true">${sample}</svg>${textOf(name)}</span>`,
  );
  return `<figure class="card"><figcaption>${title} <small>${hint}</small></figcaption>
<svg class="plot" viewBox="0 0 ${width} ${height}" role="img" aria-label="${title}">
${body}
</svg><div class="key">${entries.join("")}</div></figure>`;
}

/** A line for each problem, if the problems have names. */
function runTable(rows: readonly ComparisonRow[]): string {
  const names = rows[0]?.runs?.map(({ name }) => name) ?? [];
  if (names.every((name) => name === undefined)) return "";
  const line = (tag: string, cells: string[]): string =>
    `<tr>${cells.map((cell) => `<${tag}>${escape(oneLine(cell))}</${tag}>`).join("")}</tr>`;
  const body = names.map((name, index) => {
    const cells = rows.map(({ runs }) => {
      const { status = "", reason, cost, expanded } = runs?.[index] ?? {};
      const outcome = status === "stopped" ? `${status}: ${reason}` : status;
      const work = expanded === undefined ? "" : ` (${formatCount(expanded)})`;
      return (status === "found" ? formatCost(cost) : outcome) + work;
    });
    return line("td", [name ?? `problem ${index + 1}`, ...cells]);
  });
  return `
<details class="card"><summary>Each problem: cost (states expanded)</summary><table>
<thead>${line("th", ["problem", ...rows.map(({ strategy }) => strategy)])}</thead>
<tbody>\n${body.join("\n")}\n</tbody>
</table></details>`;
}
