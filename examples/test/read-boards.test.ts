import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { readBoards } from "../dist/sliding-puzzle/read-boards.js";
import { toBoard } from "../dist/sliding-puzzle/space.js";
import { readWords } from "../dist/word-ladder/main.js";

const folder = mkdtempSync(join(tmpdir(), "boards-"));
afterAll(() => rmSync(folder, { recursive: true }));

function fileWith(content) {
  writeFileSync(join(folder, "input"), content);
  return join(folder, "input");
}
const read = (content) => readBoards(fileWith(content));

/** The second board ends in its own number, so its line alone can be read in two ways. */
const BOARDS = [
  [14, 13, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3],
  [13, 5, 4, 10, 9, 12, 8, 14, 6, 3, 7, 1, 0, 15, 11, 2],
];
const EXPECTED = BOARDS.map((tiles, i) => ({ id: String(i + 1), board: toBoard(tiles) }));
const SECOND = BOARDS[1].join(" ");

test.each([
  "TILES",
  "ID TILES",
  "ID. TILES",
  "ID:TILES",
  "ID TILES 57",
  "ID\tTILES\t41\t57\t276,361,933",
  "TILES 57 0.25s",
  "[LIST],",
  "ID: (LIST) 57",
  "ID,LIST,,,",
  '{"ID", {LIST}},',
])("reads boards written as %j, with a title or without", (form) => {
  const lines = BOARDS.map((tiles, i) =>
    form
      .replace("ID", i + 1)
      .replace("TILES", tiles.join(" "))
      .replace("LIST", tiles.join(", ")),
  ).join("\n");
  expect(read(lines)).toEqual(EXPECTED);
  expect(read(`Korf's 100 15-puzzles (1985)\nNo. tiles length\n---\n${lines}\n,,,`)).toEqual(
    EXPECTED,
  );
});

test("says when a line can be read in two ways, and takes the ways out that it names", () => {
  expect(() => read(`2 ${SECOND}`)).toThrow(/line 1: .*two ways/);
  expect(read(`2: ${SECOND}`)).toEqual([EXPECTED[1]]);
  expect(read(`2 [${SECOND}]`)).toEqual([EXPECTED[1]]);
  expect(read(`[${SECOND}] 13`)[0].board).toEqual(EXPECTED[1].board);

  const warn = vi.spyOn(console, "warn").mockImplementation(() => undefined);
  expect(read(`2 ${SECOND} 55`)).toEqual([EXPECTED[1]]);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/two ways/)]]);
});

test.each([
  ["0 1 2 3 4 5 6 7 8 9 10 11 12 13 14", /line 1: .*each once/],
  [`${SECOND.replace("10", "1O")}\n${SECOND}`, /line 1: .*each once/],
  [`${SECOND}\nunknown`, /line 2: .*each once/],
  ["1 2 3\n4 5 6\n7 8 0", /line 1: .*each once/],
  [`${SECOND} 55x${SECOND}`, /line 1: .*two boards/],
  [
    `1 ${BOARDS[0].join(" ")}\n2 ${SECOND.replace(/2$/, "x2")}`,
    /line 2: .*another column than on line 1/,
  ],
  ["# nothing", /no boards/],
])("refuses %j", (content, message) => expect(() => read(content)).toThrow(message));

test("another encoding is refused in data, and does no harm in a comment", () => {
  expect(() => readWords(fileWith(Buffer.from("cold\ncafé", "latin1")))).toThrow(/line 2: .*UTF-8/);
  expect(read(Buffer.from(`# é\n2: ${SECOND}`, "latin1"))).toEqual([EXPECTED[1]]);
});
