import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { primeGraph } from "@statespace/prime-path";
import { UndirectedGraph } from "graphology";
import gexf from "graphology-gexf";
import { describe, expect, test } from "vitest";
import { isLadder } from "./support/oracle.ts";
import { BIN, expectRefusal, run, scratchFile } from "./support/run.ts";

describe("the ladder", () => {
  test("is printed a prime a line, without colour in a pipe", () => {
    expect(run("3733 8779")).toEqual({
      status: 0,
      stdout: "3733\n3739\n3779\n8779\n3 steps\n",
      stderr: "",
    });
  });

  test.each(["CI", "FORCE_COLOR"])("has no colour in a pipe when %s is set", (name) => {
    const { stdout } = run("3733 8779", "", { [name]: "1", NO_COLOR: undefined });
    expect(stdout).toBe("3733\n3739\n3779\n8779\n3 steps\n");
  });

  test("is typed and shown in a base", () => {
    expect(run("--base 16 4903 F30B --strategy a-star").stdout).toMatch(
      /^4903\n(\w{4}\n){3}f30b\n4 steps\n$/,
    );
  });

  test("can be found by every strategy, beam too", () => {
    expect(run("3733 8779 --strategy beam").stdout).toBe("3733\n3739\n3779\n8779\n3 steps\n");
  });

  test("has a JSON form", () => {
    const json = JSON.parse(run("1033 8179 --json").stdout);
    expect(Object.keys(json)).toEqual(["status", "steps", "path", "stats"]);
    expect([json.status, json.steps, isLadder(json.path)]).toEqual(["found", 6, true]);
  });

  test("--all counts and lists", () => {
    const { count, paths } = JSON.parse(run("1033 8179 --all --json").stdout);
    expect([count, paths.every((path) => path.length === 7 && isLadder(path))]).toEqual([
      String(new Set(paths.map(String)).size),
      true,
    ]);
    const lines = [
      `${count} shortest ladders`,
      ...paths.map((path) => path.join(" ")),
      "6 steps",
      "",
    ];
    expect(run("1033 8179 --all").stdout).toBe(lines.join("\n"));
  });

  test("exits with 1 if there is none, and 3 at a limit", () => {
    expect(run("100003 294001")).toEqual({ status: 1, stdout: "Impossible\n", stderr: "" });
    expect(run("1033 8179 --timeout 0")).toEqual({
      status: 3,
      stdout: "",
      stderr: expect.stringMatching(/time limit/),
    });
    expect(JSON.parse(run("1033 8179 --timeout 0 --json").stdout)).toMatchObject({
      status: "stopped",
      steps: null,
    });
  });
});

test.each([
  ["1033 8180", /8180 is not prime/],
  ["1033 97", /1033 and 97 differ in length/],
  ["1033 abc", /"abc" is not a number/],
  ["1033 1e3", /"1e3"/],
  ["-7 1033", /-7/],
  ["01033 08179", /leading zero/],
  ["1033", /only "1033"/],
  ["jduge", /"jduge"/],
  ["1033 8179 please", /"please"/],
  ["9007199254740993 9007199254740997", /"9007199254740993" has 16 digits.*limit is 15/],
  ["102 101 --base 2", /"102" is not a number in base 2/],
  ["1033 8179 --base 1", /2 to 36/],
  ["1033 8179 --strategy fast", /'fast'.*bfs/],
  ["1033 8179 --jsno", /--jsno/],
  ["--base 2 stats --digits 4", /--base comes before/],
  ["judge a b", /"b"/],
  ["stats", /--digits/],
  ["stats --digits 0", /at least 1/],
  ["stats --digits 9", /limited to 8 digits/],
  ["stats --digits 8 --diameter", /limited to 7 digits/],
  ["graph --digits 7 --format json", /limited to 6 digits/],
  ["graph --digits 3 --format png", /'png'/],
  ["graph --digits 3 --format dot --out no/such/folder.dot", /no such file/],
  ["compare 1033 97", /differ in length/],
])("prime-path %s is refused in one line", (args, text) => expectRefusal(run(args), text));

