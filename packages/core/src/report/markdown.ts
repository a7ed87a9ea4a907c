import type { ComparisonRow } from "../tools/compare/row.js";
import { checkRows, columnsOf, stopsOf, warningsOf } from "./cells.js";
import { sectionsOf } from "./sections.js";

/**
 * What GitHub turns into a link however it is escaped: an address, a mention, or an issue's number.
 * Only a code span prevents that.
 */
const LINKABLE = /((?:(?<![\w.+-])[\w.+-]*@|(?:https?|ftp):\/\/|www\.|#(?=\d))[\w.+@/:#-]*)/i;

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
  return [
    ...warningsOf(rows).map((warning) => `> **Warning:** ${escape(warning)}`),
    ...sectionsOf(rows).flatMap(({ caption, rows: shown }) => [
      ...(caption === undefined ? [] : [`${caption}:`]),
      table(shown),
    ]),
    ...stopsOf(rows).map(escape),
  ].join("\n\n");
}

function table(rows: readonly ComparisonRow[]): string {
  const columns = columnsOf(rows);
  const lines = [
    columns.map((column) => column.heading),
    columns.map((column) => (column.isNumeric ? "---:" : "---")),
    ...rows.map((row) => columns.map((column) => escape(column.cell(row)))),
  ];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function escape(text: string): string {
  // Splitting at a group puts what it matched at the odd places.
  return text
    .split(LINKABLE)
    .map((part, index) => (index % 2 === 1 ? `\`${part}\`` : escapeMarkup(part)))
    .join("");
}

function escapeMarkup(text: string): string {
  return text
    .replace(/[\\`*_[\]|~$#]|:(?=\S)/g, "\\$&")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}
