// Every `ts` block of the docs is a program, and every `console` block a transcript.
// To test one file's blocks, name it: -t guides/limits.md
import { execFile, execFileSync } from "node:child_process";
import { Console } from "node:console";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Writable } from "node:stream";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import ts from "typescript";
import { afterAll, beforeAll, expect, test, vi } from "vitest";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const PACKAGES = readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}`);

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

/** A block that waits, or uses its host, must show that its process ends. The rest share this one. */
const needsProcess = ({ code }) => /\b(await|async|then|set[A-Z]\w+\(\(|process|node:)/.test(code);

const OPTIONS = {
  strict: true,
  noUnusedLocals: true,
  skipLibCheck: true,
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2022,
  types: ["node"],
  typeRoots: [join(ROOT, "node_modules/@types")],
};

let folder;
let program;

// Vitest leaves the files of a dist folder to Node, which then loads them as it does for a user.
const fileOf = (name, ending) => join(folder, "dist", `${name}.${ending}`);

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "statespace-docs-"));
  // The benchmark has the packages, and the other libraries that the guides move from.
  symlinkSync(join(ROOT, "bench/node_modules"), join(folder, "node_modules"), "junction");
  mkdirSync(join(folder, "dist"));
  for (const { name, code } of PROGRAMS) writeFileSync(fileOf(name, "mts"), code);
  program = ts.createProgram(
    PROGRAMS.map(({ name }) => fileOf(name, "mts")),
    OPTIONS,
  );
});

afterAll(() => rmSync(folder, { recursive: true }));

/** Checks one block's types, so that a run filtered with -t pays for its own blocks alone. */
function compile({ name }) {
  const source = program.getSourceFile(fileOf(name, "mts"));
  const diagnostics = ts.getPreEmitDiagnostics(program, source);
  expect(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({}))).toBe("");
  program.emit(source);
  return fileOf(name, "mjs");
}

async function runHere(file) {
  const printed = { stdout: "", stderr: "" };
  const stream = (name) =>
    new Writable({ write: (chunk, _encoding, done) => ((printed[name] += chunk), done()) });
  vi.stubGlobal("console", new Console(stream("stdout"), stream("stderr")));
  try {
    await import(pathToFileURL(file).href);
  } finally {
    vi.unstubAllGlobals();
  }
  return printed;
}

function expectPromised({ code }, { stdout, stderr }) {
  const promised = [...code.matchAll(/console\.log\(.*; \/\/ (.*)/g)].map(
    ([, line]) => `${line}\n`,
  );
  expect(stderr).toBe("");
  if (promised.length > 0) expect(stdout).toBe(promised.join(""));
  else expect(stdout !== "").toBe(code.includes("console.log"));
}

test("no code goes by a language that would spare it the tests", () => {
  const languages = new Set(BLOCKS.map(({ language }) => language));
  expect([...languages].sort()).toEqual(["console", "sh", "text", "ts"]);
});

// A title made with $place would be cut short, and -t could then not match it.
const titled = (blocks) => blocks.map((block) => [block.place, block]);
const TITLE = "%s compiles strictly, and prints what its comments say";

test.each(titled(PROGRAMS.filter((block) => !needsProcess(block))))(TITLE, async (_, block) => {
  expectPromised(block, await runHere(compile(block)));
});

test.concurrent.each(titled(PROGRAMS.filter(needsProcess)))(TITLE, async (_, block) => {
  const run = promisify(execFile);
  expectPromised(block, await run(process.execPath, [compile(block)], { cwd: folder }));
});

test.each(titled(TRANSCRIPTS))("%s is what the command prints", (_, { code }) => {
  const [, input, args, output] = /^\$ (?:echo "(.*)" \| )?prime-path (.*)\n([^]*)/.exec(code);
  const command = [join(ROOT, "packages/prime-path/bin/prime-path.cjs"), ...args.split(" ")];
  expect(execFileSync(process.execPath, command, { input, encoding: "utf8" })).toBe(output);
});
