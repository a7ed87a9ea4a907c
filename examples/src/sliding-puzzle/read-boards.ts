import { InputError, readLines, wholeNumber, type Line } from "../input.js";
import { toBoard, type Board } from "./space.js";

const SEPARATORS = /[\s,;|"'()[\]{}]+/;
/** A line with more words than this is taken for a faulty 15-puzzle, never for an 8-puzzle. */
const MAX_WORDS_OF_SMALL_BOARD = 13;

interface Row {
  line: Line;
  words: string[];
  /** The ways to find a board in the words: with an id before it, without one, or both. */
  readings: { id?: string; tiles: number[] }[];
}

/**
 * Reads a board a line: 9 or 16 tiles, with 0 for the blank. They may come after an id, before
 * further columns, and in brackets. Titles above the first board, and `#` comments, are skipped.
 */
export function readBoards(file: string): { id: string; board: Board }[] {
  const rows = readLines(file)
    .filter(({ text }) => !/^(#|id\b)/i.test(text))
    .map(toRow)
    .filter(({ words }) => words.length > 0);
  const first = rows.findIndex((row) => !isTitle(row));
  if (first < 0) rows[0]?.line.fail("Expected the tiles 0 to 8 or 0 to 15, each once.");
  if (first < 0) throw new InputError(`${file} has no boards.`);

  // By the number of words, the first line that can be read in only one way.
  const models = new Map(
    rows
      .filter(({ readings }) => readings.length === 1)
      .reverse()
      .map((row) => [row.words.length, row]),
  );
  return rows.slice(first).map((row, index) => {
    const { id = String(index + 1), tiles } = choose(row, models.get(row.words.length));
    return { id, board: toBoard(tiles) };
  });
}

function toRow(line: Line): Row {
  const words = split(line.text);
  const size = words.length > MAX_WORDS_OF_SMALL_BOARD ? 16 : 9;
  const readings = [
    { id: undefined, tiles: words.slice(0, size).map(wholeNumber) },
    { id: words[0]?.replace(/[.:]$/, ""), tiles: words.slice(1, size + 1).map(wholeNumber) },
  ].filter(({ tiles }) => tiles.length === size && tiles.every((_, tile) => tiles.includes(tile)));

  // Brackets around one reading rule out the other.
  const bracketed = split(/[[({].*[\])}]/.exec(line.text)?.[0] ?? "").join();
  const marked = readings.filter(({ tiles }) => tiles.join() === bracketed);
  if (marked.length > 0) return { line, words, readings: marked };
  // The first number again, run into something else, may be the damaged last tile after an id.
  const isDamaged = words[size] !== words[0] && parseFloat(words[size]) === Number(words[0]);
  return { line, words, readings: readings.filter(({ id }) => id !== undefined || !isDamaged) };
}

function split(text: string): string[] {
  return text
    .replace(/^(\d+) *(?::|\.(?!\d))/, "$1: ")
    .split(SEPARATORS)
    .filter((word) => word !== "");
}

/** One stray character spoils at most two of a board's nine numbers, so it cannot make a title. */
function isTitle({ words }: Row): boolean {
  const numbers = words.filter((word) => /^\d+$/.test(word)).length;
  return numbers < words.length && numbers < 7;
}

/**
 * A line fits both readings if its first number comes again after the tiles. So lines of as many words
 * must be read alike, or a stray character in that number would shift the tiles.
 */
function choose({ line, words, readings }: Row, model?: Row): Row["readings"][number] {
  if (readings.length === 0) line.fail("Expected the tiles 0 to 8 or 0 to 15, each once.");
  if (words.length >= 2 * readings[0].tiles.length - 1)
    line.fail("This has numbers enough for two boards. Give each a line of its own.");
  if (model !== undefined) {
    const hasId = model.readings[0].id !== undefined;
    return (
      readings.find(({ id }) => (id !== undefined) === hasId) ??
      line.fail(
        `The tiles here begin in another column than on line ${model.line.number}. Look for a stray character in both.`,
      )
    );
  }

  const [, withId] = readings;
  const doubt = `This can be read in two ways, since ${words[0]} may be an id or the first tile.`;
  if (words.length !== withId.tiles.length + 2)
    line.fail(`${doubt} Write "${words[0]}:" for an id, or put the tiles in brackets.`);
  // An id, the tiles and the optimal length is the usual layout.
  console.warn(`"${line.text}": ${doubt} It is taken as an id.`);
  return withId;
}
