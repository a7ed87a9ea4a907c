// Keys and short queries, against the same work by hand.
import { explore, structuralKey, type Key } from "@statespace/core";
import { seeded } from "../inputs.js";
import { answer, OURS, type Solver, type Workload } from "../race/workload.js";

/** Fills a Set with the keys of small records and arrays. */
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
      const all = new Set<Key>();
      for (const value of values[query]) all.add(key(value));
      return answer(all.size);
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
