import type { StateRegistry } from "./state-registry.js";

/** The parent of a root, and the id of no state. */
export const NONE = -1;

/** The states from `id` back to the root of its tree. */
export function traceBack<S>(registry: StateRegistry<S>, parents: Int32Array, id: number): S[] {
  // Measured first, because a growing array needs more heap than the guard has set aside for it.
  let length = 0;
  for (let at = id; at !== NONE; at = parents[at]) length++;
  const states = new Array<S>(length);
  for (let i = 0, at = id; i < length; i++, at = parents[at]) states[i] = registry.get(at);
  return states;
}
