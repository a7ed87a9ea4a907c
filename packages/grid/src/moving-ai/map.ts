import { checkOptions } from "@statespace/core";
import { createGrid } from "../create-grid.js";
import { DIAGONAL } from "../definition.js";
import type { Cell, Diagonal } from "../geometry/cell.js";
import type { Grid } from "../grid.js";
import { show } from "../misuse.js";
import { expected, linesOf, type Line } from "./lines.js";

/**
 * A map of the benchmarks. Land and water are walls to each other, so each is a grid of its own.
 *
 * @category Moving AI
 */
export interface MovingAiMap {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The rows: `.`, `G` and `S` are land, `W` is water, and `@`, `O` and `T` are blocked. */
  readonly rows: readonly string[];
  /** The grid for a unit that starts at a cell: that of the water for a `W`, else that of the land. */
  gridAt(start: Cell): Grid;
}

const TERRAINS = [...".GSW@OT"];

/**
 * Reads a `.map` file: the lines `type octile`, `height H`, `width W` and `map`, then the rows. The
 * first line may be left out.
 *
 * @param options - `diagonal` is the rule for diagonal moves. The default is `"bothOpen"`, which the
 * published costs assume. The multi-agent benchmarks use `"never"`.
 * @throws `SearchError` that names the line, if the text is not such a map.
 *
 * @example
 * ```ts
 * import { parseMap } from "@statespace/grid/moving-ai";
 *
 * const map = parseMap("type octile\nheight 3\nwidth 3\nmap\nW.W\nW.W\nWWW\n");
 * const from = { x: 0, y: 0 };
 * const result = map.gridAt(from).findPath(from, { x: 2, y: 0 });
 * if (result.status === "found") console.log(result.cost); // 6
 * ```
 *
 * @category Moving AI
 */
export function parseMap(text: string, options: { diagonal?: Diagonal } = {}): MovingAiMap {
  const all = linesOf(text, "map");
  checkOptions(options, { diagonal: DIAGONAL });
  const { diagonal = "bothOpen" } = options;
  const hasType = !/^(height|width)\b/i.test(all[0].text);
  if (hasType) checkType(all[0]);
  const lines = hasType ? all.slice(1) : all;
  if (lines.length < 3) all[all.length - 1].fail('The file ends before the line "map".');
  const [heightLine, widthLine] = /^width/i.test(lines[0].text) ? [lines[1], lines[0]] : lines;
  const height = sideOf(heightLine, "height");
  const width = sideOf(widthLine, "width");
  if (lines[2].text.toLowerCase() !== "map") expected(lines[2], 'the header line "map"');

  const rows = lines.slice(3).map((line) => rowOf(line, width));
  if (rows.length !== height) {
    heightLine.fail(`The height is ${height}, but ${rows.length} rows follow.`);
  }

  const land = gridOf(rows, ".GS", diagonal);
  let water: Grid | undefined;
  return {
    width,
    height,
    rows,
    gridAt(start): Grid {
      const isWater = land.get(start) === Infinity && rows[start.y][start.x] === "W";
      return isWater ? (water ??= gridOf(rows, "W", diagonal)) : land;
    },
  };
}

function gridOf(tiles: readonly string[], open: string, diagonal: Diagonal): Grid {
  const costs = new Map(TERRAINS.map((tile) => [tile, open.includes(tile) ? 1 : Infinity]));
  return createGrid({ tiles, costs, diagonal });
}

function checkType(line: Line): void {
  const type = /^type\s+(\S+)$/i.exec(line.text)?.[1];
  if (type === undefined) expected(line, 'the header line "type octile"');
  if (type.toLowerCase() !== "octile") {
    line.fail(
      `The type is ${show(type)}, and only "type octile" is supported. If each character is one ` +
        `cell, and diagonals may not cut corners, change the line to that.`,
    );
  }
}

function sideOf(line: Line, name: string): number {
  const digits = new RegExp(`^${name}\\s+0*([1-9]\\d*)$`, "i").exec(line.text)?.[1];
  return Number(digits ?? expected(line, `the header line "${name} N", with N at least 1`));
}

function rowOf({ text, fail }: Line, width: number): string {
  const row = text.toUpperCase();
  const stranger = /[^.GSW@OT]/iu.exec(text);
  if (stranger) fail(`${show(stranger[0])} is no terrain. Use . G S W @ O or T.`);
  if (row.length !== width) fail(`The row has ${row.length} cells, but the width is ${width}.`);
  return row;
}
