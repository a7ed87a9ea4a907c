import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { aStar, bfs, checkSpace, idaStar, movesOf } from "@statespace/core";
import { afterAll, describe, expect, test, vi } from "vitest";
import { readScramble, SOLVED, turned } from "../dist/cube/cube.js";
import { cubeSpace } from "../dist/cube/space.js";
import { sampleFile } from "../dist/input.js";
import { inPlacePuzzle, manhattan, toPosition } from "../dist/sliding-puzzle/in-place.js";
import { groupSpace } from "../dist/sliding-puzzle/patterns.js";
import { readLevel } from "../dist/sokoban/read-level.js";
import { sokoban, withoutDeadCorners } from "../dist/sokoban/space.js";

const DATA = process.env.STATESPACE_DATA;
const folder = mkdtempSync(join(tmpdir(), "puzzles-"));
afterAll(() => rmSync(folder, { recursive: true }));

function run(...args) {
  const script = fileURLToPath(new URL("../dist/run.js", import.meta.url));
  return spawnSync(process.execPath, [script, ...args], { encoding: "utf8" });
}

test.each([
  [["cube", "count"], /11 +2,644\n\nEach of the 3,674,160 positions takes at most 11 turns/],
  [["cube", "R", "U'"], /Solution: U R' \(2 turns\)/],
  [["sokoban"], /^11 moves: [lurd]{11}\nPruning dead corners saves \d+%/im],
  [["own-strategy"], /enforcedHillClimbing +found 2\/2[^]*incomplete[^]*aStar +found 2\/2 +62 /],
])("%j runs", (args, text) => {
  const { status, stdout, stderr } = run(...args);
  expect([status, stderr, stdout]).toEqual([0, "", expect.stringMatching(text)]);
});

describe("the sliding puzzle", () => {
  test("is clean under checkSpace, in place and as a group of tiles", () => {
    const { space } = groupSpace([1, 4, 5]);
    const limits = { maxExpansions: 1000 };
    expect(checkSpace(space, space.goals[0], limits).problems).toEqual([]);
    expect(
      checkSpace(inPlacePuzzle(4, manhattan(4)), toPosition("1235467089abcdef"), limits).problems,
    ).toEqual([]);
  });

  test("builds tables once, again if they are damaged, and solves Korf's board 79 with them", async () => {
    vi.stubEnv("STATESPACE_CACHE", folder);
    const said = vi.spyOn(console, "error").mockImplementation(() => undefined);
    const { tableHeuristic } = await import("../dist/sliding-puzzle/table-cache.js");
    const groups = [
      [1, 2, 3],
      [4, 8, 12],
      [5, 6, 7],
      [9, 10, 13],
      [11, 14, 15],
    ];
    tableHeuristic(groups);
    expect(said.mock.calls.splice(0)).toHaveLength(5);
    const file = join(folder, "tiles-1-2-3.sspd");
    writeFileSync(file, readFileSync(file).subarray(0, 999));
    const heuristic = tableHeuristic(groups);
    expect(said.mock.calls.flat()).toEqual([
      expect.stringMatching(/truncated/),
      expect.stringMatching(/Building/),
    ]);
    expect(idaStar(inPlacePuzzle(4, heuristic), toPosition("0197bd53ec4286af")).cost).toBe(42);
  });
});

describe("the cube", () => {
  const after = (text, cube = SOLVED) => readScramble(text).reduce(turned, cube);
  const { space, stateOf } = cubeSpace();

  test("turns as a real one does", () => {
    // R takes the front sticker of the up, front, right corner to the top.
    expect(after("R")[0b011]).toEqual(["R", "F", "U"]);
    expect(after("R U R' U' ".repeat(6))).toEqual(SOLVED);
    expect(after("R U ".repeat(15))).toEqual(SOLVED);
    expect([after("R L'"), after("U D'"), after("F B'")]).toEqual(
      ["x", "y", "z"].map((turn) => after(turn)),
    );
  });

  test.each([
    ["R L'", 0],
    ["x y2 B", 1],
    ["RU’F2, D2'", 4],
    ["F U' F2 R U' R2 F R' U2 R", undefined],
    ["L D B2 y L' D2 B R z U", undefined],
  ])("solves %j optimally, as it is held", (scramble, turns) => {
    const start = stateOf(after(scramble));
    const { path, cost } = aStar(space, start);
    expect(cost).toBe(turns ?? bfs(space, start).cost);
    const solved = after(movesOf(space, path).join(" "), after(scramble));
    const faces = [0, 1, 2].flatMap((axis) =>
      [0, 1].map(
        (side) =>
          new Set(
            solved
              .filter((_, place) => ((place >> axis) & 1) === side)
              .map((corner) => corner[axis]),
          ).size,
      ),
    );
    expect(faces).toEqual([1, 1, 1, 1, 1, 1]);
  });

  test.each([
    ["R M", /"M" is no turn/],
    ["R3", /"3" is no turn/],
    ["r u", /use capitals/],
  ])("refuses %j", (scramble, message) => expect(() => readScramble(scramble)).toThrow(message));
});

describe("Sokoban", () => {
  const text = readFileSync(sampleFile("sokoban.txt"), "utf8");
  function levelOf(content, number = 1) {
    writeFileSync(join(folder, "levels"), content);
    return readLevel(join(folder, "levels"), number);
  }
  const costs = (level) =>
    [sokoban(level), withoutDeadCorners(sokoban(level), level)].map(
      (space) => bfs(space, { player: level.player, boxes: level.boxes }).cost,
    );

  test.each([
    text.replaceAll("\n", "\r\n"),
    text.replace(/(?<=^[ #@$.]*) /gm, "-"),
    text.replace(/(?<=^[ #@$.]*) /gm, "_"),
    `# My levels\nTitle: one\n${text.replace("\n\n; 2", "\nLevel 2")}`,
    text.replace(/#$/gm, "#  \t"),
  ])("reads levels as people save them (%#)", (content) => {
    expect(levelOf(content, 2)).toMatchObject({ ...levelOf(text, 2), rows: expect.anything() });
  });

  test.each([
    ["#####\n#@$?#\n#####", /line 2: "\?"/],
    ["#####\n# $.#\n#####", /0 players/],
    ["#####\n#@$ #\n#####", /1 boxes and 0 targets/],
    ["#####\n#@$.#\n## ##", /walk out/],
    ["no walls", /has no level/],
  ])("refuses %j", (content, message) => expect(() => levelOf(content)).toThrow(message));

  test.skipIf(!DATA)(
    "reads all of Microban, and pruning changes no answer (needs STATESPACE_DATA)",
    () => {
      const file = `${DATA}/sokoban/microban.txt`;
      const levels = Array.from({ length: 155 }, (_, i) => readLevel(file, i + 1));
      expect(() => readLevel(file, 156)).toThrow(/1 to 155/);
      expect(costs(levels[0])).toEqual([33, 33]);
      for (const [plain, pruned] of levels.slice(1, 4).map(costs))
        expect([pruned, plain > 0]).toEqual([plain, true]);
    },
  );
});
