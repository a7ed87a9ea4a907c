// The set-up, in a workspace whose install and build only say that they ran.
import { cpSync, mkdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, run, useProjects } from "./support.ts";

const project = useProjects();
const SOURCE = "packages/a/src/deep/one.ts";
const OUTPUT = "packages/a/dist/one.js";
const INSTALLED = "packages/a/node_modules/@scope/name/package.json";

function workspace(name) {
  const folder = project(name);
  const path = (file) => join(folder, file);
  const write = (file, text = "{}") => {
    mkdirSync(dirname(path(file)), { recursive: true });
    writeFileSync(path(file), text);
  };
  const build = "node -e \"process.exit(+fs.existsSync('broken'))\"";
  const scripts = { deps: "echo", build, rebuild: build };
  write("package.json", JSON.stringify({ type: "module", scripts }));
  for (const file of ["pnpm-lock.yaml", "packages/a/package.json", SOURCE, OUTPUT, INSTALLED]) {
    write(file);
  }
  cpSync(join(ROOT, "packaging/setup.js"), path("packaging/setup.js"));
  const setUp = () =>
    run(folder, process.execPath, "packaging/setup.js").match(/(?<=^> )(deps|\w*build)$/gm) ?? [];
  expect(setUp()).toEqual(["deps", "build"]);
  return { path, write, setUp };
}

test.each([
  ["nothing", () => {}, []],
  ["a test", ({ write }) => write("packages/a/test/one.test.ts"), []],
  ["a source", ({ write }) => write(SOURCE), ["build"]],
  ["a new source", ({ write }) => write("packages/a/src/two.ts"), ["build"]],
  ["a source with an old date", ({ path }) => utimesSync(path(SOURCE), 1, 1), ["rebuild"]],
  ["a deleted source", ({ path }) => rmSync(path(SOURCE)), ["rebuild"]],
  ["a deleted output", ({ path }) => rmSync(path(OUTPUT)), ["rebuild"]],
  ["a tsconfig", ({ write }) => write("tsconfig.base.json"), ["build"]],
  ["a manifest", ({ write }) => write("packages/a/package.json"), ["deps", "build"]],
  ["a new package", ({ write }) => write("packages/b/package.json"), ["deps", "build"]],
  ["the lockfile", ({ write }) => write("pnpm-lock.yaml"), ["deps", "build"]],
  ["a deleted dependency", ({ path }) => rmSync(path(INSTALLED)), ["deps"]],
])("after a change to %s, it runs what is needed, once", (name, change, steps) => {
  const here = workspace(name);
  change(here);
  expect([here.setUp(), here.setUp()]).toEqual([steps, []]);
});

test("a build that failed is tried again", () => {
  const { path, write, setUp } = workspace("failure");
  write(SOURCE);
  write("broken");
  expect(setUp).toThrow();
  rmSync(path("broken"));
  expect(setUp()).toEqual(["build"]);
});
