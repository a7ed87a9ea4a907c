import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { census } from "@statespace/core";
import { expect, test } from "vitest";
import { cubeSpace } from "../dist/cube/space.js";

const DATA = process.env.STATESPACE_DATA;

test("the cube's positions by depth are those of OEIS A079761", () => {
  const { size, layerSizes } = census(cubeSpace().space, 0);
  expect(size).toBe(3_674_160);
  expect(layerSizes).toEqual([
    1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644,
  ]);
});

test.skipIf(!DATA)(
  "Korf's 100 boards get their published lengths (needs STATESPACE_DATA)",
  { timeout: 900_000 },
  () => {
    const file = `${DATA}/puzzles/korf100.tsv`;
    const cache = mkdtempSync(join(tmpdir(), "tables-"));
    const script = fileURLToPath(new URL("../dist/run.js", import.meta.url));
    const { stdout } = spawnSync(process.execPath, [script, "sliding-puzzle", file], {
      encoding: "utf8",
      env: { ...process.env, STATESPACE_CACHE: cache },
    });
    rmSync(cache, { recursive: true });
    const lengths = (text, pattern) =>
      [...text.matchAll(pattern)].map(([, moves]) => Number(moves));
    const found = lengths(stdout, /: (\d+) moves/g);
    expect(found).toEqual(lengths(readFileSync(file, "utf8"), /\t(\d+)$/gm));
    expect(found.reduce((a, b) => a + b)).toBe(5305);
  },
);
