import { truncateSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FOUR_DIGIT_HISTOGRAM, primesOfLength } from "./support/oracle.ts";
import { expectRefusal, run, scratchFile } from "./support/run.ts";

const CLEAN = "3\n1033 8179\n1373 8017\n1033 1033\n";
const WIDE = "3\n1033\u30008179\n1373\u202f8017\n1033\u20031033\n";
const ANSWERED = { status: 0, stdout: "6\n7\n0\n", stderr: "" };

test.each([
  ["as in the contest", CLEAN],
  ["with CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["with CR", CLEAN.replaceAll("\n", "\r")],
  ["with a BOM", `\ufeff${CLEAN}`],
  ["in UTF-16", Buffer.from(`\ufeff${CLEAN.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["in big-endian UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16()],
  ["in UTF-16, with wide spaces", Buffer.from(`\ufeff${WIDE}`, "utf16le")],
  ["with characters of no width", CLEAN.replaceAll("\n", "\u200b\n\ufeff")],
  ["with DOS's end of file", `${CLEAN}\x1a`],
  ["with blank lines", `\n \n${CLEAN.replaceAll("\n", "\n\n")}`],
  ["with tabs and runs of spaces", CLEAN.replaceAll(" ", " \t  ")],
  ["with non-breaking spaces", CLEAN.replaceAll(" ", "\u00a0")],
  ["with commas", CLEAN.replaceAll(" ", ", ")],
  ["with semicolons and quotes", CLEAN.replaceAll(" ", ";").replace(/\d+/g, '"$&"')],
  ["without a final newline", CLEAN.trim()],
  ["on one line", CLEAN.replaceAll("\n", " ")],
  ["on one line without a count", CLEAN.slice(2).replaceAll("\n", " ")],
  ["with a number a line", CLEAN.replaceAll(" ", "\n")],
  ["without a count", CLEAN.slice(2)],
])("reads a file %s", (_title, input) => {
  expect(run("judge", input)).toEqual(ANSWERED);
});

test("reads a named file, and is what the bare command does with piped input", () => {
  const file = scratchFile("pairs.txt");
  writeFileSync(file, CLEAN);
  expect(run(["judge", file])).toEqual(ANSWERED);
  expect(run("", CLEAN)).toEqual(ANSWERED);
});

test("mixes lengths, and tells 0 from Impossible", () => {
  const input = "1033 1033\n100003 294001\n7 2\n9138162799 5536402957";
  expect(run("judge", input)).toEqual({ status: 0, stdout: "0\nImpossible\n1\n11\n", stderr: "" });
  expect(run("judge", "0\n")).toEqual({ status: 0, stdout: "", stderr: "" });
});

test.each([
  ["", /empty/],
  [" \r\n", /empty/],
  [CLEAN.replace("3", "4"), /line 1: The count is 4, but the file has 3 pairs/],
  [CLEAN.replace("3", "2"), /line 1: The count is 2/],
  [CLEAN.replace(" 8017", ""), /line 3: .*half a pair/],
  ["1033 8179\n1373", /line 2: .*half a pair/],
  ["1033 8179\n1373\n1033 1033\n8017", /line 2: .*half a pair/],
  ["1033 8179 1373", /line 1: .*count 1033.*half a pair/],
  [CLEAN.replace("8017", "8018").replaceAll("\n", "\r\n"), /line 3: 8018 is not prime/],
  [CLEAN.replace("1373", "0373").replaceAll("\n", "\r"), /line 3: "0373" has a leading zero/],
  [CLEAN.replace("8017", "97"), /line 3: .*differ in length/],
  [CLEAN.replace("8017", "80x7"), /line 3: "80x7" is not a number/],
  [CLEAN.replace("8017", "80\x0017"), /line 3: "80\\u000017" is not a number/],
  [CLEAN.replace("8017", "8017.0"), /line 3: "8017.0"/],
  [CLEAN.replace("8017", "-8017"), /line 3: "-8017"/],
  [`${CLEAN}\x1b[2Jend`, /line 5: "\\u001b\[2Jend"/],
  ["9007199254740993 9007199254740997", /line 1: .*limit is 15 digits/],
])("refuses %j with the line and the cause", (input, text) =>
  expectRefusal(run("judge", input), text),
);

test.each([
  [
    "the byte 0xFF",
    Buffer.from(CLEAN.replace("1373 ", "1373\xff"), "latin1"),
    /line 3: "1373\ufffd8017"/,
  ],
  ["0xFF beside a space", Buffer.from(CLEAN.replace("1373 ", "1373 \xff"), "latin1"), /line 3: /],
  ["a space of Latin-1", Buffer.from(CLEAN.replaceAll(" ", "\xa0"), "latin1"), /line 2: /],
  ["Ctrl-Z", CLEAN.replace("1373 ", "1373\x1a"), /line 3: "1373\\u001a8017"/],
  ["a space of no width", CLEAN.replace("1373 ", "1373\u200b"), /line 3: .*half a pair/],
  ["the zeros of UTF-16 without a BOM", Buffer.from(CLEAN, "utf16le"), /line 1: "3\\u0000"/],
])("does not take %s for a separator", (_title, input, text) =>
  expectRefusal(run("judge", input), text),
);

test("refuses a missing file, a folder, and a file past the limit", () => {
  const file = scratchFile("huge.txt");
  expectRefusal(run(["judge", file]), /huge\.txt.*no such file/);
  expectRefusal(run("judge ."), /folder/);
  writeFileSync(file, CLEAN);
  truncateSync(file, 500_000_001);
  expectRefusal(run(["judge", file]), /limit of 500 MB/);
});

test("gives the known histogram over all four-digit pairs", () => {
  const primes = primesOfLength(4);
  const input = primes.map((a) => primes.map((b) => `${a} ${b}\n`).join("")).join("");
  const histogram = Array(9).fill(0);
  for (const line of run("judge", input).stdout.trim().split("\n")) histogram[line]++;
  expect(histogram).toEqual(FOUR_DIGIT_HISTOGRAM);
});
