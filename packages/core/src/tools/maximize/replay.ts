import type { SearchContext } from "../../engine/context.js";
import { mergedStates } from "./misuse.js";
import type { Prospects } from "./prospects.js";
import type { Step } from "./steps.js";

/**
 * The states of a path. Those of one key may differ, and the search has expanded only the first. So
 * where it has met others, the moves are made again, from the very states that they lead to.
 *
 * @param gainOf - The gain of a move in `context.moves`, by its index.
 */
export function statesOf<S>(
  context: SearchContext<S>,
  prospects: Prospects<S>,
  steps: readonly Step[],
  gainOf: (from: S, move: number) => number,
): S[] {
  const { registry } = prospects;
  const path = steps.map(({ to }) => registry.get(to));
  for (let i = 1; prospects.hasVariants && i < path.length; i++) {
    const { to, gain } = steps[i];
    const { count, states } = context.moves.fill(context.source, path[i - 1], "forward");
    const isTaken = (state: S, move: number): boolean =>
      registry.find(state) === prospects.stateId(to) && gainOf(path[i - 1], move) === gain;
    const taken = states.slice(0, count).findIndex(isTaken);
    if (taken < 0) throw mergedStates(path[i - 1], registry.get(steps[i - 1].to));
    path[i] = states[taken];
  }
  return path;
}
