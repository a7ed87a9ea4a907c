import type { ComparisonRow } from "@statespace/core";
import { create, formatCost, formatCount } from "../page.js";

type Column = [heading: string, cell: (row: ComparisonRow) => string];

const figure = (value: number | undefined, format = formatCount): string =>
  value === undefined ? "" : format(value);

/** What matters most comes first, since a phone shows the rest only on a swipe. */
const COLUMNS: Column[] = [
  ["outcome", outcomeOf],
  ["cost", (row) => figure(row.cost, formatCost)],
  ["expanded", (row) => figure(row.expanded)],
  ["moves", (row) => figure(row.moves)],
  ["generated", (row) => figure(row.generated)],
  ["stored", (row) => figure(row.stored)],
  ["time", (row) => figure(row.medianMs, formatTime)],
  ["note", noteOf],
];

/** The head and the body of the table. A bar behind each count of expansions shows its size. */
export function tableOf(rows: readonly ComparisonRow[]): HTMLElement[] {
  const [head, body] = [create("thead", ""), create("tbody", "")];
  const headings = ["strategy", ...COLUMNS.map(([heading]) => heading)];
  head.appendChild(create("tr", "")).append(...headings.map((text) => header(text, text, "col")));

  const most = Math.max(1, ...rows.map(({ expanded = 0 }) => expanded));
  for (const row of rows) {
    const line = body.appendChild(create("tr", ""));
    line.append(
      header("strategy", row.strategy, "row"),
      ...COLUMNS.map(([heading, cell]) => create("td", `is-${heading}`, cell(row))),
    );
    line.classList.toggle("unfinished", row.status === "skipped" || row.status === "stopped");
    line.classList.toggle("not-optimal", row.optimal === false);
    line.style.setProperty("--share", `${(100 * (row.expanded ?? 0)) / most}%`);
  }
  return [head, body];
}

/** The messages that are too long, and too important, for a cell. */
export function warningsOf(rows: readonly ComparisonRow[]): string[] {
  return rows.flatMap(({ strategy, status, reason, warning }) => [
    ...(warning === undefined ? [] : [warning]),
    ...(status === "failed" ? [`${strategy} failed: ${reason}`] : []),
  ]);
}

function header(column: string, text: string, scope: string): HTMLElement {
  return Object.assign(create("th", `is-${column}`, text), { scope });
}

function outcomeOf({ status, found, problems }: ComparisonRow): string {
  return problems > 1 && status === "found" ? `found ${found}/${problems}` : status;
}

function noteOf({ status, optimal, reason, warning, note }: ComparisonRow): string {
  if (status === "failed" || warning !== undefined) return "see the warning";
  return [optimal === false ? "not optimal" : "", reason, note].filter(Boolean).join("; ");
}

/** A browser's clock is coarse, and reads 0 for a short search. */
function formatTime(ms: number): string {
  return ms < 0.1 ? "< 0.1 ms" : `${ms.toFixed(1)} ms`;
}
