import { cycleIn } from "../../graph/cycles.js";
import { Graph } from "../../graph/graph.js";
import { strongComponents } from "../../graph/strong-components.js";
import { badCost } from "../../space/misuse.js";
import type { Scratch } from "../../store/scratch.js";
import type { Probe } from "./probe.js";
import type { Group } from "./variants.js";

/** A negative cost suits `maximize`. It is a fault in a space that has a heuristic, or a cycle. */
export function judgeNegativeCost<S>(
  { negativeMove, findings, resolved }: Probe<S>,
  groups: Map<string, Group<S>>,
  scratch: Scratch,
): void {
  if (negativeMove === undefined) return;
  const { from, to, cost } = negativeMove;
  const message = (): string => badCost(from, to, cost).message;
  if (resolved.hasHeuristic || hasCycle(groups, scratch))
    findings.add("cost-invalid", [from, to], message);
  else
    findings.hint(
      "cost",
      () => `The space suits maximize, but no search for a least cost. ${message()}`,
    );
}

function hasCycle<S>(groups: Map<string, Group<S>>, scratch: Scratch): boolean {
  const ids = new Map(Array.from(groups.keys(), (name, id) => [name, id]));
  const graph = new Graph(scratch, { withCosts: false });
  graph.grow(ids.size);
  for (const [name, { behaviour }] of groups) {
    graph.begin(ids.get(name) as number);
    for (const [next, { cost }] of behaviour?.moves ?? []) {
      if (ids.has(next) && cost < Infinity) graph.add(ids.get(next) as number, 1);
    }
  }
  return cycleIn(graph, strongComponents(graph, ids.values(), scratch.guard)) !== undefined;
}
