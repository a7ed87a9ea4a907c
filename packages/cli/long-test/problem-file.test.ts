import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BIN, COUNTING, launch, useFolders } from "../test/support/command.ts";

const folder = useFolders();
const LINE = "{ neighbors: (n) => (n < 5 ? [n + 1] : []), goal: (n) => n === 3, key: String }";
const PLAIN = `export const space = ${LINE};\nexport const start = 0;\n`;

describe.concurrent("a problem file", () => {
  test.each([
    ["with a byte order mark and CRLF", { "p.ts": `\ufeff${PLAIN.replaceAll("\n", "\r\n")}` }],
    [
      "in a CommonJS project",
      { "p.js": `${PLAIN} await 0;`, "package.json": '{"type":"commonjs"}' },
    ],
    ["with a name that a URL would escape", { "a b#%41?.mts": PLAIN }],
    [
      "with an enum",
      { "p.ts": `enum At { Start }\nexport const space = ${LINE}, start = At.Start;` },
    ],
    ["that leaves a timer running", { "p.mjs": `${PLAIN} setInterval(() => {}, 100);` }],
    ["that prints", { "p.ts": `${PLAIN} console.log("a"); process.stdout.write("b");` }],
    [
      "that imports TypeScript, JSON and CommonJS, and reads a file beside a module",
      {
        "p.ts": `import { zero } from "./lib/zero.js"; import one from "./one.json";
          import two from "./two.cjs"; export { space } from "./lib";
          export const start = zero + one + two - 3;`,
        "lib/zero.ts": `import { readFileSync } from "node:fs";
          export const zero: number = Number(readFileSync(new URL("zero.txt", import.meta.url)));`,
        "lib/zero.txt": "0",
        "lib/index.ts": `export const space = ${LINE};`,
        "one.json": "1",
        "two.cjs": "module.exports = 2;",
      },
    ],
    [
      "that imports each of our packages",
      {
        "p.ts": `import "@statespace/grid"; import "@statespace/prime-path";
          import "@statespace/core/report"; import "statespace/core"; ${PLAIN}`,
      },
    ],
  ])("%s is solved", async (_name, files) => {
    const { stdout, status } = await folder(files).run("solve", Object.keys(files)[0], "--json");
    expect(JSON.parse(stdout)).toMatchObject({ status: "found", cost: 3, path: [0, 1, 2, 3] });
    expect(status).toBe(0);
  });

  const USES = `import { space } from "SPACE"; export { space }; export const start = 0;`;
  const SPACE = `export const space = ${LINE};`;
  const PROJECTS = {
    "imports its parent folder": { "a/p.ts": USES.replace("SPACE", ".."), "index.ts": SPACE },
    "uses paths, from a tsconfig.json that is not in the current folder": {
      "a/p.ts": USES.replace("SPACE", "@/space"),
      "a/src/space.ts": SPACE,
      "a/tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } }, /* c */ }',
    },
    "awaits at the top of a file that it imports": {
      "p.ts": USES.replace("SPACE", "./space"),
      "space.ts": `import "@statespace/core"; import one from "./one.cjs"; await one; ${SPACE}`,
      "one.cjs": "module.exports = 1;",
    },
    "imports our packages": {
      "p.ts": `import "@statespace/verify"; import "statespace/grid"; ${PLAIN}`,
    },
    "links a package whose entry is TypeScript": {
      "p.ts": USES.replace("SPACE", "linked"),
      "linked/package.json": '{ "name": "linked", "type": "module", "exports": "./space.ts" }',
      "linked/space.ts": `${SPACE} export type T = 1;`,
    },
  };
  describe.each([undefined, "{}", '{ "type": "module" }'])(
    "under the package.json %s",
    (manifest) => {
      test.each(Object.entries(PROJECTS))("that %s is solved", async (_name, files) => {
        const { run, path, write } = folder({
          ...files,
          ...(manifest && { "package.json": manifest }),
        });
        write("node_modules/.keep", "");
        symlinkSync(join(path, "linked"), join(path, "node_modules/linked"));
        const { stdout, stderr } = await run("solve", Object.keys(files)[0]);
        expect([stdout, stderr]).toEqual([expect.stringContaining("3 moves, cost 3"), ""]);
      });
    },
  );

  test.each([
    [
      "the imports of package.json",
      {
        "p.ts": USES.replace("SPACE", "#b"),
        "b.ts": SPACE,
        "package.json": '{ "imports": { "#b": "./b.ts" } }',
      },
    ],
    [
      "__dirname",
      { "p.ts": `${PLAIN} __dirname.length;`, "package.json": '{ "type": "commonjs" }' },
    ],
    [
      "module.exports",
      { "p.js": `require("@statespace/core"); module.exports = { space: ${LINE}, start: 0 };` },
    ],
    ["module.exports in a .cjs", { "p.cjs": `module.exports = { space: ${LINE}, start: 0 };` }],
  ])("that uses %s is solved", async (_name, files) => {
    const { stdout, stderr } = await folder(files).run("solve", Object.keys(files)[0]);
    expect([stdout, stderr]).toEqual([expect.stringContaining("3 moves, cost 3"), ""]);
  });

  describe.each([{}, { "package.json": "{}" }])("beside %j", (project) => {
    const ES2020 = '{ "compilerOptions": { "target": "es2020" } }';
    test.each([
      ["tsconfig.json", { "tsconfig.json": ES2020 }],
      [
        "the project that it refers to",
        {
          "tsconfig.json":
            '{ "files": [], "references": [{ "path": "./other" }, { "path": "./tsconfig.app.json" }] }',
          "other/tsconfig.json": '{ "references": [{ "path": ".." }] }',
          "tsconfig.app.json": ES2020,
        },
      ],
    ])("has its class fields mean what %s says", async (_name, configs) => {
      const { run } = folder({
        ...project,
        ...configs,
        "p.ts": `class Base { constructor() { Object.assign(this, { price: 7 }); } }
          class Toll extends Base { price?: number; }
          export const start = 1, space = { ...${LINE}, cost: () => new Toll().price ?? 1 };`,
      });
      expect((await run("solve", "p.ts")).stdout).toContain("2 moves, cost 14");
    });

    test("is told the fix for a tsconfig.json whose base is missing", async () => {
      const files = { ...project, "p.ts": PLAIN, "tsconfig.json": '{ "extends": "absent" }' };
      expect(await folder(files).run("solve", "p.ts")).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/tsconfig\.json.*absent.*install/),
      });
    });

    test.each([
      [Buffer.from(`\ufeff${PLAIN}`, "utf16le"), /p\.ts is in another encoding. Save it as UTF-8/],
      [Buffer.from(`${PLAIN} "café";`, "latin1"), /p\.ts is in another encoding. Save it as UTF-8/],
      ['type A = 1;\nimport "./absent.js";', /p\.ts:2: Cannot import "\.\/absent\.js"/],
      ["export type A = 1;\n\nconst x = (;", /p\.ts:3: SyntaxError: Unexpected ";"/],
      ['export type A = 1;\n\nthrow new Error("early");', /p\.ts:3: early\n {2}3 \| throw/],
      ['export type A = 1;\nawait 0;\nthrow new Error("late");', /p\.ts:3: late/],
    ])("has its fault named (%#)", async (text, message) => {
      const { status, stderr } = await folder({ ...project, "p.ts": text }).run("solve", "p.ts");
      expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
    });
  });

  describe.each(["solve", "compare"])("under %s", (command) => {
    test.each([
      [
        "type A = 1;\n\nconst x = (;",
        /p\.ts:3: SyntaxError: Unexpected ";"\n {2}3 \| const x = \(;/,
      ],
      ['\nimport x from "absent";\nx();', /p\.ts:2: Cannot import "absent"/],
      [
        'type A = 1;\n\nimport { bsf } from "@statespace/core";\nbsf();',
        /p\.ts:3: .* export named 'bsf'/,
      ],
      ['interface A {}\n\nthrow new Error("early");', /p\.ts:3: early/],
      ["export const start = 0;", /Write export const space = …/],
      [`${PLAIN} export const show = "x";`, /show is x\. Make it a function/],
      [`${PLAIN} export const problems = [];`, /problems gives \[\]/],
      [`${PLAIN} export const problems = [1];`, /problem 1 is 1\. Write it as/],
      ["export const problems = [{ start: 0 }];", /problem 1 has no space/],
      ["export const space = {}, start = 0;", /neighbors/],
    ])("%j is refused with the cause", async (text, message) => {
      const { status, stdout, stderr } = await folder({ "p.ts": text }).run(command, "p.ts");
      expect(stderr).toMatch(message);
      expect(stderr).not.toMatch(/^\s+at |dist\//m);
      expect([status, stdout]).toEqual([2, ""]);
    });
  });

  test("has a misspelt export pointed out", async () => {
    const { run } = folder({ "p.ts": `${PLAIN} export const strategys = [];` });
    expect((await run("solve", "p.ts")).stderr).toContain("strategys has no effect");
  });
});

