import type { ComparisonRow } from "../tools/compare/row.js";
import { checkRows, hasWaited, WAITS } from "./cells.js";
import { comparable } from "./sections.js";

type Line = Partial<Omit<ComparisonRow, "runs">> & { problem?: number; name?: string };

const FIGURES = [
  "cost",
  "moves",
  "optimal",
  "expanded",
  "generated",
  "stored",
  "medianMs",
] as const;
const REMARKS = ["reason", "warning", "note"] as const;
const ROW_FIELDS = ["strategy", "status", "problems", "found", ...FIGURES, ...REMARKS] as const;
const RUN_FIELDS = ["strategy", "problem", "status", ...FIGURES, ...REMARKS] as const;

/**
 * A comparison as comma-separated values: a header, then a line for each row, or for each run where
 * there are runs. The columns are named as the fields are, and `problem` counts from 1. If problems
 * have names, `name` is the last column. A text that begins like a formula gets an apostrophe in
 * front, so that it stays text in a spreadsheet.
 *
 * @throws {@link @statespace/core!SearchError} unless `rows` is what `compare` returns.
 *
 * @example
 * ```ts
 * import { writeFileSync } from "node:fs";
 * import { compare } from "@statespace/core";
 * import { formatCsv } from "@statespace/core/report";
 * import { primeSpace } from "@statespace/prime-path";
 *
 * writeFileSync("ladder.csv", formatCsv(compare(primeSpace(8179), 1033)));
 * ```
 */
export function formatCsv(rows: readonly ComparisonRow[]): string {
  checkRows(rows);
  const fields: (keyof Line)[] = [...(rows.some((row) => row.runs) ? RUN_FIELDS : ROW_FIELDS)];
  if (hasWaited(rows)) fields.splice(fields.indexOf("medianMs"), 0, ...WAITS);
  if (rows.some((row) => row.runs?.some((run) => run.name !== undefined))) fields.push("name");
  const totals = comparable(rows);
  const lines = rows.flatMap(
    ({ strategy, note, runs }, row): Line[] =>
      runs?.map((run, index) => ({ ...run, strategy, note, problem: index + 1 })) ?? [totals[row]],
  );
  const cellsOf = (line: Line): string[] =>
    fields.map((field) => {
      const value = line[field];
      // Digits below a nanosecond are the noise of subtracting two readings of the clock.
      if (field === "medianMs" && typeof value === "number") return String(+value.toFixed(6));
      return typeof value === "string" ? quote(value) : String(value ?? "");
    });
  return [fields, ...lines.map(cellsOf)].map((cells) => cells.join(",")).join("\n");
}

function quote(text: string): string {
  const printable = text.replace(/(?![\t\r\n])\p{Cc}/gu, " ");
  const inert = /^[\t\r\n]|^\s*[=+\-@＝＋－＠]/.test(printable) ? `'${printable}` : printable;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
