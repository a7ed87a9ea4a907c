// The easiest ways to write and search a space, against the same work by hand.
import {
  defineSpace,
  dijkstra,
  explore,
  structuralKey,
  type Key,
  type Move,
} from "@statespace/core";
import { seeded } from "../inputs.js";
import { answer, ours, OURS, type Replay, type Solver, type Workload } from "../race/workload.js";
import { dijkstraByHand } from "./by-hand.js";

interface Cart {
  x: number;
  y: number;
  direction: number;
  run: number;
}

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const textOf = ({ x, y, direction, run }: Cart): string => `${x},${y},${direction},${run}`;

/** A cart that crosses a priced grid, and must turn after three steps. */
export function easiestWay(isSmall: boolean): Workload {
  const side = isSmall ? 10 : 140;
  const random = seeded(side);
  const prices = Array.from({ length: side * side }, () => 1 + random(9));
  function moves(cart: Cart): Move<Cart>[] {
    const all: Move<Cart>[] = [];
    for (let direction = 0; direction < 4; direction++) {
      const run = direction === cart.direction ? cart.run + 1 : 1;
      const x = cart.x + STEPS[direction][0];
      const y = cart.y + STEPS[direction][1];
      if (run > 3 || direction === (cart.direction + 2) % 4) continue;
      if (x < 0 || y < 0 || x === side || y === side) continue;
      all.push({ to: { x, y, direction, run }, cost: prices[y * side + x] });
    }
    return all;
  }
  const goal = ({ x, y }: Cart): boolean => x === side - 1 && y === side - 1;
  const start = { x: 0, y: 0, direction: 0, run: 0 };
  const costOf = (from: Cart, next: Cart): number =>
    moves(from).find(({ to }) => textOf(to) === textOf(next))?.cost ?? NaN;
  const replay: Replay<Cart> = (_query, path = []) =>
    path[0] === start && goal(path[path.length - 1])
      ? path.slice(1).reduce((sum, to, i) => sum + costOf(path[i], to), 0)
      : NaN;
  return {
    queries: 1,
    contestants: {
      [`${OURS} defineSpace`]: () =>
        ours(() => dijkstra(defineSpace({ moves, goal }), start), replay),
      "a loop with template-string keys": () =>
        ours(() => dijkstraByHand(start, moves, goal, textOf), replay),
    },
  };
}

/** Each key is read, since V8 puts off joining a string until then. */
export function keys(isSmall: boolean): Workload {
  const random = seeded(4);
  const count = isSmall ? 10 : 20_000;
  const makers = [
    () => [random(100), random(100), random(100)],
    () => Array.from({ length: 9 }, () => random(9)),
    () => ({ x: random(100), y: random(100), direction: random(4), run: random(3) }),
    () => ({ at: [random(100), random(100)], holding: "key", isOpen: random(2) === 0 }),
  ];
  const values = makers.map((make) => Array.from<undefined, unknown>({ length: count }, make));
  const solver = (key: (value: unknown) => Key) => (): Solver => ({
    solve(query): () => number {
      const all = values[query].map((value) => key(value) as string);
      const isRead = all.every((text) => text.charCodeAt(1) > 0);
      return () => (isRead ? new Set(all).size : NaN);
    },
  });
  return {
    queries: values.length,
    contestants: {
      [`${OURS} structuralKey`]: solver(structuralKey),
      "JSON.stringify": solver((value) => JSON.stringify(value)),
    },
  };
}

/** Fills each room of 4 × 4 cells, in a map of 10,000 rooms. */
export function smallRegions(isSmall: boolean): Workload {
  const rooms = isSmall ? 5 : 100;
  const width = 5 * rooms + 1;
  const isOpen = Uint8Array.from({ length: width * width }, (_, cell) =>
    Number((cell % width) % 5 > 0 && Math.floor(cell / width) % 5 > 0),
  );
  const neighbors = (cell: number): number[] =>
    [cell - 1, cell + 1, cell - width, cell + width].filter((next) => isOpen[next] === 1);
  const space = { neighbors, key: (cell: number) => cell };
  function byHand(start: number): number {
    const seen = new Set([start]);
    for (const cell of seen) for (const next of neighbors(cell)) seen.add(next);
    return seen.size;
  }
  const solver = (fill: (start: number) => number) => (): Solver => ({
    solve(row): () => number {
      let cells = 0;
      for (let room = 0; room < rooms; room++) cells += fill((5 * row + 1) * width + 5 * room + 1);
      return answer(cells);
    },
  });
  return {
    queries: rooms,
    contestants: {
      [`${OURS} explore`]: solver((start) => explore(space, start).size),
      "a Set loop": solver(byHand),
    },
  };
}