describe.concurrent("solve", () => {
  test("picks a problem by name or number, among those that the words give", async () => {
    const { run } = folder({ "p.ts": COUNTING });
    const start = async (...args) =>
      JSON.parse((await run("solve", "p.ts", "--json", ...args)).stdout).path[0];
    expect(await start("--problem", "from 7", "--", "9")).toBe(7);
    expect(await start("--problem", "2")).toBe(2);
    expect((await run("solve", "p.ts")).stderr).toContain('"from 1", the first of 3 problems');
    expect((await run("solve", "p.ts", "--problem", "4")).stderr).toContain('one of: "from 1"');
  });

  test.each([
    ["beam", "beam"],
    ["anytime-a-star", "anytimeAStar"],
    ["dominanceAStar", "dominanceAStar"],
    ["a*", "aStar"],
    ["my own", "my own"],
  ])("takes the strategy %s", async (word, name) => {
    const { run } = folder({
      "p.ts": `${PLAIN}
        export const strategies = [{ name: "my own", search: () => ({ status: "found", path: [0, 1, 2, 3], cost: 3 }) }];`,
    });
    expect((await run("solve", "p.ts", "--strategy", word)).stdout).toContain(
      `3 moves, cost 3 (${name}`,
    );
  });

  test("exits with 1 if there is no path, and 3 at a limit, as compare does", async () => {
    const { run } = folder({
      "none.ts": PLAIN.replace("=== 3", "=== 9"),
      "endless.ts": PLAIN.replace("=== 3", "< 0").replace("n < 5", "true"),
    });
    expect((await run("solve", "none.ts")).status).toBe(1);
    expect((await run("compare", "none.ts")).status).toBe(1);
    const { status, stdout } = await run("solve", "endless.ts", "--timeout", "0.05", "--json");
    expect([status, JSON.parse(stdout).reason]).toEqual([3, "timeout"]);
    expect((await run("compare", "endless.ts", "--timeout", "0.05")).status).toBe(3);
  });

  test("says what was reached where there is no path, in a space of any size", async () => {
    const { run } = folder({
      "p.ts": `import { defineSpace } from "@statespace/core";
        export const start = { n: 0, jug: 0 };
        export const space = defineSpace({
          moves: ({ n }) => (n < 30_000 ? [{ to: { n: n + 1, jug: (2 * n + 2) % 8 } }] : []),
          goals: [{ n: 29_999, jug: 5 }],
        });
        export const strategies = [{ name: "short", search: bfs, options: { maxExpansions: 3 } }];
        import { bfs } from "@statespace/core";`,
    });
    expect(await run("solve", "p.ts")).toMatchObject({
      status: 1,
      stdout: `No path exists (aStar expanded 30,001).
Reached: n: 0 to 30000; jug: 0, 2, 4, 6.
The nearest to the goal {n: 29999, jug: 5} differs only in jug: it is {n: 29999, jug: 6}.\n`,
    });
    expect(await run("solve", "p.ts", "--strategy", "short")).toMatchObject({
      status: 3,
      stdout: expect.stringContaining("Reached: n: 0 to 2; jug: 0, 2, 4.\nThe nearest"),
    });
  });

  test("prints the best path of a search that was stopped", async () => {
    const { run } = folder({
      "p.ts": `${PLAIN} const best = { path: [0, 1, 2, 3], cost: 3 };
        export const strategies = [{ name: "mine", search: () => ({ status: "stopped", reason: "memory", best }) }];`,
    });
    expect(await run("solve", "p.ts", "--strategy", "mine")).toMatchObject({
      status: 3,
      stdout: expect.stringContaining('3 moves, cost 3, the best so far at the limit "memory"'),
    });
  });

  test("writes bigints, Infinity and collections as JSON", async () => {
    const text = `export const start = { n: 1n, far: -Infinity, seen: new Set([2]), bytes: Uint8Array.of(3) };
      export const space = { neighbors: () => [], goal: () => true, key: () => 0 };`;
    const { stdout } = await folder({ "p.ts": text }).run("solve", "p.ts", "--json");
    expect(JSON.parse(stdout).path).toEqual([{ n: "1", far: "-Infinity", seen: [2], bytes: [3] }]);
  });
});

