import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkSpace, explore } from "@statespace/core";
import { fromGraphology } from "@statespace/core/graphology";
import { afterAll, expect, test } from "vitest";
import { readMap, readScenarios } from "../dist/grid/files.js";
import { sampleFile } from "../dist/input.js";
import { readDimacs } from "../dist/roads/dimacs.js";
import { readBoards } from "../dist/sliding-puzzle/read-boards.js";
import { isSolvable, slidingPuzzle } from "../dist/sliding-puzzle/space.js";
import { waterJugs } from "../dist/water-jugs/space.js";
import { readWords } from "../dist/word-ladder/main.js";
import { wordLadders } from "../dist/word-ladder/space.js";
import { expectComparison, run } from "./support/run.ts";

const folder = mkdtempSync(join(tmpdir(), "examples-"));
afterAll(() => rmSync(folder, { recursive: true }));

function fileWith(content) {
  writeFileSync(join(folder, "input"), content);
  return join(folder, "input");
}

const harbour = readMap(sampleFile("harbour.map"));
const LAND = { x: 1, y: 1 };
const WATER = { x: 27, y: 7 };
const sample = (name) => readFileSync(sampleFile(name), "utf8");

test.each([["water-jugs", /\(0 0\) →.* \(3 4\)\n[^]*bfs +found +6 /]])(
  "%s runs on its own data and ends in a comparison",
  expectComparison,
);

test.each([
  ["water jugs", waterJugs(3, 5, 4), [0, 0]],
  ["the 8-puzzle", slidingPuzzle(3), "125340678"],
  ["the 15-puzzle", slidingPuzzle(4), "1235467089abcdef"],
  ["the grid, from land", harbour.gridAt(LAND).to({ x: 46, y: 1 }), LAND],
  ["the grid, from water", harbour.gridAt(WATER).to({ x: 46, y: 1 }), WATER],
  ["word ladders", wordLadders(readWords(sampleFile("words.txt")))("warm"), "cold"],
  ["roads", fromGraphology(readDimacs(sampleFile("town.gr")), "20", { weight: "metres" }), "1"],
])("%s is clean under checkSpace", (_name, space, start) => {
  expect(checkSpace(space, start).problems).toEqual([]);
});

test("the grid reports a scenario with a blocked end, and runs the rest", () => {
  const file = fileWith(`${sample("harbour.map.scen")}0 m 48 12 1 1 0 0 1\n`);
  const { status, stdout } = run("grid", sampleFile("harbour.map"), file);
  expect(status).toBe(0);
  expect(stdout).toContain("(1, 1) to (0, 0): skipped, as (0, 0) is blocked");
  const costs = [...stdout.matchAll(/cost ([\d.]+), expected ([\d.]+)/g)];
  expect(costs).toHaveLength(3);
  for (const [, cost, expected] of costs) expect(Number(cost)).toBeCloseTo(Number(expected), 2);
});

test("isSolvable agrees with a search of the whole 3-puzzle", () => {
  const reach = explore(slidingPuzzle(2), "0123");
  const boards = Array.from({ length: 256 }, (_, n) => n.toString(4).padStart(4, "0")).filter(
    (b) => new Set(b).size === 4,
  );
  expect(boards.filter(isSolvable)).toEqual(
    boards.filter((board) => reach.distanceTo(board) !== undefined),
  );
});

test.each([
  [(file) => readMap(file).rows, "harbour.map"],
  [(file) => readScenarios(file, harbour), "harbour.map.scen"],
  [(file) => readDimacs(file).mapEdges((_, { metres }, a, b) => [a, b, metres]), "town.gr"],
  [readBoards, "korf-easiest.txt"],
  [readWords, "words.txt"],
])("reader %# takes %s as Windows saves it", (read, name) => {
  const text = `\ufeff${sample(name).replaceAll("\n", "\r\n")}\r\n`;
  expect(read(fileWith(text))).toEqual(read(sampleFile(name)));
  expect(read(fileWith(Buffer.from(text, "utf16le")))).toEqual(read(sampleFile(name)));
});

test.each([
  [["grid"], "", /is empty/],
  [["grid"], sample("harbour.map").replace("height 12", "height 13"), /line 2: .*13.*12 rows/],
  [["grid"], sample("harbour.map").replace("@..", "@?."), /line 6: "\?"/],
  [["grid"], sample("harbour.map").replace("@..", "@."), /line 6: .*47 cells/],
  [["grid"], sample("town.gr"), /line 1: .*type octile/],
  [
    ["grid", sampleFile("harbour.map")],
    "version 1\n0 m 48 12 0 0 1 1 1",
    /Every scenario .* has a blocked end/,
  ],
  [["grid", sampleFile("harbour.map")], "version 1\n0 m 9 9 1 1 1 1 1", /line 2: .*9 by 9/],
  [["roads"], "p sp 2 1\na 1 3 5", /line 2: .*1 to 2/],
  [["roads"], "p sp 2 1\na 1 2 -5", /line 2: .*whole numbers/],
  [["roads"], "p sp 2 2\na 1 2 5", /line 1: .*2 arcs/],
  [["roads"], "p sp 9000000000 0", /limit/],
  [["sliding-puzzle"], "0 1 2 3 4 5 6 7 7", /line 1: .*each once/],
  [["word-ladder", "cold", "warm"], "cold cord", /"warm" is not in/],
  [["roads", sampleFile("town.gr"), "21"], "", /no node "21".* 1 to 20/],
  [["sokoban", "--help"], "", /Usage/],
  [["no-such-example"], "", /Usage/],
])("%j explains bad input %#", (args, content, text) => {
  const { status, stdout, stderr } = run(...args, fileWith(content));
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(text);
  expect(stderr).not.toMatch(/^\s+at /m);
});
