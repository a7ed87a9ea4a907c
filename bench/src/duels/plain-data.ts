// Shapes of plain data as states, with no key, against the loop that a user would write with the
// same moves: a Map of text keys, each built in the fastest plain way.
import { bfs, defineSpace, dijkstra, type Move } from "@statespace/core";
import * as commit from "@statespace/examples/two-phase-commit/space";
import { seeded } from "../inputs.js";
import { ours, OURS, type Replay, type Solver, type Workload } from "../race/workload.js";
import { bfsByHand, dijkstraByHand } from "./by-hand.js";

const EASY = `${OURS} defineSpace`;

interface Problem<S> {
  start: S;
  moves: (state: S) => Move<S>[];
  /** How the loop tells a goal. */
  goal: (state: S) => boolean;
  /** If there is just one goal, a user of ours would name it instead. */
  goals?: S[];
  textOf: (state: S) => string;
  hasCosts?: boolean;
}

function duel<S extends object>(problem: Problem<S>): Workload {
  const { start, moves, goal, goals, textOf, hasCosts } = problem;
  const [search, byHand] = hasCosts ? [dijkstra, dijkstraByHand] : [bfs, bfsByHand];
  const costOf = (from: S, next: S): number => {
    const move = moves(from).find(({ to }) => textOf(to) === textOf(next));
    return move === undefined ? NaN : (move.cost ?? 1);
  };
  const replay: Replay<S> = (_query, path = []) =>
    path[0] === start && goal(path[path.length - 1])
      ? path.slice(1).reduce((sum, to, i) => sum + costOf(path[i], to), 0)
      : NaN;
  const definition = goals === undefined ? { moves, goal } : { moves, goals };
  const solver = (): Solver => ours(() => search(defineSpace<S>(definition), start), replay);
  return {
    queries: 1,
    contestants: {
      [EASY]: solver,
      [`${EASY}, after other shapes`]() {
        searchEveryShape();
        return solver();
      },
      "a Map of text keys": () => ours(() => byHand(start, moves, goal, textOf), replay),
    },
  };
}

/** After this, V8 no longer specialises the search or the encoder for one kind of state. */
function searchEveryShape(): void {
  for (let round = 0; round < 10; round++) {
    for (const create of [flatRecords, permutations, nestedArrays, recordsWithSets]) {
      create(true).contestants[EASY]().solve(0);
    }
    const stateOf = (n: number): { n: number } => ({
      n,
      [`field${round}`]: [[n / 2], ["text", null], new Map([[n, true]]), Uint8Array.of(n)],
    });
    const moves = ({ n }: { n: number }): Move<{ n: number }>[] => [{ to: stateOf(n + 1) }];
    bfs(defineSpace({ moves, goal: ({ n }) => n === 100 }), stateOf(0));
  }
}

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** A cart crosses a priced grid, and must turn after three steps. It has 232,000 states. */
export function flatRecords(isSmall: boolean, hasFractions = false): Workload {
  const side = isSmall ? 10 : 140;
  const random = seeded(side);
  const prices = Array.from({ length: side * side }, () =>
    hasFractions ? 1 + random(8000) / 1000 : 1 + random(9),
  );
  return duel({
    start: { x: 0, y: 0, direction: 0, run: 0 },
    moves(cart) {
      const all: Move<typeof cart>[] = [];
      for (let direction = 0; direction < 4; direction++) {
        const run = direction === cart.direction ? cart.run + 1 : 1;
        const x = cart.x + STEPS[direction][0];
        const y = cart.y + STEPS[direction][1];
        if (run > 3 || direction === (cart.direction + 2) % 4) continue;
        if (x < 0 || y < 0 || x === side || y === side) continue;
        all.push({ to: { x, y, direction, run }, cost: prices[y * side + x] });
      }
      return all;
    },
    goal: ({ x, y }) => x === side - 1 && y === side - 1,
    textOf: ({ x, y, direction, run }) => `${x},${y},${direction},${run}`,
    hasCosts: true,
  });
}

/** Nine items are sorted by rotations and by swaps of the first two, from the farthest of 362,880 orders. */
export function permutations(isSmall: boolean): Workload {
  const size = isSmall ? 5 : 9;
  const sorted = Array.from({ length: size }, (_, i) => i);
  return duel({
    start: sorted.map((item) => (size + 1 - item) % size),
    moves(items) {
      const swapped = items.slice();
      swapped[0] = items[1];
      swapped[1] = items[0];
      const left = items.map((_item, i) => items[(i + 1) % size]);
      const right = items.map((_item, i) => items[(i + size - 1) % size]);
      return [{ to: swapped }, { to: left }, { to: right }];
    },
    goal: (items) => items.every((item, i) => item === i),
    goals: [sorted],
    textOf: (items) => items.join(),
  });
}

/** The towers of Hanoi, with nine discs on four pegs, have 262,144 states. */
export function nestedArrays(isSmall: boolean): Workload {
  const size = isSmall ? 4 : 9;
  const tower = Array.from({ length: size }, (_, i) => size - i);
  return duel<number[][]>({
    start: [tower, [], [], []],
    moves(pegs) {
      const all: Move<number[][]>[] = [];
      for (let from = 0; from < 4; from++) {
        const disc = pegs[from].at(-1);
        for (let onto = 0; onto < 4 && disc !== undefined; onto++) {
          if ((pegs[onto].at(-1) ?? Infinity) <= disc) continue;
          const to = pegs.slice();
          to[from] = pegs[from].slice(0, -1);
          to[onto] = [...pegs[onto], disc];
          all.push({ to });
        }
      }
      return all;
    },
    goal: (pegs) => pegs[3].length === size,
    goals: [[[], [], [], tower]],
    textOf: (pegs) => JSON.stringify(pegs),
  });
}

/** Two-phase commit with six managers has 50,816 states, of which all having committed is the farthest. */
export function recordsOfArrays(isSmall: boolean): Workload {
  return duel({
    start: commit.begin(isSmall ? 2 : 6),
    moves: (now) => commit.movesOf(now),
    goal: ({ managers }) => managers.every((manager) => manager === commit.COMMITTED),
    textOf: (now) => JSON.stringify(now),
  });
}

/** A walker collects the gems of a room. */
export function recordsWithSets(isSmall: boolean): Workload {
  const [side, count] = isSmall ? [5, 3] : [24, 10];
  const random = seeded(side);
  const gemAt = new Int8Array(side * side).fill(-1);
  for (let gem = 0; gem < count;) {
    const cell = 1 + random(side * side - 1);
    if (gemAt[cell] < 0) gemAt[cell] = gem++;
  }
  return duel({
    start: { x: 0, y: 0, gems: new Set<number>() },
    moves(walker) {
      const all: Move<typeof walker>[] = [];
      for (let direction = 0; direction < 4; direction++) {
        const x = walker.x + STEPS[direction][0];
        const y = walker.y + STEPS[direction][1];
        if (x < 0 || y < 0 || x === side || y === side) continue;
        const gem = gemAt[y * side + x];
        const isNew = gem >= 0 && !walker.gems.has(gem);
        all.push({ to: { x, y, gems: isNew ? new Set(walker.gems).add(gem) : walker.gems } });
      }
      return all;
    },
    goal: ({ gems }) => gems.size === count,
    textOf: ({ x, y, gems }) => `${x},${y},${[...gems].sort((a, b) => a - b).join()}`,
  });
}
