import type { SearchContext } from "../../engine/context.js";
import { sumOfUpTo } from "../../space/cost-sum.js";
import { NONE } from "../../store/parents.js";
import { StateRegistry } from "../../store/state-registry.js";
import { Route } from "./route.js";
import type { Network } from "./snapshot.js";

/** Replaces each shortcut by the moves that it stands for. It uses up `ahead`: the stops, last first. */
export function unpack(context: SearchContext<number>, graph: Network, ahead: number[]): Route {
  const { leaving, entering } = graph;
  let at = ahead.pop() as number;
  const route = new Route(context, at);
  while (ahead.length > 0) {
    context.guard.tick();
    const to = ahead[ahead.length - 1];
    // An arc is kept by whichever of its ends was contracted first.
    let arcs = leaving;
    let arc = leaving.find(at, to);
    if (arc === NONE) arc = (arcs = entering).find(to, at);
    const middle = arcs.middles.values[arc];
    if (middle !== NONE) ahead.push(middle);
    else route.add((at = ahead.pop() as number), arcs.costs.values[arc]);
  }
  const { sum, cheapestMove, length } = route;
  const mayHaveLoop = !sumOfUpTo(length, sum.value).isBelow(
    sumOfUpTo(length, sum.value + cheapestMove),
  );
  return mayHaveLoop ? withoutLoops(context, route) : route;
}

/** Where moves cost nothing, or next to it, a least-cost route may pass a node twice. */
function withoutLoops(context: SearchContext<number>, { nodes, steps, length }: Route): Route {
  const seen = new StateRegistry(context.space, context.scratch);
  const lastVisits = context.scratch.ints();
  for (let i = 0; i < length; i++) lastVisits.set(seen.intern(nodes.values[i]), i);
  const after = (i: number): number => lastVisits.values[seen.find(nodes.values[i])] + 1;
  const route = new Route(context, nodes.values[0]);
  for (let i = after(0); i < length; i = after(i)) route.add(nodes.values[i], steps.values[i]);
  return route;
}
