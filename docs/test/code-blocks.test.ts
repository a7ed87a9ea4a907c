// Every `ts` block of the docs is a program, and every `console` block a transcript.
import { execFile, execFileSync } from "node:child_process";
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import ts from "typescript";
import { afterAll, beforeAll, expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const PACKAGES = ["packages/core", "packages/grid", "packages/prime-path"];

const filesIn = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => join(folder, file));

const BLOCKS = [
  ...[".", "examples", ...PACKAGES].map((folder) => join(folder, "README.md")),
  ...filesIn("docs/guides", ".md"),
  ...PACKAGES.flatMap((folder) => filesIn(`${folder}/src`, ".ts")),
].flatMap((file) => {
  const raw = readFileSync(join(ROOT, file), "utf8");
  const text = file.endsWith(".ts") ? raw.replace(/^ *\* ?/gm, "") : raw;
  return [...text.matchAll(/^```(\w+)\n(.*?)^```/gms)].map(({ 1: language, 2: code, index }) => {
    const place = `${file}:${text.slice(0, index).split("\n").length}`;
    return { language, code, place, name: place.replace(/\W/g, "-") };
  });
});
const PROGRAMS = BLOCKS.filter(({ language }) => language === "ts");
const TRANSCRIPTS = BLOCKS.filter(({ language }) => language === "console");

let folder;
let diagnostics;

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "statespace-docs-"));
  // The benchmark has both packages, and the other libraries that the guides move from.
  symlinkSync(join(ROOT, "bench/node_modules"), join(folder, "node_modules"), "junction");
  const files = PROGRAMS.map(({ name, code }) => {
    writeFileSync(join(folder, `${name}.mts`), code);
    return join(folder, `${name}.mts`);
  });
  const program = ts.createProgram(files, {
    strict: true,
    noUnusedLocals: true,
    skipLibCheck: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2022,
    types: ["node"],
    typeRoots: [join(ROOT, "node_modules/@types")],
  });
  diagnostics = ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), ts.createCompilerHost({}));
  program.emit();
});

afterAll(() => rmSync(folder, { recursive: true }));

test("no code goes by a language that would spare it the tests", () => {
  const languages = new Set(BLOCKS.map(({ language }) => language));
  expect([...languages].sort()).toEqual(["console", "sh", "text", "ts"]);
});

test("the programs compile under strict TypeScript", () => {
  expect(diagnostics).toBe("");
});

test.concurrent.each(PROGRAMS)("$place prints what its comments say", async ({ name, code }) => {
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [`${name}.mjs`], {
    cwd: folder,
  });
  const promised = [...code.matchAll(/console\.log\(.*; \/\/ (.*)/g)].map(
    ([, line]) => `${line}\n`,
  );
  expect(stderr).toBe("");
  if (promised.length > 0) expect(stdout).toBe(promised.join(""));
  else expect(stdout !== "").toBe(code.includes("console.log"));
});

test.each(TRANSCRIPTS)("$place is what the command prints", ({ code }) => {
  const [, input, args, output] = /^\$ (?:echo "(.*)" \| )?prime-path (.*)\n([^]*)/.exec(code);
  const command = [join(ROOT, "packages/prime-path/bin/prime-path.cjs"), ...args.split(" ")];
  expect(execFileSync(process.execPath, command, { input, encoding: "utf8" })).toBe(output);
});
