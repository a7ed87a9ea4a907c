// The machine's covering paths drive an implementation that was written without it.
import { captureGraph, explore } from "@statespace/core";
import { coveringPaths } from "@statespace/verify";
import { expect, test } from "vitest";
import { Shop } from "../dist/checkout/shop.js";
import { checkout, emptyCart } from "../dist/checkout/space.js";

const { paths } = coveringPaths(checkout, emptyCart());

test.each(paths)("the shop follows the machine along path %#", ({ path, moves }) => {
  const shop = new Shop();
  moves.forEach((event, i) => {
    shop.handle(event);
    const { value, context } = path[i + 1];
    const seen = [shop.stage, shop.basket.length, shop.discount > 0, shop.payments.length];
    expect(seen, moves.slice(0, i + 1).join(" ")).toEqual([
      value,
      context.items,
      context.hasCoupon,
      context.charges,
    ]);
  });
});

test("they take every move, in at most half the steps of a shortest path for each", () => {
  const [graph, distances] = [captureGraph, explore].map((tool) => tool(checkout, emptyCart()));
  const lengths = graph.states.flatMap((order) =>
    graph.movesFrom(order).map(() => distances.distanceTo(order) + 1),
  );
  const steps = paths.flatMap(({ path, moves }) =>
    moves.map((event, i) => JSON.stringify([path[i], event])),
  );
  expect(new Set(steps).size).toBe(lengths.length);
  expect(steps.length).toBeLessThanOrEqual(lengths.reduce((sum, length) => sum + length) / 2);
});
