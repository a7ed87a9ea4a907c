import { deriveSpace, strategies } from "@statespace/core";
import { createGrid } from "@statespace/grid";
import { expect, test } from "vitest";

test.each(Object.entries(strategies))("%s finds a door that was opened later", (_name, search) => {
  const grid = createGrid({ tiles: ["..#"], costs: { ".": 1, "#": Infinity } });
  const door = { x: 2, y: 0 };
  const space = deriveSpace(grid.to(door), { allows: () => true });
  expect(search(space, { x: 0, y: 0 }).status).toBe("unreachable");
  grid.set(door, 1);
  expect(search(space, { x: 0, y: 0 }).cost).toBe(2);
});
