import {
  defineTool,
  type ExplorableSpace,
  type NumberedSpace,
  type SearchLimits,
  type SearchStats,
  type Starts,
  type StopReason,
  type ToolRun,
} from "@statespace/core";
import { Walker } from "./walks.js";

/**
 * The result of {@link coveringPaths}.
 *
 * @typeParam M - The name of a move.
 */
export interface Covering<S, M = unknown> {
  /** `"complete"` if the paths take every move that can be reached. */
  status: "complete" | "stopped";
  /** The limit that stopped it. */
  reason?: StopReason;
  /** Each begins at a start. There are none if it was stopped. */
  paths: {
    /** The states. */
    path: S[];
    /** The names of the moves between them. */
    moves: M[];
  }[];
  /** The work done. */
  stats: SearchStats;
}

/**
 * Test cases: paths that together take every move that can be reached, in few steps. Moves between the same
 * states count apart if their names differ. It stores every move, and goes on past a goal.
 *
 * @throws {@link @statespace/core!SearchError} if the space or a limit breaks its contract.
 *
 * @example
 * ```ts
 * import { defineSpace } from "@statespace/core";
 * import { coveringPaths } from "@statespace/verify";
 *
 * const lamp = defineSpace({ moves: (isOn: boolean) => [{ to: !isOn, move: "toggle" }, { to: false, move: "off" }] });
 * console.log(coveringPaths(lamp, false).paths[0].moves.join()); // off,toggle,toggle,toggle,off
 * ```
 *
 * @function
 */
export const coveringPaths = /* @__PURE__ */ defineTool({ name: "coveringPaths", begin }) as <
  S,
  M = unknown,
>(
  space: ExplorableSpace<S, M>,
  start: S | Starts<S>,
  limits?: SearchLimits,
) => Covering<S, M>;

/** A shortest way to a state, and then the moves at these places. */
type Tour = [id: number, places: number[]];

function begin(space: NumberedSpace): ToolRun<object> {
  const tours: Tour[] = [];
  space.keepMoves();
  return {
    *steps(): Generator<number | undefined, void> {
      for (let id = 0; id < space.size; id++) yield id;
      if (!space.isCut) yield* cover(space, tours);
    },
    result(reason): object {
      if (reason !== undefined) return { status: "stopped", reason, paths: [] };
      const paths = tours
        .map((tour) => space.pathTo(...tour))
        .map(({ path, moves }) => ({ path, moves }));
      return { status: "complete", paths };
    },
  };
}

/** A path takes a new move where it can, and otherwise goes to the nearest, until it can reach none. */
function* cover(space: NumberedSpace, tours: Tour[]): Generator<undefined, void> {
  const { parts } = space.strongComponents();
  // The last is taken first: a move that stays, then one that can be undone, and only then one that leaves.
  const left = Array.from({ length: space.size }, (_, id) => {
    const rank = (place: number): number => {
      const to = space.targetOf(id, place);
      return Number(to === id) + Number(parts[to] === parts[id]);
    };
    return space.distinctMoves(id).sort((a, b) => rank(a) - rank(b) || b - a);
  });
  /** By state, 1 if no new move can be reached from it. */
  const isSpent = new Uint8Array(space.size);
  const walker = new Walker(space);
  for (let first = 0; first < space.size; first++) {
    while (left[first].length > 0) {
      const places: number[] = [];
      for (let at = first; at >= 0; yield) {
        const place = left[at].pop();
        if (place !== undefined) at = space.targetOf(at, places[places.push(place) - 1]);
        else {
          at = yield* walker.nearest(
            [at],
            (id) => isSpent[id] === 0,
            (id) => left[id].length > 0,
          );
          if (at < 0) for (const id of walker.reached) isSpent[id] = 1;
          else for (const step of walker.walkTo(at).places) places.push(step);
        }
      }
      tours.push([first, places]);
    }
  }
}
