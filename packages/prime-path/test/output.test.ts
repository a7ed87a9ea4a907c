import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { BIN, expectRefusal, run, scratchFile } from "./support/run.ts";

const SMALL = "graph --digits 2 --format dot";
const LARGE = "graph --digits 4 --format dot";
const TEXT = run(SMALL).stdout;
const COMMAND = `"${process.execPath}" "${BIN}"`;

/** A shell in an empty folder, in which `pp` is the command. */
function workplace() {
  const cwd = dirname(scratchFile("any"));
  const path = (name) => join(cwd, name);
  return {
    path,
    read: (name) => fs.readFileSync(path(name), "utf8"),
    list: () => fs.readdirSync(cwd).sort(),
    sh: (script) =>
      spawnSync("sh", ["-c", `pp() { ${COMMAND} "$@"; }; ${script}`], { cwd, encoding: "utf8" }),
  };
}

describe.skipIf(process.platform === "win32")("a short write", () => {
  test.each([
    LARGE,
    "judge pairs",
    "--help",
    "compare 1033 1031 --format html",
    "2441 9199 --all --json",
  ])("of %s ends with a message and status 2", (args) => {
    const { sh, path } = workplace();
    fs.writeFileSync(path("pairs"), "1033 8179\n".repeat(5000));
    fs.writeFileSync(path("out"), "x".repeat(500));
    expectRefusal(sh(`ulimit -f 1; pp ${args} >> out`), /standard output.*limit on size/);
  });

  test.each([0, 100, 20_000, 1_000_000])("leaves an --out file of %i bytes whole", (size) => {
    const { sh, path, read, list } = workplace();
    fs.writeFileSync(path("out"), "x".repeat(size));
    expectRefusal(sh(`ulimit -f 8; pp ${LARGE} --out out`), /"out".*limit on size/);
    expect([read("out") === "x".repeat(size), list()]).toEqual([true, ["out"]]);
  });

  test("leaves no half of a new --out file", () => {
    const { sh, list } = workplace();
    expectRefusal(sh(`ln -s target link; ulimit -f 8; pp ${LARGE} --out link`), /limit on size/);
    expect(list()).toEqual(["link"]);
  });
});

describe.skipIf(process.platform === "win32")("--out", () => {
  test.each([0, 70_000, 1_000_000])("rewrites a file of %i bytes in place", (size) => {
    const { sh, path, read } = workplace();
    fs.writeFileSync(path("out"), "x".repeat(size));
    sh("chmod 666 out; ln out twin");
    const { ino } = fs.statSync(path("out"));
    expect(sh(`umask 077; pp ${LARGE} --out out`).status).toBe(0);
    expect(fs.statSync(path("out"))).toMatchObject({ ino, mode: 0o100666, nlink: 2 });
    expect(read("twin")).toBe(run(LARGE).stdout);
  });

  test("writes through a dangling link", () => {
    const { sh, path, read } = workplace();
    sh(`ln -s target link; pp ${SMALL} --out link`);
    expect([fs.readlinkSync(path("link")), read("target")]).toEqual(["target", TEXT]);
  });

  test("takes a name of 255 characters", () => {
    const { sh, read } = workplace();
    sh(`pp ${SMALL} --out ${"n".repeat(255)}`);
    expect(read("n".repeat(255))).toBe(TEXT);
  });

  test.each(["/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/3 3>>", "- >>"])("%s appends", (how) => {
    const { sh, read, list } = workplace();
    sh(`echo first > log; pp ${SMALL} --out ${how} log`);
    expect([read("log"), list()]).toEqual([`first\n${TEXT}`, ["log"]]);
  });

  test("writes to a named pipe", () => {
    expect(workplace().sh(`mkfifo pipe; cat pipe & pp ${SMALL} --out pipe; wait`).stdout).toBe(
      TEXT,
    );
  });

  test("takes .htm for HTML", () => {
    const { sh, read } = workplace();
    sh("pp compare 1033 1031 --out report.htm");
    expect(read("report.htm")).toMatch(/^<!doctype html>/i);
  });
});
