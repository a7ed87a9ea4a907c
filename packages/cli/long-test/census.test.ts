import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { useFolders } from "../test/support/command.ts";

const PANCAKES = fileURLToPath(
  new URL("../../../examples/src/pancakes/problem.ts", import.meta.url),
);
/** OEIS A092113. */
const NINE = [1, 8, 56, 391, 2278, 10666, 38015, 93585, 132697, 79379, 5804];
const folderWith = useFolders();

/** A binary tree too large to finish, which runs `code` at each expansion. */
const tree = (code) => `import { writeFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";
const keyRange = 2 ** 30;
function neighbors(n: number) {
  ${code}
  return [(2 * n) % keyRange, (2 * n + 1) % keyRange];
}
export const space = { neighbors, key: Number, stateOf: Number, keyRange };
export const start = 0;`;

test.each(["1", "3"])("%s jobs give the published layers", async (jobs) => {
  const { stdout, status } = await folderWith().run(
    "census",
    PANCAKES,
    "--json",
    "--jobs",
    jobs,
    "--",
    "9",
  );
  expect(JSON.parse(stdout)).toMatchObject({ status: "complete", size: 362_880, layerSizes: NINE });
  expect(status).toBe(0);
});

test("a space without stateOf is counted on one core, and says so", async () => {
  const text = "export const space = { neighbors: (n) => [(n + 1) % 3], key: String }, start = 0;";
  const { stdout, stderr } = await folderWith({ "p.js": text }).run(
    "census",
    "p.js",
    "--jobs",
    "2",
  );
  expect(stdout).toMatch(/ 2 +1\n +all +3\n\nThe farthest, 2 moves away:\n2\n$/);
  expect(stderr).toMatch(/one core/);
});

test("a range that memory cannot hold is refused", async () => {
  const { stdout, stderr, status } = await folderWith().run("census", PANCAKES, "--", "16");
  expect([stdout, status]).toEqual(["", 3]);
  expect(stderr).toMatch(/20,922,789,888,000 takes 5,230.7 GB/);
});

test.each([
  ['throw new Error("no luck")', /p\.ts:5: no luck/],
  ["process.exit(7)", /worker thread ended early: it exited with status 7/],
])("a worker that does %s ends the command", async (code, message) => {
  const folder = folderWith({ "p.ts": tree(`if (!isMainThread && n > 0) ${code};`) });
  const { stdout, stderr, status } = await folder.run("census", "p.ts", "--jobs", "2");
  expect([stdout, status]).toEqual(["", 2]);
  expect(stderr).toMatch(message);
});

test("Ctrl-C prints the layers that are whole", async () => {
  const folder = folderWith({ "p.ts": tree('if (n === 2 ** 20) writeFileSync("deep", "");') });
  const { child, ended } = folder.start(["census", "p.ts", "--jobs", "2", "--json"]);
  await expect.poll(() => existsSync(join(folder.path, "deep")), { timeout: 30_000 }).toBe(true);
  child.kill("SIGINT");
  const { stdout, status } = await ended;
  const { reason, layerSizes } = JSON.parse(stdout);
  expect([reason, status]).toEqual(["aborted", 3]);
  expect(layerSizes.length).toBeGreaterThan(21);
  expect(layerSizes).toEqual(layerSizes.map((_, depth) => 2 ** Math.max(0, depth - 1)));
});
