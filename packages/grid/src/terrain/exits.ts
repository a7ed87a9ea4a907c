// The diagonal rules. A window is the 3 × 3 cells around one cell as nine bits, set where a cell is
// open. It runs column by column, so moving it right is a shift.
import type { Diagonal } from "../geometry/cell.js";
import type { Area, Layout } from "../geometry/layout.js";
import { bit, DX, DY } from "../geometry/ways.js";

const OPEN_SIDES_NEEDED: Readonly<Record<Diagonal, number>> = {
  never: Infinity,
  bothOpen: 2,
  oneOpen: 1,
  always: 0,
};

const tables: Partial<Record<Diagonal, Uint8Array>> = {};

/** By window, the ways by which its middle cell can be left. */
export function exitsByWindow(diagonal: Diagonal): Uint8Array {
  return (tables[diagonal] ??= new Uint8Array(512).map((_, window) => {
    const open = (dx: number, dy: number): number => (window >> placeInWindow(dx, dy)) & 1;
    let exits = 0;
    for (let way = 0; way < 8 && open(0, 0) === 1; way++) {
      const sides = open(DX[way], 0) + open(0, DY[way]);
      const fits = way % 2 === 0 || sides >= OPEN_SIDES_NEEDED[diagonal];
      if (fits && open(DX[way], DY[way]) === 1) exits |= bit(way);
    }
    return exits;
  }));
}

export function placeInWindow(dx: number, dy: number): number {
  return 3 * dx + dy + 4;
}

/** Works out the exits of the cells in an area from the walls. */
export function fillExits(
  layout: Layout,
  costs: Float64Array,
  exits: Uint8Array,
  area: Area,
): void {
  const table = exitsByWindow(layout.diagonal);
  for (let y = area.top; y <= area.bottom; y++) {
    fillRow(table, costs, exits, layout.at(area.left, y), layout.at(area.right, y), layout.stride);
  }
}

function fillRow(
  table: Uint8Array,
  costs: Float64Array,
  exits: Uint8Array,
  first: number,
  last: number,
  stride: number,
): void {
  let window = 0;
  for (let ahead = first - 1; ahead <= last + 1; ahead++) {
    window =
      (window >> 3) |
      (+(costs[ahead - stride] < Infinity) << 6) |
      (+(costs[ahead] < Infinity) << 7) |
      (+(costs[ahead + stride] < Infinity) << 8);
    if (ahead > first) exits[ahead - 1] = table[window];
  }
}
