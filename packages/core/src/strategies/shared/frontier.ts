import type { FrontierNode } from "../../contract/result.js";
import { replay } from "../../space/replay.js";
import type { ResolvedSpace } from "../../space/resolved-space.js";
import { NONE, traceBack } from "../../store/parents.js";
import type { StateRegistry } from "../../store/state-registry.js";

/** Describes a waiting state of a search that keeps no costs, by pricing its route. */
export function describeRoute<S>(
  space: ResolvedSpace<S>,
  registry: StateRegistry<S>,
  parents: Int32Array,
  id: number,
  isForward = true,
): FrontierNode<S> {
  const route = traceBack(registry, parents, id);
  const cost = space.hasCosts
    ? replay(space, isForward ? route.reverse() : route, { given: Infinity }).sum.value
    : route.length - 1;
  const parent = parents[id];
  return {
    state: registry.get(id),
    cost,
    ...(parent !== NONE && { parent: registry.get(parent) }),
  };
}
