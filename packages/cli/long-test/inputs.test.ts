// Results belong to their inputs.
import { cpSync, renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { COUNTING, untimed, useFolders } from "../test/support/command.ts";

const folder = useFolders();
const ARGS = ["compare", "p.ts", "--jobs", "1", "--out", "out"];

/** Two problems whose one move costs `price`, which is worked out during the run. */
const priced = (price, before = "") => `import fs, { readFileSync } from "node:fs";
  import { createRequire } from "node:module";
  const require = createRequire(import.meta.url);
  ${before}
  export const strategies = ["dijkstra"], problems = [{ start: 0 }, { start: 0 }];
  export const space = { neighbors: async () => ((cost = Number(${price})), [1]), cost: () => cost, goal: (n) => n === 1, key: String };
  let cost;`;
const EXTRA = 'fs.existsSync("b.csv") ? readFileSync("b.csv") : 5';
const library = (version) => ({
  "node_modules/lib/package.json": JSON.stringify({ name: "lib", version }),
  "node_modules/lib/index.js": "module.exports = 5;",
});

describe.concurrent("a folder is refused, by name, after a change to", () => {
  const [csv, changed] = [{ "a.csv": "5" }, { "a.csv": "5.0" }];
  test.each([
    ["a file read at loading", priced("a", 'const a = readFileSync("a.csv");'), csv, changed],
    ["a file read in a run", priced('readFileSync("a.csv", "ascii")'), csv, changed],
    ["a file read by promise", priced('await fs.promises.readFile("a.csv")'), csv, changed],
    [
      "a file that is made if absent",
      priced('readFileSync("a.csv", { flag: "a+" })'),
      csv,
      changed,
    ],
    [
      "a file opened to read and write",
      priced('readFileSync(fs.openSync("a.csv", fs.constants.O_RDWR | fs.constants.O_CREAT))'),
      csv,
      changed,
    ],
    [
      "a package.json that is data",
      priced('JSON.parse(readFileSync("package.json")).n'),
      { "package.json": '{"n":5}' },
      { "package.json": '{"n":5.0}' },
    ],
    ["a stream", priced('await fs.createReadStream("a.csv").toArray()'), csv, changed],
    [
      "a required file",
      priced('require("./a.cjs")'),
      { "a.cjs": "module.exports = 5;" },
      { "a.cjs": "module.exports = 5.0;" },
    ],
    [
      "a file imported in a run",
      priced('(await import("./a.ts")).a'),
      { "a.ts": "export const a = 5;" },
      { "a.ts": "export const a = 5.0;" },
    ],
    [
      "two files that swap contents",
      priced("a + b", 'import a from "./a.ts"; import b from "./b.ts";'),
      { "a.ts": "export default 1;", "b.ts": "export default 2;" },
      { "a.ts": "export default 2;", "b.ts": "export default 1;" },
    ],
    ["the tsconfig", priced("5"), { "tsconfig.json": "{}" }, { "tsconfig.json": '{"files":[]}' }],
  ])("%s", async (_name, text, before, after) => {
    const { run, write } = folder({ "p.ts": text, ...before });
    expect((await run(...ARGS)).status).toBe(0);
    for (const [name, content] of Object.entries(after)) write(name, content);
    expect(await run(...ARGS)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(`${Object.keys(after)[0]} has changed`),
    });
  });

  test.each([priced("a", 'import a from "lib";'), priced('require("lib")')])(
    "a package's version (%#)",
    async (text) => {
      const { run, write } = folder({ "p.ts": text, ...library("1.0.0") });
      await run(...ARGS);
      for (const [name, content] of Object.entries(library("1.0.1"))) write(name, content);
      expect((await run(...ARGS)).stderr).toContain("lib has changed from 1.0.0 to 1.0.1");
    },
  );

  test("the environment", async () => {
    const { start } = folder({ "p.ts": priced("process.env.PRICE") });
    await start(ARGS, { PRICE: "5" }).ended;
    expect(await start(ARGS, { PRICE: "6" }).ended).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/dijkstra on problem \d now gives cost 6, where it gave 5/),
    });
  });
});