describe("graph", () => {
  test.each([
    ["json", (text) => UndirectedGraph.from(JSON.parse(text))],
    ["gexf", (text) => gexf.parse(UndirectedGraph, text)],
  ])("%s is the same on every run, and loads back", (format, load) => {
    const file = scratchFile("graph");
    expect(run(["graph", "--digits", "3", "--format", format, "--out", file]).status).toBe(0);
    expect(run(`graph --digits 3 --format ${format}`).stdout).toBe(readFileSync(file, "utf8"));
    const [loaded, expected] = [
      load(readFileSync(file, "utf8")).export(),
      primeGraph({ digits: 3 }).export(),
    ];
    expect([loaded.nodes, loaded.edges]).toEqual([expected.nodes, expected.edges]);
  });

  test("json is graphology's own, byte for byte", () => {
    expect(run("graph --digits 3 --base 16 --format json").stdout).toBe(
      `${JSON.stringify(primeGraph({ digits: 3, base: 16 }))}\n`,
    );
  });

  test("gexf has only the elements of GEXF 1.2", () => {
    const names = run("graph --digits 2 --format gexf").stdout.match(/(?<=<)\w+/g);
    expect([...new Set(names)].join(" ")).toBe(
      "gexf meta description graph attributes attribute nodes node edges edge attvalues attvalue",
    );
  });

  test("dot lists each node and edge", () => {
    expect(run("graph --digits 3 --base 2 --format dot").stdout).toBe(
      'graph primes {\n  5 [label="101"];\n  7 [label="111"];\n  5 -- 7 [position=1];\n}\n',
    );
  });

  test("a failed run leaves the file as it was", () => {
    const file = scratchFile("graph.json");
    writeFileSync(file, "precious");
    expect(run(["graph", "--digits", "9", "--format", "json", "--out", file]).status).toBe(2);
    expect([readFileSync(file, "utf8"), readdirSync(dirname(file))]).toEqual([
      "precious",
      ["graph.json"],
    ]);
  });

  test("a closed pipe ends it quietly", async () => {
    const child = spawn(process.execPath, [BIN, ..."graph --digits 5 --format dot".split(" ")]);
    let stderr = "";
    child.stderr.on("data", (chunk) => (stderr += chunk));
    child.stdout.once("data", () => child.stdout.destroy());
    expect([(await once(child, "close"))[0], stderr]).toEqual([0, ""]);
  });
});

test("a closed stderr leaves the exit status as it is", async () => {
  const child = spawn(process.execPath, [BIN, "1033", "8180"]);
  child.stderr.destroy();
  expect((await once(child, "close"))[0]).toBe(2);
});

test("stats prints counts, and the diameter's ends", () => {
  expect(JSON.parse(run("stats --digits 4 --diameter --json").stdout)).toEqual({
    primes: 1061,
    edges: 4107,
    components: 1,
    largestComponent: 1061,
    isolated: 0,
    diameter: 8,
  });
  expect(run("stats --digits 4 --diameter").stdout).toMatch(
    /diameter +8 steps, from \d{4} to \d{4}/,
  );
});

test.each([
  ["", /^bidirectionalBfs +found +6 +6 /m],
  ["--format markdown", /^\| aStar \| found \| 6 \|/m],
  ["--format html", /<title>Prime ladders from 1033 to 8179</],
  ["--format csv", /^aStar,found,1,1,6,6,true,/m],
  ["--json", /"strategy": "idaStar"/],
])("compare %s", (flags, text) => {
  expect(run(`compare 1033 8179 ${flags}`)).toEqual({
    status: 0,
    stdout: expect.stringMatching(text),
    stderr: "",
  });
});

test("compare takes its format from the name of --out, unless --format is given", () => {
  const file = scratchFile("report.html");
  run(["compare", "1033", "1031", "--out", file]);
  expect(readFileSync(file, "utf8")).toMatch(/^<!doctype html>/i);
  run(["compare", "1033", "1031", "--out", file, "--json"]);
  expect(JSON.parse(readFileSync(file, "utf8"))).toHaveLength(8);
});
