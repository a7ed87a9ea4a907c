import { describe, expect, test } from "vitest";
import { COUNTING, useFolders } from "../test/support/command.ts";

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

  test("writes bigints and collections as JSON", async () => {
    const text = `export const start = { n: 1n, seen: new Set([2]), bytes: Uint8Array.of(3) };
      export const space = { neighbors: () => [], goal: () => true, key: () => 0 };`;
    const { stdout } = await folder({ "p.ts": text }).run("solve", "p.ts", "--json");
    expect(JSON.parse(stdout).path).toEqual([{ n: "1", seen: [2], bytes: [3] }]);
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
