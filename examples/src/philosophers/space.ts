// Dining philosophers. Each needs the forks on both sides to eat, and takes one at a time.
import { defineSpace, type ExplorableSpace } from "@statespace/core";

/** By seat, how many forks each holds. */
export type Table = { forks: number[] };

/** With `isOrdered`, the last one takes the right fork first. The planted bug is that all take the left. */
export function philosophers(count: number, isOrdered: boolean): ExplorableSpace<Table, string> {
  const forksOf = (seat: number): number[] =>
    isOrdered && seat === count - 1 ? [0, seat] : [seat, (seat + 1) % count];
  return defineSpace({
    *moves({ forks }: Table) {
      const taken = forks.flatMap((held, seat) => forksOf(seat).slice(0, held));
      for (const [seat, held] of forks.entries()) {
        const fork = forksOf(seat)[held];
        if (held === 2) yield { to: { forks: forks.with(seat, 0) }, move: `${seat} eats` };
        else if (!taken.includes(fork))
          yield { to: { forks: forks.with(seat, held + 1) }, move: `${seat} takes fork ${fork}` };
      }
    },
  });
}
