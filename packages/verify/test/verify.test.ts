import { defineSpace, SearchError } from "@statespace/core";
import { coveringPaths, verify } from "@statespace/verify";
import { describe, expect, test } from "vitest";

const endless = defineSpace({ moves: ({ n }) => [{ to: { n: n + 1, same: 1 }, move: "add" }] });
const zero = { n: 0, same: 1 };
const thrownBy = (call) => {
  try {
    call();
  } catch (error) {
    return error;
  }
};

describe("the message", () => {
  test("names the property, and gives each move with the fields that it changed", () => {
    const space = defineSpace({
      moves: (s) =>
        s.user.tags.size > 0
          ? []
          : [
              {
                to: { ...s, user: { ...s.user, tags: new Set(["new"]) }, list: [1, 5] },
                move: { type: "TAG" },
              },
            ],
    });
    const start = { user: { name: "Ada", tags: new Set() }, list: [1, 2], note: "a\nb" };
    expect(
      verify(space, start, { always: { untagged: (s) => s.user.tags.size === 0 } }).message,
    ).toBe(
      [
        "always untagged is violated: it is false after 1 move.",
        '  start: { user: { name: "Ada", tags: Set [] }, list: [1, 2], note: "a\\nb" }',
        '  1. { type: "TAG" }  user.tags: +"new", list[1]: 2 → 5',
      ].join("\n"),
    );
  });

  test("marks where the loop begins", () => {
    const next = { idle: "trying", trying: "waiting", waiting: "trying" };
    const space = defineSpace({
      moves: ({ at }) => [{ to: { at: next[at] }, move: `to ${next[at]}` }],
    });
    expect(
      verify(space, { at: "idle" }, { eventually: { done: () => false } }).message.split("\n"),
    ).toEqual([
      "eventually done is violated: this fair run goes on for ever, and it is never true.",
      '  start: { at: "idle" }',
      '  1. to trying   at: "idle" → "trying"',
      "  the loop begins:",
      '  2. to waiting  at: "trying" → "waiting"',
      '  3. to trying   at: "waiting" → "trying"',
      "  and again from move 2, for ever",
    ]);
  });

  test("leaves out the middle of a long trace, which is found in an endless space", () => {
    const { path, message } = verify(endless, zero, { always: { small: ({ n }) => n < 9000 } });
    expect([path.length, path[5000].n, message.split("\n").length]).toEqual([9001, 5000, 64]);
  });
});

test.each([
  [{ allways: {} }, /no option "allways".*always/],
  [{ always: () => true }, /always is a function.*record of properties by name/],
  [{ always: [() => true] }, /record of properties/],
  [{ leadsTo: { it: () => true } }, /\[p, q\]/],
  [{ always: { it: () => undefined } }, /always.it returned undefined for { n: 0/],
  [{ everyMove: { it: () => 1 } }, /everyMove.it returned 1/],
  [{ sometimes: { it: async () => true } }, /returned a promise/],
  [
    { eventually: { it: () => false }, weakFairness: (move) => move === "add" },
    /weakFairness returned true/,
  ],
])("%o throws", (options, message) => {
  const ring = defineSpace({ moves: ({ n }) => [{ to: { n: 1 - n }, move: "add" }] });
  const error = thrownBy(() => verify(ring, { n: 0 }, options));
  expect([error instanceof SearchError, error.message]).toEqual([
    true,
    expect.stringMatching(message),
  ]);
});

test.each([
  ["moves", (fail) => [defineSpace({ moves: (s) => (fail(s), endless.moves(s)) }), {}]],
  ["always", (fail) => [endless, { always: { it: fail } }]],
  ["everyMove", (fail) => [endless, { everyMove: { it: (_from, to) => fail(to) } }]],
])("an exception from %s keeps its identity, and has the trace as its cause", (_name, make) => {
  const error = new RangeError("mine");
  const [space, options] = make(({ n }) => {
    if (n === 2) throw error;
    return true;
  });
  expect(thrownBy(() => verify(space, zero, options))).toBe(error);
  expect([error.message, error.cause.moves]).toEqual(["mine", ["add", "add"]]);
  expect(error.cause.message).toContain("2. add  n: 1 → 2");
});

describe("a key that merges mirror images", () => {
  const mirrored = (nameOf) =>
    defineSpace({ moves: (n) => [{ to: -n, move: nameOf(n) }], key: Math.abs });
  const options = { eventually: { never: () => false } };

  test("has its loop go round until it truly closes", () => {
    expect(
      verify(
        mirrored(() => "flip"),
        1,
        options,
      ),
    ).toMatchObject({ path: [1, -1, 1], loopStart: 0 });
  });

  test("is named where the loop cannot be replayed", () => {
    expect(() =>
      verify(
        mirrored((n) => `flip ${n}`),
        1,
        options,
      ),
    ).toThrow(/key merges -1 and 1.*cannot be replayed/);
  });
});

test("a long chain into a large loop needs no recursion", () => {
  const space = defineSpace({ moves: (n) => [{ to: n < 200_000 ? n + 1 : 100_000 }] });
  const { path, loopStart } = verify(space, 0, {
    recoverable: { end: (n) => n === 200_000 },
    eventually: { never: () => false },
  });
  expect([path.length, loopStart]).toEqual([200_002, 100_000]);
  expect(coveringPaths(space, 0).paths.map(({ moves }) => moves.length)).toEqual([200_001]);
});

test.each([
  [{ maxStates: 50 }, "maxStates"],
  [{ maxCost: 5 }, "maxCost"],
  [{ timeoutMs: 5 }, "timeout"],
])("an endless space under %o is stopped", (limits, reason) => {
  const options = { sometimes: { far: ({ n }) => n < 0 }, ...limits };
  expect(verify(endless, zero, options)).toMatchObject({ status: "stopped", reason });
  expect(coveringPaths(endless, zero, limits)).toMatchObject({ status: "stopped", reason });
});
