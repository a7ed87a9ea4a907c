import { defineSpace, explore, type ExplorableSpace } from "@statespace/core";

/** By its name, the flow of each valve and the valves that a tunnel leads to. */
export type Cave = Readonly<Record<string, { flow: number; tunnels: readonly string[] }>>;

export interface Tour {
  at: string;
  minutesLeft: number;
  /** The valves that are still worth opening. */
  closed: readonly string[];
}

export interface Valves {
  space: ExplorableSpace<Tour, string>;
  start: Tour;
  /** At least the pressure that can still be released. */
  bound: (tour: Tour) => number;
}

/**
 * Release the most pressure before time is up. A tunnel takes a minute, and so does opening a valve,
 * which then releases its flow in every minute that is left. A move walks to a valve and opens it.
 */
export function valves(cave: Cave, entrance: string, minutes: number): Valves {
  const tunnels = { neighbors: (name: string) => cave[name].tunnels, key: String };
  const walks = new Map(Object.keys(cave).map((name) => [name, explore(tunnels, name)]));
  const leftAfterOpening = ({ at, minutesLeft }: Tour, valve: string): number =>
    minutesLeft - (walks.get(at)?.distanceTo(valve) ?? Infinity) - 1;

  const space = defineSpace({
    *moves(tour: Tour) {
      for (const valve of tour.closed) {
        const minutesLeft = leftAfterOpening(tour, valve);
        if (minutesLeft <= 0) continue;
        const closed = tour.closed.filter((other) => other !== valve);
        yield {
          to: { at: valve, minutesLeft, closed },
          cost: cave[valve].flow * minutesLeft,
          move: valve,
        };
      }
    },
  });
  const closed = Object.keys(cave).filter((name) => cave[name].flow > 0);
  return {
    space,
    start: { at: entrance, minutesLeft: minutes, closed },
    // No valve can be opened sooner than by going straight to it.
    bound: (tour) =>
      tour.closed.reduce(
        (sum, valve) => sum + cave[valve].flow * Math.max(0, leftAfterOpening(tour, valve)),
        0,
      ),
  };
}
