import { checkOptions } from "../contract/option-rules.js";
import type { ComparisonRow } from "../tools/compare/row.js";
import { checkRows, COLUMNS, formatCost, formatCount, formatTime, warningsOf } from "./cells.js";
import { escapeHtml as escape } from "./escape-html.js";
import { STYLE } from "./html-style.js";
import { runCharts } from "./run-charts.js";
import { sectionsOf } from "./sections.js";

interface Chart {
  title: string;
  measure: "medianMs" | "expanded" | "stored" | "cost";
  format: (value: number) => string;
}

const CHARTS: readonly Chart[] = [
  { title: "Median time", measure: "medianMs", format: formatTime },
  { title: "States expanded", measure: "expanded", format: formatCount },
  { title: "States stored", measure: "stored", format: formatCount },
  { title: "Path cost", measure: "cost", format: formatCost },
];

const TONES = { plain: "finished", longer: "not optimal", unfinished: "stopped", wrong: "wrong" };

/** Beyond this ratio of largest to smallest, a linear chart would hide the small bars. */
const MAX_LINEAR_RATIO = 200;

/**
 * A comparison as a complete HTML page with a table and bar charts. For a set of problems run with
 * `perProblem`, it also draws problems solved against work, and expansions against solution depth.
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
  } = {},
): string {
  checkRows(rows);
  checkOptions(options, {
    title: { accepts: (value) => typeof value === "string", expected: "a string" },
  });
  const title = escape(options.title ?? "Strategies compared");
  const warnings = warningsOf(rows).map(
    (text) => `<p class="card warning" role="alert"><strong>Warning:</strong> ${escape(text)}</p>`,
  );
  const sections = sectionsOf(rows);
  const tables = sections.map(
    ({ caption, rows: shown }) =>
      `${caption === undefined ? "" : `<h2>${caption}</h2>\n`}<div class="card" tabindex="0">${table(shown)}</div>`,
  );
  // The last table is the one in which the most rows can be compared.
  const charted = sections[sections.length - 1].rows;
  const legend = Object.entries(TONES)
    .filter(([tone]) => charted.some((row) => toneOf(row) === tone && row.medianMs !== undefined))
    .map(([tone, meaning]) => `<span class="${tone}">${meaning}</span>`);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>${title}</h1>
${warnings.join("\n")}
${tables.join("\n")}
<p class="legend">${legend.join("")}</p>
<div class="charts">
${CHARTS.map((each) => chart(each, charted)).join("\n")}
</div>
${runCharts(rows)}
</body>
</html>
`;
}

function table(rows: readonly ComparisonRow[]): string {
  const cell = (tag: string, isNumeric: boolean, text: string): string =>
    `<${tag}${isNumeric ? ' class="number"' : ""}>${escape(text)}</${tag}>`;
  const head = COLUMNS.map((column) => cell("th", column.isNumeric, column.heading)).join("");
  const body = rows.map((row) => {
    const cells = COLUMNS.map((column) => cell("td", column.isNumeric, column.cell(row)));
    return `<tr class="${toneOf(row)}">${cells.join("")}</tr>`;
  });
  return `<table>\n<thead><tr>${head}</tr></thead>\n<tbody>\n${body.join("\n")}\n</tbody>\n</table>`;
}

function chart({ title, measure, format }: Chart, rows: readonly ComparisonRow[]): string {
  const points = rows.flatMap((row) =>
    row[measure] === undefined ? [] : { row, value: row[measure] },
  );
  if (points.length === 0) return "";
  const positive = points.map(({ value }) => value).filter((value) => value > 0);
  const [least, most] = [Math.min(...positive), Math.max(...positive)];
  const isLogarithmic = most / least > MAX_LINEAR_RATIO;
  const scale = (value: number): number => (isLogarithmic ? Math.log((2 * value) / least) : value);

  const bars = points.map(({ row, value }) => {
    const width = value > 0 ? Math.max(0.5, (100 * scale(value)) / scale(most)) : 0;
    return (
      `<span>${escape(row.strategy)}</span><svg class="${toneOf(row)}" aria-hidden="true">` +
      `<rect width="${width.toFixed(1)}%" height="100%" rx="3"/></svg>` +
      `<span class="number">${escape(format(value))}</span>`
    );
  });
  const caption = `${title} <small>lower is better${isLogarithmic ? ", log scale" : ""}</small>`;
  return `<figure class="card"><figcaption>${caption}</figcaption><div class="bars">\n${bars.join("\n")}\n</div></figure>`;
}

function toneOf({ status, optimal, warning }: ComparisonRow): keyof typeof TONES {
  if (status === "failed" || warning !== undefined) return "wrong";
  if (status === "stopped" || status === "skipped") return "unfinished";
  return optimal === false ? "longer" : "plain";
}
