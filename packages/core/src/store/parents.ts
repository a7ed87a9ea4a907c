import type { ReplaySetup } from "../space/replay.js";
import type { StateRegistry } from "./state-registry.js";

/** The parent of a root, and the id of no state. */
export const NONE = -1;

/**
 * A state is let go only if so many were found between its parent and it. A path then has few such states, and
 * making them again fits into the memory that the guard sets aside.
 */
const RELEASE_GAP = 64;

/** Lets go of a state that nothing but a path will need again. */
export function releaseExpanded<S>(
  registry: StateRegistry<S>,
  parents: Int32Array,
  id: number,
): void {
  if (parents[id] !== NONE && id - parents[id] > RELEASE_GAP) registry.release(id);
}

/** How to replay the path to `id`. A state that was replaced or released is not the one that gave those after it. */
export function replayTo<S>(
  registry: StateRegistry<S>,
  parents: Int32Array,
  id: number,
): ReplaySetup<S> | undefined {
  if (!registry.hasReplaced) return undefined;
  const ids = new Int32Array(lengthOf(parents, id));
  for (let i = ids.length, at = id; i > 0; at = parents[at]) ids[--i] = at;
  return { given: 1, matcher: (step) => (state) => registry.find(state) === ids[step] };
}

/** The states from `id` back to the root of its tree. */
export function traceBack<S>(registry: StateRegistry<S>, parents: Int32Array, id: number): S[] {
  const length = lengthOf(parents, id);
  const states = new Array<S>(length);
  for (let i = 0, at = id; i < length; i++, at = parents[at]) states[i] = registry.get(at);
  return states;
}

/** A path is measured first, because a growing array needs more heap than the guard has set aside for it. */
function lengthOf(parents: Int32Array, id: number): number {
  let length = 0;
  for (let at = id; at !== NONE; at = parents[at]) length++;
  return length;
}
