import { defineSpace, deriveSpace, type StateSpace } from "@statespace/core";
import type { Level } from "./read-level.js";

export interface Layout {
  player: number;
  boxes: Set<number>;
}

/** A move is named l, u, r or d, with a capital if it pushes a box. */
export function sokoban({ width, floor, targets }: Level): StateSpace<Layout, string> {
  const steps = Object.entries({ l: -1, u: -width, r: 1, d: width });
  return defineSpace({
    *moves({ player, boxes }: Layout) {
      for (const [name, step] of steps) {
        const [next, beyond] = [player + step, player + 2 * step];
        if (!floor.has(next)) continue;
        if (!boxes.has(next)) yield { to: { player: next, boxes }, move: name };
        else if (floor.has(beyond) && !boxes.has(beyond)) {
          const pushed = new Set(boxes).add(beyond);
          pushed.delete(next);
          yield { to: { player: next, boxes: pushed }, move: name.toUpperCase() };
        }
      }
    },
    goal: ({ boxes }) => [...boxes].every((box) => targets.has(box)),
  });
}

/** A box in a corner can never move again, so pushing one there is of no use unless it is a target. */
export function withoutDeadCorners(
  space: StateSpace<Layout, string>,
  { width, floor, targets }: Level,
): StateSpace<Layout, string> {
  const isPinned = (cell: number, step: number): boolean =>
    !floor.has(cell - step) || !floor.has(cell + step);
  return deriveSpace(space, {
    allows(from, to): boolean {
      const box = 2 * to.player - from.player;
      const isPush = from.boxes.has(to.player);
      return !isPush || targets.has(box) || !isPinned(box, 1) || !isPinned(box, width);
    },
  });
}
