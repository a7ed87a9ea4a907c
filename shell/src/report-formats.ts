import { extname } from "node:path";
import type { ComparisonRow } from "@statespace/core";
import { formatCsv, formatHtml, formatMarkdown, formatTable } from "@statespace/core/report";

export type ReportFormat = "table" | "markdown" | "html" | "csv" | "json";

const FORMAT_OF_EXTENSION: Partial<Record<string, ReportFormat>> = {
  ".csv": "csv",
  ".htm": "html",
  ".html": "html",
  ".json": "json",
  ".md": "markdown",
};

/** The format that a file's name asks for. */
export function formatOfFile(file = ""): ReportFormat {
  return FORMAT_OF_EXTENSION[extname(file).toLowerCase()] ?? "table";
}

export function formatRows(
  rows: readonly ComparisonRow[],
  format: ReportFormat,
  page: Parameters<typeof formatHtml>[1],
): string {
  if (format === "html") return formatHtml(rows, page);
  if (format === "csv") return `${formatCsv(rows)}\n`;
  if (format === "json") return `${JSON.stringify(rows, undefined, 2)}\n`;
  return `${format === "markdown" ? formatMarkdown(rows) : formatTable(rows)}\n`;
}