describe.concurrent("a file that was not used before", () => {
  const LISTED =
    'fs.readdirSync(".").filter((name) => name.endsWith(".csv")).map((name) => readFileSync(name));';
  test.each([
    ["at loading", priced("a", `const a = ${EXTRA};`)],
    ["from a folder's list", priced("5", LISTED)],
    ["in a run", priced(EXTRA).replace("async ", "")],
  ])("is refused %s", async (_name, text) => {
    const { run, write } = folder({ "p.ts": text });
    await run(...ARGS, "--shard", "1/2");
    write("b.csv", "5");
    expect(await run(...ARGS)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("now uses b.csv"),
    });
  });

  const CACHED = `fs.existsSync("cache") ? readFileSync("cache") : (fs.writeFileSync("part", "5"), fs.renameSync("part", "cache"), 5)`;
  test.each([
    ["at loading", priced("a", `const a = ${CACHED};`)],
    ["in a run", priced(`(a ??= ${CACHED})`, "let a;").replace("async ", "")],
  ])("is taken %s if the code has written it", async (_name, text) => {
    const { run } = folder({ "p.ts": text });
    await run(...ARGS, "--shard", "1/2");
    expect(await run(...ARGS)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("1 run already"),
    });
    expect((await run("report", "out")).status).toBe(0);
  });
});

test.concurrent.each(["{", '{ "type": "module",'])(
  "a folder goes on after a new script in %s … }",
  async (head) => {
    const { run, write } = folder({
      "p.ts": priced('require("./a.cjs") + b', 'import b from "./b.ts";'),
      "a.cjs": "module.exports = 5;",
      "b.ts": "export default 1;",
      "tsconfig.json": "{}",
      "package.json": `${head} "scripts": {} }`,
    });
    await run(...ARGS, "--shard", "1/2");
    write("package.json", `${head} "scripts": { "test": "vitest" } }`);
    expect(await run(...ARGS)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("1 run already"),
    });
  },
);

test.concurrent(
  "a folder goes on after a move, a log, and with a searcher that draws",
  async () => {
    const draws = `${priced('(fs.appendFileSync("log", "x"), readFileSync("a.csv"))').replace("async ", "")}
    strategies.push(() => ({ status: "found", path: [0, 1], cost: 5, stats: { expanded: Math.random() } }));`;
    const { run, path } = folder({ "p.ts": draws, "a.csv": "5", "package.json": "{}" });
    await run(...ARGS, "--shard", "1/2");
    const moved = folder();
    cpSync(path, moved.path, { recursive: true });
    const { status, stderr } = await moved.run(...ARGS);
    expect([status, stderr]).toEqual([0, expect.stringContaining("2 runs already. 2 to do.")]);
  },
);

test.concurrent.each([
  ["a.csv", "a.csv has changed", priced('readFileSync("a.csv")')],
  ["b.csv", "now uses b.csv", priced("a", `const a = ${EXTRA};`)],
])("report refuses shards between which %s was written", async (file, message, text) => {
  const { run, write, path, list } = folder({ "p.ts": text, "a.csv": "5" });
  await run(...ARGS, "--shard", "1/2");
  write(file, "6");
  await run("compare", "p.ts", "--out", "other", "--shard", "2/2");
  const [name] = list("other");
  renameSync(join(path, "other", name), join(path, "out", name));
  expect(await run("report", "out")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test.concurrent.each([
  ['"expanded"', '"expandxd"', "1 to do"],
  [/"cost":\d+/, '"cost":-1', "1 to do"],
  [/^\{"inputs":\{"a.csv":"./m, '{"inputs":{"a.csv":"x', "later lines are not believed"],
])("a line in which %s became %s is not believed", async (old, text, message) => {
  const reads = COUNTING.replace("n === 40", 'n === 40 && readFileSync("a.csv").length > 0');
  const { run, read, write, list } = folder({
    "p.ts": `import { readFileSync } from "node:fs"; ${reads}`,
    "a.csv": "5",
  });
  const whole = await run(...ARGS, "--json");
  const file = join("out", list("out")[0]);
  write(file, read(file).replace(old, text));
  const again = await run(...ARGS, "--json");
  expect(again.stderr).toContain(message);
  expect(untimed(again.stdout)).toEqual(untimed(whole.stdout));
});

test.concurrent("no run is added to a journal of version 1", async () => {
  const { run, path } = folder({ "p.ts": COUNTING });
  cpSync(new URL("../test/fixtures/journal-v1", import.meta.url), join(path, "out"), {
    recursive: true,
  });
  expect(await run(...ARGS)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/version 1.*statespace report out/),
  });
});
