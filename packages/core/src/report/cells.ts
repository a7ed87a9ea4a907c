// What every format shows, as plain text. A format adds only layout and escaping.
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import type { ComparisonRow } from "../tools/compare/row.js";

const NAMES_LISTED = 3;

/** What a search of an async space costs. */
export const WAITS = ["requests", "rounds"] as const;

export interface Column {
  heading: string;
  isNumeric: boolean;
  cell(row: ComparisonRow): string;
}

const COLUMNS: readonly Column[] = [
  { heading: "strategy", isNumeric: false, cell: (row) => oneLine(row.strategy) },
  { heading: "outcome", isNumeric: false, cell: outcome },
  { heading: "cost", isNumeric: true, cell: (row) => formatCost(row.cost) },
  ...(["moves", "expanded", "generated", "stored", ...WAITS] as const).map((measure) => ({
    heading: measure,
    isNumeric: true,
    cell: (row: ComparisonRow) => formatCount(row[measure]),
  })),
  { heading: "time", isNumeric: true, cell: (row) => formatTime(row.medianMs) },
  { heading: "note", isNumeric: false, cell: note },
];

export function columnsOf(rows: readonly ComparisonRow[]): readonly Column[] {
  if (hasWaited(rows)) return COLUMNS;
  return COLUMNS.filter(({ heading }) => !WAITS.some((name) => name === heading));
}

export function hasWaited(rows: readonly ComparisonRow[]): boolean {
  return rows.some((row) => row.requests !== undefined);
}

export function checkRows(rows: readonly ComparisonRow[]): void {
  const isRow = (row: Partial<ComparisonRow> | undefined): boolean =>
    typeof row?.strategy === "string";
  if (Array.isArray(rows as unknown) && rows.every(isRow)) return;
  throw new SearchError(
    "invalid-argument",
    `Cannot format ${show(rows)}. Pass the array of rows that compare returns.`,
  );
}

/** The messages that are too long, and too important, for a cell. */
export function warningsOf(rows: readonly ComparisonRow[]): string[] {
  return rows.flatMap((row) => [
    ...(row.warning === undefined ? [] : [oneLine(row.warning)]),
    ...(row.status === "failed"
      ? [oneLine(`${row.strategy} failed${failedOn(row)}: ${row.reason}`)]
      : []),
  ]);
}

function failedOn({ runs = [] }: ComparisonRow): string {
  const [first, ...rest] = runs.filter(({ status }) => status === "failed");
  if (first?.name === undefined) return "";
  return ` on ${first.name}${rest.length > 0 ? ` and ${rest.length} more` : ""}`;
}

/** For each row, the problems with names on which it was stopped. */
export function stopsOf(rows: readonly ComparisonRow[]): string[] {
  return rows.flatMap(({ strategy, runs = [] }) => {
    const stops = runs.filter(({ status, name }) => status === "stopped" && name !== undefined);
    if (stops.length === 0) return [];
    const listed = stops.slice(0, NAMES_LISTED).map(({ name, reason }) => `${name} (${reason})`);
    const more = stops.length > NAMES_LISTED ? `, and ${stops.length - NAMES_LISTED} more` : "";
    return oneLine(`${strategy} stopped on ${listed.join(", ")}${more}.`);
  });
}

export function formatCount(count: number | undefined): string {
  return count === undefined ? "" : count.toLocaleString("en-US");
}

export function formatTime(ms: number | undefined): string {
  if (ms === undefined) return "";
  return `${ms.toLocaleString("en-US", { maximumFractionDigits: 3, minimumFractionDigits: 3 })} ms`;
}

export function formatCost(cost: number | undefined): string {
  if (cost === undefined || Number.isInteger(cost)) return formatCount(cost);
  return cost < 1e-4
    ? cost.toPrecision(4)
    : cost.toLocaleString("en-US", { maximumSignificantDigits: 8 });
}

function outcome({ status, found, problems }: ComparisonRow): string {
  if (problems === 1) return oneLine(status);
  if (status === "stopped") return `stopped, found ${found}/${problems}`;
  return oneLine(status === "found" ? `found ${found}/${problems}` : status);
}

function note(row: ComparisonRow): string {
  const { status, reason, optimal, warning } = row;
  const parts = [optimal === false ? "not optimal" : undefined, reason];
  if (status === "failed") parts.splice(0, 2, "see the warning");
  else if (warning !== undefined) parts.splice(0, 2, "WRONG: see the warning");
  return oneLine([...parts, row.note].filter(Boolean).join("; "));
}

/** A user's text must not break a line, or steer a terminal. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu, " ");
}
