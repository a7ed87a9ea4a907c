import { appendFileSync, cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import { manifestOf, PACKAGES } from "../dist/packages.js";
import { expectCommonJs, expectJest } from "./commonjs.ts";
import { compile, ROOT, run, useProjects } from "./support.ts";

const project = useProjects();

const PROGRAM = `
  import { aStar, bidirectionalBfs, compare, searchAsync, SearchError } from "@statespace/core";
  import { fromGraphology } from "@statespace/core/graphology";
  import { formatMarkdown } from "@statespace/core/report";
  import { createGrid } from "@statespace/grid";
  import { primeGraph, primePath, primeSpace } from "@statespace/prime-path";
  import { verify } from "@statespace/verify";

  const stored = bidirectionalBfs(fromGraphology(primeGraph({ digits: 4 }), "8179"), "1033");
  const described = await searchAsync(aStar, primeSpace(8179), 1033);
  // @ts-expect-error A result has no path until its status is known.
  const path: number[] = described.path;
  console.log(stored.status === "found" && stored.cost, path.length);
  console.log(formatMarkdown(compare(primeSpace(8179), 1033)).includes("| idaStar | found |"));
  const grid = createGrid({ tiles: [".#."], costs: { ".": 1, "#": Infinity } });
  console.log(grid.findPath({ x: 0, y: 0 }, { x: 2, y: 0 }).status);
  console.log(verify(primeSpace(8179), 1033, { always: { odd: (n) => n % 2 === 1 } }).size);
  try {
    primePath(1034, 8179);
  } catch (error) {
    console.log(error instanceof SearchError);
  }`;
const OUTPUT = "6 7\ntrue\nunreachable\n1061\ntrue\n";

function expectWorkingCommand(folder, ...launcher) {
  expect(run(folder, ...launcher, "1033", "8179")).toMatch(/^1033\n(\d{4}\n){5}8179\n6 steps\n$/);
  expect(run(folder, ...launcher, "graph", "--digits", "2", "--format", "gexf")).toContain("<gexf");
}

/** The problem file lies in a folder with nothing installed, and imports every package. */
function expectWorkingStatespace(name, ...launcher) {
  const folder = project(name);
  run(folder, ...launcher, "init");
  appendFileSync(
    join(folder, "problem.ts"),
    'import "@statespace/grid"; import "@statespace/prime-path";',
  );
  expect(run(folder, ...launcher, "solve", "problem.ts")).toContain("8 moves, cost 8");
  expect(run(folder, ...launcher, "compare", "problem.ts", "--out", "out")).toMatch(
    /^aStar +found +8 /m,
  );
  run(folder, ...launcher, "draw", "problem.ts", "--out", "space.svg");
  expect(readFileSync(join(folder, "space.svg"), "utf8")).toContain("<svg");
  expect(run(folder, ...launcher, "--version")).toBe(`${manifestOf("cli").version}\n`);
}

function tarballOf(name) {
  const { version } = manifestOf(name);
  return join(ROOT, `statespace-${name}-${version}.tgz`);
}

describe("the tarballs", () => {
  let folder;
  beforeAll(() => {
    folder = project("tarballs", ...PACKAGES.map(tarballOf));
    compile(folder, PROGRAM);
  });

  test.each(PACKAGES)("%s passes publint and are-the-types-wrong", (name) => {
    const bin = (tool) => join(ROOT, "packaging/node_modules/.bin", tool);
    expect(run(ROOT, bin("publint"), "--strict", tarballOf(name))).toContain("All good");
    // The command has no module to import, and so no types.
    if (name !== "cli")
      expect(run(ROOT, bin("attw"), tarballOf(name))).toContain("No problems found");
  });

  test.each(PACKAGES)(
    "%s carries a README, the licence, types and code, and nothing else",
    (name) => {
      const files = run(ROOT, "tar", "-tzf", tarballOf(name))
        .trim()
        .replaceAll("package/", "")
        .split("\n");
      const isCode = (file) =>
        /^(bin|dist)\/.*\.(c?js|d\.c?ts)$/.test(file) && !/\btests?\b/.test(file);
      expect(files).toContain(name === "cli" ? "dist/main.js" : "dist/index.d.ts");
      expect(files.filter((file) => !isCode(file)).sort()).toEqual([
        "LICENSE",
        "README.md",
        "package.json",
      ]);
    },
  );

  test("run the command and a typed program", () => {
    expectWorkingCommand(folder, join(folder, "node_modules/.bin/prime-path"));
    expect(run(folder, process.execPath, "main.js")).toBe(OUTPUT);
    expectWorkingStatespace("from-tarballs", join(folder, "node_modules/.bin/statespace"));
  });

  test("do so on Node 24", () => {
    const newer = ["npx", "--yes", "--package", "node@24", "node"];
    expect(run(folder, ...newer, "--version")).toMatch(/^v24\./);
    expectWorkingCommand(folder, ...newer, "node_modules/.bin/prime-path");
    expect(run(folder, ...newer, "main.js")).toBe(OUTPUT);
    expectWorkingStatespace("on-node-24", ...newer, join(folder, "node_modules/.bin/statespace"));
  });

  test("serve a CommonJS program", () => expectCommonJs(folder, "@statespace"));

  test("serve a plain Jest project", () => expectJest(folder, "@statespace"));

  test("core works with the oldest peers that it names", () => {
    const peers = Object.entries(manifestOf("core").peerDependencies).map(
      ([name, range]) => `${name}@${/\d+\.\d+\.\d+/.exec(range)[0]}`,
    );
    const oldest = project("oldest-peers", tarballOf("core"), ...peers);
    compile(
      oldest,
      `import { explore } from "@statespace/core";
       import { fromGraphology, toGraphology } from "@statespace/core/graphology";
       const graph = toGraphology({ neighbors: (n: number) => [(n + 1) % 3], key: String }, 0);
       console.log(explore(fromGraphology(graph, null), "0").distanceTo("2"));`,
    );
    expect(run(oldest, process.execPath, "main.js")).toBe("2\n");
  });

  test("core installs and compiles with nothing beside it", () => {
    const alone = project("core-alone", tarballOf("core"));
    compile(
      alone,
      `import { bfs } from "@statespace/core";
       console.log(bfs({ neighbors: (n) => [n + 1], goal: (n) => n === 3, key: String }, 0).status);`,
    );
    expect(existsSync(join(alone, "node_modules/graphology"))).toBe(false);
    expect(run(alone, process.execPath, "main.js")).toBe("found\n");
  });

  test("the grid and its readers bundle for the browser, and run with nothing of Node's", () => {
    writeFileSync(
      join(folder, "game.js"),
      `import { parseMap } from "@statespace/grid/moving-ai";
       const from = { x: 0, y: 0 };
       const grid = parseMap("type octile\\nheight 2\\nwidth 3\\nmap\\n.@.\\n...").gridAt(from);
       globalThis.cost = grid.findPath(from, { x: 2, y: 0 }).cost;`,
    );
    const { outputFiles } = buildSync({
      absWorkingDir: folder,
      entryPoints: ["game.js"],
      platform: "browser",
      bundle: true,
      write: false,
    });
    const page = { performance };
    runInNewContext(outputFiles[0].text, page);
    expect(page.cost).toBe(4);
  });

  test("verify bundles for the browser, and runs with nothing of Node's", () => {
    writeFileSync(
      join(folder, "model.js"),
      `import { verify } from "@statespace/verify";
       globalThis.kind = verify({ neighbors: (n) => (n < 3 ? [n + 1] : []), key: Number }, 0).kind;`,
    );
    const { outputFiles } = buildSync({
      absWorkingDir: folder,
      entryPoints: ["model.js"],
      platform: "browser",
      bundle: true,
      write: false,
    });
    const page = { performance };
    runInNewContext(outputFiles[0].text, page);
    expect(page.kind).toBe("deadlock");
  });

  test("bfs alone bundles for the browser, at the size that the manual states", () => {
    writeFileSync(join(folder, "page.js"), 'export { bfs } from "@statespace/core";');
    const { metafile, outputFiles } = buildSync({
      absWorkingDir: folder,
      entryPoints: ["page.js"],
      platform: "browser",
      format: "esm",
      bundle: true,
      minify: true,
      metafile: true,
      write: false,
    });
    const [{ inputs, imports }] = Object.values(metafile.outputs);
    const sources = Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0);
    expect(imports).toEqual([]);
    expect(sources.filter((file) => !file.includes("@statespace/core"))).toEqual([]);
    expect(sources.filter((file) => /graphology|tools|best-first/.test(file))).toEqual([]);

    const { contents } = outputFiles[0];
    const [minified, gzipped] = [contents, gzipSync(contents)].map(({ length }) =>
      Math.round(length / 1000),
    );
    const manual = readFileSync(join(ROOT, "docs/guides/performance.md"), "utf8").replace(
      /\s+/g,
      " ",
    );
    expect(manual.match(/\d+ kB minified, and \d+ kB gzipped/)?.[0]).toBe(
      `${minified} kB minified, and ${gzipped} kB gzipped`,
    );
  });
});

test(
  "a git install runs the command and the same programs, with the @ dropped",
  { timeout: 900_000 },
  () => {
    // A repository of the files as they stand, so that changes not yet committed are tested too.
    const repository = project("repository");
    for (const file of run(ROOT, "git", "ls-files", "-co", "--exclude-standard").split("\n")) {
      if (file !== "" && existsSync(join(ROOT, file)))
        cpSync(join(ROOT, file), join(repository, file));
    }
    run(repository, "git", "init");
    run(repository, "git", "add", ".");
    run(repository, "git", "-c", "user.name=test", "-c", "user.email=", "commit", "-m", "Snapshot");

    const folder = project("git", `git+${pathToFileURL(repository)}`);
    compile(folder, PROGRAM.replaceAll("@statespace/", "statespace/"));
    expectWorkingCommand(folder, join(folder, "node_modules/.bin/prime-path"));
    expect(run(folder, process.execPath, "main.js")).toBe(OUTPUT);
    expectWorkingStatespace("from-git", join(folder, "node_modules/.bin/statespace"));
    expectCommonJs(folder, "statespace");
    expectJest(folder, "statespace");
  },
);
