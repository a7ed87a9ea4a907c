import { maximize } from "@statespace/core";
import { expect, test } from "vitest";
import { CAVE } from "../dist/valves/main.js";
import { valves } from "../dist/valves/space.js";

/** Plays the puzzle a minute at a time, as it is told, with no table of distances. */
function mostPressure(minutes) {
  let tours = new Map([["A ", 0]]);
  for (let left = minutes - 1; left > 0; left--) {
    const next = new Map();
    const note = (tour, total) => next.set(tour, Math.max(total, next.get(tour) ?? 0));
    for (const [tour, total] of tours) {
      const [at, open] = tour.split(" ");
      const { flow, tunnels } = CAVE[at];
      if (flow > 0 && !open.includes(at))
        note(`${at} ${[...open, at].sort().join("")}`, total + flow * left);
      for (const to of tunnels) note(`${to} ${open}`, total);
    }
    tours = next;
  }
  return Math.max(...tours.values());
}

test.each([1, 5, 26])("the valves release the most that %d minutes allow", (minutes) => {
  const { space, start, bound } = valves(CAVE, "A", minutes);
  const totals = [{}, { bound }].map((options) => maximize(space, start, options).total);
  expect(totals).toEqual([mostPressure(minutes), mostPressure(minutes)]);
});
