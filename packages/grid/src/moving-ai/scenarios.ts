import type { Cell } from "../geometry/cell.js";
import { badArgument } from "../misuse.js";
import { expected, linesOf, type Line } from "./lines.js";
import type { MovingAiMap } from "./map.js";

/**
 * One query of a scenario file.
 *
 * @category Moving AI
 */
export interface Scenario {
  /** The start. */
  from: Cell;
  /** The target. */
  to: Cell;
  /** The published cost, to about six digits. */
  optimal: number;
  /** The end that is blocked on the map, if one is. Published files hold a few such queries. */
  blocked?: Cell;
}

const COLUMNS = "a bucket, map, width, height, start x and y, goal x and y, and length";

/**
 * Reads a `.scen` file: a `version` line, then a bucket, map name, width, height, start x and y, goal
 * x and y, and length on each line.
 *
 * @param map - The map that the scenarios are for.
 * @throws `SearchError` that names the line, if the text is no such file, or is for another size of map.
 *
 * @example
 * ```ts
 * import { parseMap, parseScenarios } from "@statespace/grid/moving-ai";
 *
 * const map = parseMap("type octile\nheight 1\nwidth 3\nmap\n..@\n");
 * const scenarios = parseScenarios("version 1\n0 a.map 3 1 0 0 1 0 1\n0 a.map 3 1 0 0 2 0 2\n", map);
 * console.log(scenarios.map(({ blocked }) => blocked)); // [ undefined, { x: 2, y: 0 } ]
 * ```
 *
 * @category Moving AI
 */
export function parseScenarios(text: string, map: MovingAiMap): Scenario[] {
  const [header, ...lines] = linesOf(text, "scenario file");
  if (!Array.isArray(map?.rows)) {
    throw badArgument("parseScenarios needs the map as its second argument, as parseMap gave it.");
  }
  if (!/^version\s*[\d.]*$/i.test(header.text)) expected(header, 'the header line "version 1"');
  if (lines.length === 0) header.fail("No scenarios follow the header.");
  return lines.map((line) => scenarioOf(line, map));
}

function scenarioOf(line: Line, map: MovingAiMap): Scenario {
  const words = line.text.split(/\s+/);
  // The numbers are counted from the end, since the map's name may hold spaces.
  const numbers = words.slice(-7);
  const isValid = numbers.every((word, i) =>
    (i < 6 ? /^\d+$/ : /^\d+(\.\d*)?(e[+-]?\d+)?$/i).test(word),
  );
  if (words.length < 9 || !isValid) expected(line, `${COLUMNS}, with spaces or tabs between them`);
  if (/( \d+){6} /.test(words.slice(1, -7).join(" "))) {
    line.fail("This holds more than one scenario. Give each a line of its own.");
  }

  const [width, height, fromX, fromY, toX, toY, optimal] = numbers.map(Number);
  if (width !== map.width || height !== map.height) {
    line.fail(`This is for a map of ${width} by ${height}, not ${map.width} by ${map.height}.`);
  }
  const ends = [
    { x: fromX, y: fromY },
    { x: toX, y: toY },
  ];
  for (const { x, y } of ends) {
    if (x >= width || y >= height) line.fail(`(${x}, ${y}) is off the map.`);
  }
  const blocked = ends.find(({ x, y }) => "@OT".includes(map.rows[y][x]));
  return { from: ends[0], to: ends[1], optimal, ...(blocked && { blocked }) };
}
