// What a project that does not use ES modules must be able to do. `scope` is "@statespace" where
// the tarballs are installed, and "statespace" after a git install.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { manifestOf, PACKAGES } from "../dist/packages.js";
import { ROOT, run } from "./support.ts";

const ENTRIES = PACKAGES.flatMap((name) =>
  Object.keys(manifestOf(name).exports)
    .filter((path) => path !== "./package.json")
    .map((path) => `@statespace/${name}${path.slice(1)}`),
);

const TYPED = `
  ${ENTRIES.map((entry, i) => `export * as entry${i} from "${entry}";`).join("\n")}
  import { aStar } from "@statespace/core";
  import { fromGraphology } from "@statespace/core/graphology";
  import { primeGraph } from "@statespace/prime-path";

  const result = aStar(fromGraphology(primeGraph({ digits: 4 }), "8179"), "1033");
  // @ts-expect-error A result has no path until its status is known.
  const path: string[] = result.path;
  console.log(path.length);`;

const BOTH_FORMS = `
  const assert = require("node:assert/strict");

  async function mix(one, other) {
    const [a, b] = [await one("@statespace/core"), await other("@statespace/core")];
    const { primePath, primeSpace } = await one("@statespace/prime-path");
    const { fromGraphology, toGraphology } = await one("@statespace/core/graphology");
    const space = primeSpace(8779);
    assert.notEqual(a.bfs, b.bfs);

    assert.equal(b.bfs(space, a.startFrom([1033, 3739])).cost, 2);
    const neighbors = (n) => space.neighbors(n).filter((next) => next !== 3739);
    assert(!b.bfs({ ...space, neighbors }, 3733).path.includes(3739));
    const graph = toGraphology({ neighbors: (n) => [(n + 1) % 3], key: String }, 0);
    assert.equal(b.bfs(fromGraphology(graph, "2"), "0").cost, 2);

    const own = a.defineStrategy({
      name: "own",
      *search({ starts, isGoal }) {
        const queue = [...starts];
        for (const node of queue) {
          if (isGoal(node)) return node;
          queue.push(...(yield node));
        }
        return "unreachable";
      },
    });
    for (const strategy of [a.aStar, own]) {
      assert.equal((await b.searchAsync(strategy, space, 3733)).cost, 3);
      const [row] = b.compare(space, 3733, { strategies: [{ name: "it", search: strategy }] });
      assert.equal(row.cost, 3);
    }

    assert.throws(() => primePath(1034, 8179), (error) => error instanceof b.SearchError);
    class Special extends b.SearchError {}
    assert(new Special("invalid-key", "") instanceof a.SearchError);
    assert(new Special("invalid-key", "") instanceof Special);
    assert(!(new a.SearchError("invalid-key", "") instanceof Special));
    assert(![new Error(), null, "text"].some((value) => value instanceof b.SearchError));
  }

  (async () => {
    for (const entry of ${JSON.stringify(ENTRIES)})
      assert.deepEqual(Object.keys(require(entry)).sort(), Object.keys(await import(entry)));
    await mix(require, (name) => import(name));
    await mix((name) => import(name), require);
    console.log("mixed");
  })();`;

const JEST_TEST = `
  const { aStar, searchAsync, SearchError } = require("@statespace/core");
  const { fromGraphology } = require("@statespace/core/graphology");
  const { primeGraph, primePath } = require("@statespace/prime-path");

  test.each(${JSON.stringify(ENTRIES)})("%s loads", (entry) => {
    expect(Object.keys(require(entry))).not.toEqual([]);
  });
  test("searches", async () => {
    const space = fromGraphology(primeGraph({ digits: 4 }), "8179");
    expect((await searchAsync(aStar, space, "1033")).cost).toBe(6);
    expect(primePath(3733, 8779).path).toStrictEqual([3733, 3739, 3779, 8779]);
    expect(() => primePath(1034, 8179)).toThrow(SearchError);
  });`;

/** A CommonJS project inside `parent`, whose installed packages it finds. */
function subproject(parent, name, scope, files) {
  const folder = join(parent, name);
  mkdirSync(folder);
  for (const [file, text] of Object.entries({ "package.json": "{}", ...files }))
    writeFileSync(join(folder, file), text.replaceAll("@statespace/", `${scope}/`));
  return folder;
}

export function expectCommonJs(parent, scope) {
  const folder = subproject(parent, "commonjs", scope, {
    "typed.ts": TYPED,
    "both.js": BOTH_FORMS,
  });
  const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), "--strict", "--target", "es2022"];
  for (const options of [
    "--module node16",
    "--module commonjs --moduleResolution node10 --ignoreDeprecations 6.0",
  ]) {
    run(folder, process.execPath, ...tsc, ...options.split(" "), "typed.ts");
    expect(run(folder, process.execPath, "typed.js")).toBe("7\n");
  }
  expect(run(folder, process.execPath, "both.js")).toBe("mixed\n");
}

export function expectJest(parent, scope) {
  const folder = subproject(parent, "jest", scope, { "search.test.js": JEST_TEST });
  run(folder, "npm", "install", "--no-audit", "--no-fund", "jest@30");
  const report = JSON.parse(run(folder, "npx", "jest", "--json"));
  expect(report.numPassedTests).toBe(ENTRIES.length + 1);
}
