import { verify } from "@statespace/verify";
import { expect, test } from "vitest";
import * as shop from "../dist/checkout/space.js";
import { peterson, processOf, PROPERTIES, UNLOCKED } from "../dist/peterson/space.js";
import { philosophers } from "../dist/philosophers/space.js";
import { begin, LIVENESS, SAFETY, twoPhaseCommit } from "../dist/two-phase-commit/space.js";

// The counts are those of tlaplus/Examples and of Stateright's tests.
test.each([
  [3, 288],
  [5, 8832],
])("two-phase commit with %i managers holds in %i states", (count, size) => {
  expect(verify(twoPhaseCommit(), begin(count), { ...SAFETY, ...LIVENESS })).toMatchObject({
    status: "holds",
    size,
  });
});

test("a hasty coordinator commits what a manager has refused", () => {
  const { name, moves } = verify(twoPhaseCommit(true), begin(3), SAFETY);
  expect([name, moves.length]).toEqual(["consistent", 5]);
});

test.each([2, 5])(
  "%i philosophers deadlock after a move each, unless the forks have an order",
  (count) => {
    const start = { forks: new Array(count).fill(0) };
    const { kind, path } = verify(philosophers(count, false), start);
    expect([kind, path.length - 1, path.at(-1).forks]).toEqual([
      "deadlock",
      count,
      new Array(count).fill(1),
    ]);
    expect(verify(philosophers(count, true), start).status).toBe("holds");
  },
);

test("Peterson's lock keeps two apart, and serves one only if each is weakly fair", () => {
  expect(verify(peterson(), UNLOCKED, { ...PROPERTIES, weakFairness: processOf }).status).toBe(
    "holds",
  );
  expect(verify(peterson(), UNLOCKED, PROPERTIES).name).toBe("served");
  expect(verify(peterson(true), UNLOCKED, PROPERTIES).name).toBe("apart");
});

test("the checkout charges once, and delivers only under strong fairness", () => {
  const check = (isBuggy, changes) =>
    verify(shop.checkout, shop.emptyCart(isBuggy), { ...shop.PROPERTIES, ...changes });
  expect(check(false).status).toBe("holds");
  expect(check(true).moves.join(" ")).toBe("ADD CHECKOUT PAY TIMEOUT PAY APPROVED");
  const { moves, loopStart } = check(false, {
    strongFairness: undefined,
    weakFairness: (event) => event,
  });
  expect(moves.slice(loopStart)).toEqual(["SHIP", "LOST"]);
});
