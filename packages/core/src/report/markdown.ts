import type { ComparisonRow } from "../tools/compare/row.js";
import { checkRows, COLUMNS, warningsOf } from "./cells.js";

/**
 * A comparison as a GitHub-flavoured Markdown table, with any warnings above it. Names and messages
 * are escaped, so they stay text.
 *
 * @throws {@link @statespace/core!SearchError} unless `rows` is what `compare` returns.
 *
 * @example
 * ```ts
 * import { compare } from "@statespace/core";
 * import { formatMarkdown } from "@statespace/core/report";
 * import { primeSpace } from "@statespace/prime-path";
 *
 * console.log(formatMarkdown(compare(primeSpace(8179), 1033)));
 * ```
 */
export function formatMarkdown(rows: readonly ComparisonRow[]): string {
  checkRows(rows);
  const table = [
    COLUMNS.map((column) => column.heading),
    COLUMNS.map((column) => (column.isNumeric ? "---:" : "---")),
    ...rows.map((row) => COLUMNS.map((column) => escape(column.cell(row)))),
  ];
  return [
    ...warningsOf(rows).map((warning) => `> **Warning:** ${escape(warning)}\n`),
    ...table.map((cells) => `| ${cells.join(" | ")} |`),
  ].join("\n");
}

/** Also breaks up what GitHub would turn into a link, a mention or a formula. */
function escape(text: string): string {
  return text
    .replace(/[\\`*_[\]|~$@#]|:(?=\S)|(?<=www)\./gi, "\\$&")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}
