// Strategies that run as generators, against the built-in aStar.
import { aStar, defineStrategy, dominanceAStar, type StateSpace } from "@statespace/core";
import { generateGrid, loadGrid, seeded } from "../inputs.js";
import { ours, OURS, replayer, type Replay, type Workload } from "../race/workload.js";
import { eightPuzzles } from "../workloads/puzzles.js";

const plainAStar = defineStrategy({
  name: "plainAStar",
  promises: "leastCost",
  *search({ starts, isGoal, heuristic, queue, reached }) {
    const open = queue();
    const best = reached();
    for (const node of starts) if (best.improve(node)) open.push(node, heuristic(node));
    while (open.size > 0) {
      const node = open.pop();
      if (best.isStale(node)) continue;
      if (isGoal(node)) return node;
      for (const child of yield node) {
        if (best.improve(child)) open.push(child, child.cost + heuristic(child));
      }
    }
    return "unreachable";
  },
});

function ownAgainstBuiltIn<S>(
  problems: (readonly [StateSpace<S>, S])[],
  replay: Replay<S>,
): Workload {
  return {
    queries: problems.length,
    contestants: {
      [`${OURS} defineStrategy`]: () => ours((i) => plainAStar(...problems[i]), replay),
      aStar: () => ours((i) => aStar(...problems[i]), replay),
    },
  };
}

export function ownOnMap(isSmall: boolean): Workload {
  const { grid, pairs } = isSmall ? generateGrid("rooms", 64, 10) : loadGrid("rooms", 40);
  const anywhere = grid.to(0);
  return ownAgainstBuiltIn(
    pairs.map(([from, to]) => [grid.to(to), from]),
    replayer(pairs, (from, to) =>
      [...anywhere.neighbors(from)].includes(to) ? grid.distance(from, to) : NaN,
    ),
  );
}

export function ownOnPuzzle(isSmall: boolean): Workload {
  const { space, pairs, replay } = eightPuzzles(isSmall ? 10 : 200);
  return ownAgainstBuiltIn(
    pairs.map(([start]) => [space, start]),
    replay,
  );
}

interface Trip {
  cell: number;
  spent: number;
}

/** The quickest way across a grid whose cells also charge a toll, within a budget that binds. */
export function budget(isSmall: boolean): Workload {
  const side = isSmall ? 8 : 40;
  const random = seeded(side);
  const [minutes, tolls] = [0, 1].map(() =>
    Array.from({ length: side * side }, () => 1 + random(9)),
  );
  const limit = 8 * side;
  const last = side * side - 1;
  const space: StateSpace<Trip> = {
    neighbors({ cell, spent }): Trip[] {
      const trips: Trip[] = [];
      const go = (next: number): void => {
        if (spent + tolls[next] <= limit) trips.push({ cell: next, spent: spent + tolls[next] });
      };
      if (cell % side > 0) go(cell - 1);
      if (cell % side < side - 1) go(cell + 1);
      if (cell >= side) go(cell - side);
      if (cell + side <= last) go(cell + side);
      return trips;
    },
    cost: (_from, { cell }) => minutes[cell],
    heuristic: ({ cell }) => 2 * (side - 1) - (cell % side) - Math.floor(cell / side),
    goal: ({ cell }) => cell === last,
    key: ({ cell, spent }) => cell * (limit + 1) + spent,
  };
  const start = { cell: 0, spent: 0 };
  const byKeys = (path: readonly Trip[]): number =>
    path.slice(1).reduce((sum, to, i) => {
      const isMove = [...space.neighbors(path[i])].some(
        (next) => space.key(next) === space.key(to),
      );
      return sum + (isMove ? minutes[to.cell] : NaN);
    }, 0);
  const replay: Replay<Trip> = (_query, path) =>
    path?.[0] === start && path.at(-1)?.cell === last ? byKeys(path) : NaN;
  const options = {
    group: ({ cell }: Trip) => cell,
    dominates: (a: Trip, b: Trip) => a.spent <= b.spent,
  };
  return {
    queries: 1,
    contestants: {
      [`${OURS} dominanceAStar`]: () => ours(() => dominanceAStar(space, start, options), replay),
      aStar: () => ours(() => aStar(space, start), replay),
    },
  };
}
