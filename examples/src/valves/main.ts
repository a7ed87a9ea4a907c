import { countPaths, maximize } from "@statespace/core";
import { valves, type Cave } from "./space.js";

export const CAVE: Cave = {
  A: { flow: 0, tunnels: ["B", "F", "K"] },
  B: { flow: 11, tunnels: ["A", "C"] },
  C: { flow: 0, tunnels: ["B", "D", "G"] },
  D: { flow: 24, tunnels: ["C", "E"] },
  E: { flow: 7, tunnels: ["D"] },
  F: { flow: 4, tunnels: ["A", "G", "H"] },
  G: { flow: 15, tunnels: ["C", "F"] },
  H: { flow: 0, tunnels: ["F", "I"] },
  I: { flow: 19, tunnels: ["H", "J"] },
  J: { flow: 9, tunnels: ["I", "L"] },
  K: { flow: 6, tunnels: ["A", "L"] },
  L: { flow: 17, tunnels: ["J", "K"] },
};
const MINUTES = 26;

export function main(): void {
  const { space, start, bound } = valves(CAVE, "A", MINUTES);
  console.log(`Open valves in a cave, to release the most pressure in ${MINUTES} minutes.`);
  for (const [title, options] of [
    ["Every state", {}],
    ["With a bound", { bound }],
  ] as const) {
    const best = maximize(space, start, options);
    if (best.status !== "found") continue;
    const work = `${best.stats.expanded} states expanded`;
    console.log(`${title}: ${best.total} by opening ${best.moves.join(", ")} (${work})`);
  }
  const tours = countPaths(space, start);
  if (tours.status === "complete")
    console.log(`There are ${tours.count} tours that use up the time.`);
}
