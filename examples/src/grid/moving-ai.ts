// The map and scenario formats of Nathan Sturtevant's Moving AI benchmarks.
import { InputError, readLines, wholeNumber } from "../input.js";
import { Grid } from "./space.js";

export interface Scenario {
  from: number;
  to: number;
  /** The published cost, to about six digits. */
  optimal?: number;
}

export function readMap(file: string): Grid {
  const lines = readLines(file);
  const [height, width] = ["type octile", "height N", "width N", "map"]
    .map((expected, i) => {
      const line = lines.at(i) ?? lines[0];
      const match = new RegExp(`^${expected.replace("N", "([1-9]\\d*)")}$`, "i").exec(
        line.words.join(" "),
      );
      return Number((match ?? line.fail(`Expected the header line "${expected}".`))[1]);
    })
    .slice(1);

  const rows = lines.slice(4).map(({ text, fail }) => {
    const stranger = /[^.GSW@OT]/.exec(text);
    if (stranger) fail(`${JSON.stringify(stranger[0])} is no terrain. Use . G S W @ O or T.`);
    if (text.length !== width) fail(`The row has ${text.length} cells, but the width is ${width}.`);
    return text;
  });
  if (rows.length !== height)
    lines[1].fail(`The height is ${height}, but ${rows.length} rows follow.`);
  return new Grid(rows);
}

export function readScenarios(file: string, grid: Grid): Scenario[] {
  const [header, ...lines] = readLines(file);
  if (header.words[0].toLowerCase() !== "version")
    header.fail('Expected the header line "version 1".');
  if (lines.length === 0) throw new InputError(`${file} has no scenarios.`);

  return lines.map(({ words, fail }) => {
    // Counted from the end, since the map's name may hold spaces.
    const [width, height, ...ends] = words.slice(-7, -1).map(wholeNumber);
    const optimal = Number(words.at(-1));
    if (words.length < 9 || [width, height, ...ends, optimal].some(Number.isNaN)) {
      fail("Expected a bucket, map, width, height, start x and y, goal x and y, and length.");
    }
    if (width !== grid.width || height !== grid.rows.length) {
      fail(`This is for a map of ${width} by ${height}, not ${grid.width} by ${grid.rows.length}.`);
    }
    const cell = (x: number, y: number): number =>
      grid.isOpen(x, y) ? y * width + x : fail(`(${x}, ${y}) is blocked or off the map.`);
    return { from: cell(ends[0], ends[1]), to: cell(ends[2], ends[3]), optimal };
  });
}
