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

describe("a trace", () => {
  const long = "x".repeat(200);
  const events = (count) => Array.from({ length: count }, (_, id) => ({ type: "CHARGED", id }));
  const family = (count) => {
    const order = { items: [] };
    for (let n = 0; n < 5; n++) order.items.push({ order, n: n === 4 ? count : n });
    return order;
  };
  test.each([
    [events(5), events(6), 'x: +{ type: "CHARGED", id: 5 }'],
    [events(6), events(6).slice(1), 'x: -{ type: "CHARGED", id: 0 }'],
    [[1], [1, 2], "x: [1] → [1, 2]"],
    [`${long}a`, `${long}b`, 'x: "…xxxxxxxxxxa" → "…xxxxxxxxxxb"'],
    [new Error("a"), new Error("b"), "x: Error: a → Error: b"],
    [new Date(0), new Date(NaN), "x: 1970-01-01T00:00:00.000Z → Invalid Date"],
    [family(7), family(8), "x.items[4].n: 7 → 8"],
    [new Set([{ long }]), new Set([{ long }]), "(no change)"],
    [new Set([{ long, n: 1 }]), new Set([{ long, n: 2 }]), expect.stringMatching(/^x: \+.* -/)],
  ])("shows what has changed, however large the state (%#)", (before, after, change) => {
    const [start, end] = [{ x: before }, { x: after }];
    const space = { neighbors: () => [end], key: (state) => Number(state === end) };
    const { message } = verify(space, start, { always: { stays: (state) => state === start } });
    expect(message.split("\n  1. ")[1]).toEqual(change);
  });

  test("takes moves whose names hold an error, a date or a function", () => {
    const move = () => ({ type: "FAIL", error: new Error("x"), at: new Date(0), retry() {} });
    const space = defineSpace({ moves: (n) => [{ to: 1 - n, move: move() }] });
    expect(coveringPaths(space, 0).paths.map(({ path }) => path)).toEqual([[0, 1, 0]]);
    expect(verify(space, 0, { eventually: { two: (n) => n === 2 } }).path).toEqual([0, 1, 0]);
  });

  test("is held by the very error, whatever its cause, and is that of the latest run", () => {
    for (const cause of [undefined, { code: "ECONNRESET" }, new Error("inner")]) {
      const error = new Error("mine", { cause });
      for (const at of [1, 2]) {
        const fails = ({ n }) => {
          if (n === at) throw error;
          return true;
        };
        expect(thrownBy(() => verify(endless, zero, { always: { fails } }))).toBe(error);
        expect(error.trace.moves).toHaveLength(at);
        expect(error.cause).toBe(cause ?? error.trace);
      }
    }
  });
});

test("a reducer that changes its argument is refused, however late", () => {
  const space = defineSpace({
    moves(state) {
      if (state.n === 3) state.cart.total = -1;
      return state.n < 5 ? [{ to: { n: state.n + 1, cart: { total: 0 } } }] : [];
    },
  });
  const options = { allowDeadlock: true, always: { sane: ({ cart }) => cart.total >= 0 } };
  expect(() => verify(space, { n: 0, cart: { total: 0 } }, options)).toThrow(/in place/);
});

test("properties that would be passed over, or that reject, are refused", async () => {
  const methods = new (class {
    bad() {
      return false;
    }
  })();
  expect(() => verify(endless, zero, { always: methods })).toThrow(/record of properties/);
  const late = () => Promise.reject(new Error("late"));
  expect(() => verify(endless, zero, { always: { late } })).toThrow(/returned a promise/);
  await new Promise(setImmediate);
});
