import type { ComparisonRow } from "../tools/compare/row.js";
import { checkRows, columnsOf, stopsOf, warningsOf } from "./cells.js";
import { sectionsOf } from "./sections.js";
import { widthOf } from "./text-width.js";

/**
 * A comparison as an aligned table of plain text, with any warnings below it.
 *
 * @throws {@link @statespace/core!SearchError} unless `rows` is what `compare` returns.
 *
 * @example
 * ```ts
 * import { compare } from "@statespace/core";
 * import { formatTable } from "@statespace/core/report";
 * import { primeSpace } from "@statespace/prime-path";
 *
 * console.log(formatTable(compare(primeSpace(8179), 1033)));
 * ```
 */
export function formatTable(rows: readonly ComparisonRow[]): string {
  checkRows(rows);
  return [
    ...sectionsOf(rows).flatMap(({ caption, rows: shown }) => [
      ...(caption === undefined ? [] : [`${caption}:`]),
      table(shown),
    ]),
    stopsOf(rows).join("\n"),
    ...warningsOf(rows).map((warning) => `WARNING: ${warning}`),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function table(rows: readonly ComparisonRow[]): string {
  const columns = columnsOf(rows).map((column) => {
    const cells = [column.heading, ...rows.map((row) => column.cell(row))];
    const width = Math.max(...cells.map(widthOf));
    cells.splice(1, 0, "-".repeat(width));
    return cells.map((cell) => {
      const padding = " ".repeat(width - widthOf(cell));
      return column.isNumeric ? padding + cell : cell + padding;
    });
  });
  const lines = columns[0].map((_, line) =>
    columns
      .map((cells) => cells[line])
      .join("  ")
      .trimEnd(),
  );
  return lines.join("\n");
}
