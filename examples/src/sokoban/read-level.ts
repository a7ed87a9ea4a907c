import { InputError, readLines, type Line } from "../input.js";

/** A cell is `y * width + x`. */
export interface Level {
  rows: string[];
  width: number;
  /** The cells inside the walls. */
  floor: Set<number>;
  targets: Set<number>;
  boxes: Set<number>;
  player: number;
}

const MAX_CELLS = 10_000;

/**
 * Reads one level, counted from 1, of a file in the usual XSB text. Titles and comments are skipped.
 * The levels before it must be sound too, since one that has come apart would shift the count.
 */
export function readLevel(file: string, number: number): Level {
  const blocks: Line[][] = [];
  for (const line of readLines(file).filter(isRow)) {
    if (blocks.at(-1)?.at(-1)?.number === line.number - 1) blocks.at(-1)?.push(line);
    else blocks.push([line]);
  }
  // A line of its own is a rule or a comment.
  const whole = blocks.filter((lines) => lines.length > 1);
  if (whole.length === 0) {
    throw new InputError(
      `${file} has no level. Draw it with # for the walls, a row to a line with no empty line between.`,
    );
  }
  const level = whole.slice(0, number).map(toLevel)[number - 1];
  if (level !== undefined) return level;
  throw new InputError(`NUMBER must be one of the levels of ${file}: 1 to ${whole.length}.`);
}

/** A damaged row still counts, so that it is refused. Between two rows, so does one behind a ";". */
function isRow(line: Line, index: number, lines: Line[]): boolean {
  const hasRowAt = (step: number): boolean =>
    lines[index + step]?.number === line.number + step && isDrawing(rowOf(lines[index + step]));
  return isDrawing(rowOf(line)) || (hasRowAt(-1) && hasRowAt(1) && isDrawing(line.text));
}

/** Whether text has a wall, and more signs of a level than other characters, the floor aside. */
function isDrawing(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return text.includes("#") && count(/[#@+$*.]/g) > count(/[^#@+$*.\s_-]/g);
}

function rowOf({ raw }: Line): string {
  return raw.replace(/;.*/, "").replaceAll("\u00a0", " ").trimEnd();
}

function toLevel(lines: Line[]): Level {
  const { fail } = lines[0];
  const rows = lines.map((line) => {
    const row = rowOf(line) || line.text;
    const [odd] = /[^#@+$*. _-]/u.exec(row) ?? [];
    if (odd === undefined) return row.replace(/[_-]/g, " ");
    return line.fail(`${JSON.stringify(odd)} is none of # @ + $ * . and the floor: space, - or _.`);
  });
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0) + 1;
  if (width * rows.length > MAX_CELLS) fail(`A level can have ${MAX_CELLS} cells at most.`);
  const cells = [...rows.map((row) => row.padEnd(width)).join("")];
  const cellsOf = (signs: string): Set<number> =>
    new Set(cells.flatMap((sign, cell) => (signs.includes(sign) ? cell : [])));

  const [players, boxes, targets] = ["@+", "$*", ".*+"].map(cellsOf);
  if (players.size !== 1) fail(`This level has ${players.size} players. Mark one, as @ or +.`);
  if (boxes.size !== targets.size) {
    fail(
      `This level has ${boxes.size} boxes and ${targets.size} targets. It needs as many of each.`,
    );
  }
  const floor = new Set(players);
  for (const cell of floor) {
    for (const next of [cell - 1, cell + 1, cell - width, cell + width]) {
      if (cells[next] === undefined)
        fail(
          "The player can walk out of this level. Close its walls, and put nothing between its rows.",
        );
      if (cells[next] !== "#") floor.add(next);
    }
  }
  return { rows, width, floor, targets, boxes, player: [...players][0] };
}
