import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import * as core from "@statespace/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as graphs from "./support/graphs.ts";

const { createRouter, createSearch, loadRouter, searchAsync, startFrom } = core;
const { endless, expectClose, expectRealPath, KEY_KINDS, parse, problems, SEED } = graphs;
const upTo = (count) => [...Array(count).keys()];
const TOWN = "S-A 2, A-B 0.5, B>C 4, C-G 1, G>S 7, A>G 9, B-D 3";
const town = parse(TOWN);
const FIXTURE = readFileSync(new URL("fixtures/town-v1.ssrt", import.meta.url));

test("a loaded router agrees with Floyd-Warshall, and gives the same bytes", () => {
  fc.assert(
    fc.property(problems, fc.constantFrom(...Object.values(KEY_KINDS)), (problem, keys) => {
      const { size, arcs, distances } = problem;
      const [space, starts] = [{ ...problem.space, ...keys }, startFrom(upTo(size))];
      const bytes = createRouter(space, starts).toBytes();
      const { route, toBytes } = loadRouter(space, starts, bytes);
      expect(toBytes()).toEqual(bytes);
      for (const from of upTo(size)) {
        for (const to of upTo(size)) {
          const result = route(from, to);
          expectClose(result.cost ?? Infinity, distances[from][to]);
          if (result.status === "found") expectRealPath({ arcs, starts: [from] }, result);
        }
      }
    }),
    SEED,
  );
});

test("bytes of version 1 still load", () => {
  const { route, size } = loadRouter(town, "S", FIXTURE);
  expect(size).toBe(6);
  expect(route("D", "G")).toMatchObject({ path: [..."DBCG"], cost: 8 });
  expect(route("C", "D")).toMatchObject({ path: [..."CGSABD"], cost: 13.5 });
});

test("any one change to a random graph is refused", () => {
  const change = fc.tuple(fc.nat(), fc.constantFrom("cost", "target", "drop", "add"));
  fc.assert(
    fc.property(problems, change, ({ size, arcs }, [pick, kind]) => {
      fc.pre(arcs.length > 0 && size > 1);
      const starts = startFrom(upTo(size));
      const bytes = createRouter(graphs.spaceOf(arcs, []), starts).toBytes();
      const [from, to, cost] = arcs[pick % arcs.length];
      const replacements = {
        cost: [[from, to, 2 * cost + 1]],
        target: [[from, (to + 1) % size, cost]],
        drop: [],
        add: [
          [from, to, cost],
          [to, from, 1],
        ],
      };
      const changed = arcs.toSpliced(pick % arcs.length, 1, ...replacements[kind]);
      expect(() => loadRouter(graphs.spaceOf(changed, []), starts, bytes)).toThrow(/another graph/);
    }),
    SEED,
  );
});

test.each([
  ["another start", town, "A"],
  ["a further start", town, startFrom(["S", "Z"])],
  ["a copy with other costs", { ...town, cost: () => 1 }, "S"],
  ["no start", town, startFrom([])],
  ["a renamed state", parse(TOWN.replace("D", "E")), "S"],
  ["an endless space", endless, 0],
])("%s is refused", (_title, space, start) => {
  expect(() => loadRouter(space, start, FIXTURE)).toThrow(/another graph/);
});

test("every cut and every damaged byte is refused before the space is asked", () => {
  const unasked = { neighbors: () => expect.unreachable(), key: String };
  for (const at of upTo(FIXTURE.length)) {
    for (const bytes of [FIXTURE.subarray(0, at), FIXTURE.with(at, FIXTURE[at] ^ 64)]) {
      expect(() => loadRouter(unasked, "S", bytes)).toThrow(/router's bytes are (damaged|trunc)/);
    }
  }
  const table = core.patternDatabase(town).toBytes();
  expect(() => loadRouter(town, "S", table)).toThrow(/no router/);
  expect(() => loadRouter(town, FIXTURE)).toThrow(/the start, and then the bytes/);
});

test.skipIf(!crc32)("a count too large for the bytes is refused, whatever the checksum", () => {
  // The counts of the walk, of the nodes, and of the first node's arcs.
  for (const at of [28, 56, 66]) {
    const bytes = Buffer.from(FIXTURE);
    bytes.writeUInt32LE(2 ** 31 - 1, at);
    bytes.writeUInt32LE(crc32(bytes.subarray(0, -4)), bytes.length - 4);
    expect(() => loadRouter(town, "S", bytes)).toThrow(/do not fit together/);
  }
});

test("can be stepped, awaited and limited, with plain data as states", async () => {
  const ring = core.defineSpace({ moves: ({ at }) => [{ to: { at: (at + 1) % 9 }, cost: at }] });
  const args = [ring, { at: 0 }, createRouter(ring, { at: 0 }).toBytes()];
  const search = createSearch(loadRouter, ...args);
  expect([search.advance(4), search.stats.expanded]).toEqual([undefined, 4]);
  for (const router of [search.advance(5), await searchAsync(loadRouter, ...args)]) {
    expect(router.route({ at: 8 }, { at: 3 }).cost).toBe(11);
  }
  const stopped = loadRouter(...args, { maxExpansions: 8 });
  expect(stopped.route({ at: 0 }, { at: 1 })).toMatchObject({ reason: "maxExpansions" });
  expect(() => stopped.toBytes()).toThrow(/needs a complete router/);
});

test("a preparation that was aborted among its shortcuts loads, and is exact", () => {
  const controller = new AbortController();
  const search = createSearch(createRouter, town, "S", { signal: controller.signal });
  search.advance(15);
  controller.abort();
  const router = loadRouter(town, "S", search.advance().toBytes());
  expect(router).toMatchObject({ status: "complete", reason: "aborted" });
  expect(router.matrix(["C", "D"], ["D", "G"])).toEqual([
    [13.5, 1],
    [0, 8],
  ]);
});
