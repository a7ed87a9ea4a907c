import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { afterAll, expect, test, vi } from "vitest";
import { readMap, readScenarios } from "../dist/grid/files.js";
import { sampleFile } from "../dist/input.js";
import { readDimacs } from "../dist/roads/dimacs.js";
import { readBoards } from "../dist/sliding-puzzle/read-boards.js";
import { readLevel } from "../dist/sokoban/read-level.js";
import { readWords } from "../dist/word-ladder/main.js";

const folder = mkdtempSync(join(tmpdir(), "stray-"));
afterAll(() => rmSync(folder, { recursive: true }));

vi.spyOn(console, "warn").mockImplementation(() => undefined);

function fileWith(bytes) {
  writeFileSync(join(folder, "input"), bytes, "latin1");
  return join(folder, "input");
}

const sample = (name) => readFileSync(sampleFile(name), "utf8");
const harbour = readMap(sampleFile("harbour.map"));
const boards = (file) => readBoards(file).map(({ board }) => board);
const level = (number) => (file) => readLevel(file, number).rows;
const LEVELS = "#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n";
const STRAYS = ["\xff", "\0", "\x1a", "x"];

/** The first of these ends in its own id, so a damaged line can be read without one. */
const FIFTEENS = `2 13 5 4 10 9 12 8 14 6 3 7 1 0 15 11 2 55
1 14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3 57\n`;

test.each([
  ["the first small level", level(1), LEVELS, STRAYS],
  ["the second small level", level(2), LEVELS, STRAYS],
  ["the first level of the sample", level(1), sample("sokoban.txt"), STRAYS],
  ["the second level of the sample", level(2), sample("sokoban.txt"), STRAYS],
  ["8-puzzles", boards, "1 2 5 3 4 0 6 7 8\n1 0 2 3 4 5 6 7 8\n", STRAYS],
  ["15-puzzles", boards, FIFTEENS, STRAYS],
  ["a map", (file) => readMap(file).rows, "type octile\nheight 2\nwidth 2\nmap\n.@\n..\n", STRAYS],
  ["scenarios", (file) => readScenarios(file, harbour), sample("harbour.map.scen"), STRAYS],
  [
    "roads",
    (file) => readDimacs(file).mapEdges((_, { metres }, a, b) => [a, b, metres]),
    "c two\np sp 2 2\na 1 2 15\na 2 1 7\n",
    STRAYS,
  ],
  ["words", readWords, "cold cord\nwarm\n", ["\xff", "\0", "\x1a"]],
])("a stray byte anywhere leaves %s unchanged, or names a line", (_title, read, text, strays) => {
  const expected = read(fileWith(text));
  const isMisread = (damaged) => {
    try {
      return !isDeepStrictEqual(read(fileWith(damaged)), expected);
    } catch (error) {
      return !/line \d+: /.test(error.message);
    }
  };
  const damaged = strays.flatMap((stray) =>
    [...text].flatMap((_, at) =>
      [at, at + 1].map((end) => text.slice(0, at) + stray + text.slice(end)),
    ),
  );
  expect(damaged.filter(isMisread)).toEqual([]);
});

test.each([
  ["x#@$.#", /line 2: "x"/],
  ["#@$.#x", /line 2: "x"/],
  [";#@$.#", /line 2: ";"/],
  ["x\n#@$.#", /line 3: .*nothing between its rows/],
])("the row %j does not give the next level its number", (row, message) => {
  const file = fileWith(LEVELS.replace("#@$.#", () => row));
  for (const number of [1, 2]) expect(() => readLevel(file, number)).toThrow(message);
});
