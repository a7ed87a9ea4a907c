import { defineSpace } from "@statespace/core";

/** The 0/1 knapsack as a space, with the bound that lets the last item be cut. */
export function knapsack(given) {
  const items = given.toSorted((a, b) => b.value * a.weight - a.value * b.weight);
  const space = defineSpace({
    moves: ({ item, room }) =>
      item === items.length
        ? []
        : [
            { to: { item: item + 1, room }, cost: 0, move: "leave" },
            {
              to: { item: item + 1, room: room - items[item].weight },
              cost: items[item].value,
              move: "take",
            },
          ].filter(({ to }) => to.room >= 0),
  });
  const bound = ({ item, room }) => {
    let total = 0;
    for (let i = item, left = room; i < items.length && left > 0; left -= items[i++].weight) {
      total += items[i].value * Math.min(1, left / items[i].weight);
    }
    return total;
  };
  return { items, space, bound };
}