test.concurrent.each(["p.ts", "p.js"])(
  "check passes the starter %s, and finds a fault put in",
  async (file) => {
    const { run, read, write } = folder();
    await run("init", file);
    expect(await run("check", file)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("No fault in all 13 states."),
    });
    write(file, read(file).replace("=> Math.abs", "=> 9 * Math.abs"));
    const { status, stdout } = await run("check", file, "--json");
    expect(JSON.parse(stdout).problems.map(({ kind }) => kind)).toContain(
      "heuristic-overestimates",
    );
    expect(status).toBe(1);
  },
);

test.concurrent("check looks at each row's own space, and names the row", async () => {
  const rows = (change) => `${PLAIN} import { aStar } from "@statespace/core";
    export const strategies = ["bfs", { name: "bold", search: aStar, space: (all) => ({ ...all, ${change} }) }];`;
  const { run } = folder({
    "p.ts": rows("heuristic: (n) => 9 * Math.abs(3 - n)"),
    "q.ts": rows("heuristic: 1"),
  });
  expect(await run("check", "p.ts")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^No fault in all 6 states.\nRow "bold": Fault \(heuristic-/),
  });
  expect(JSON.parse((await run("check", "p.ts", "--json")).stdout)).toMatchObject({
    ok: false,
    rows: [{ strategy: "bold", ok: false }],
  });
  expect((await run("check", "q.ts")).stderr).toMatch(/Row "bold": .*heuristic/);
});

test.concurrent("init leaves no file on a full disk", async () => {
  const { path, list } = folder();
  const limited = ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, BIN, "init"];
  expect((await launch("sh", limited, path).ended).status).toBe(2);
  expect(list(".")).toEqual([]);
});

test.concurrent("every command has help with an example, and --json", async () => {
  const { run } = folder();
  const commands = [...(await run("--help")).stdout.matchAll(/^ {2}(\w+) \[options\]/gm)];
  expect(commands.length).toBeGreaterThanOrEqual(6);
  for (const [, name] of commands) {
    expect((await run(name, "--help")).stdout).toMatch(
      new RegExp(`--json[^]*Examples:\\n  statespace ${name}`),
    );
  }
});
