import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GROUPS } from "../src/groups.ts";

test("the README's table of pages follows the manual's groups", () => {
  const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");
  const rows = readme
    .split("## Manual")[1]
    .matchAll(/^\| (?:\*\*(\w+)\*\*)? *\| \[.+?\]\((.+?)\)/gm);
  expect([...rows].map(([, group, path]) => [group, path])).toEqual(
    Object.entries(GROUPS).flatMap(([group, paths]) =>
      paths.map((path, i) => [i === 0 ? group : undefined, path]),
    ),
  );
});
