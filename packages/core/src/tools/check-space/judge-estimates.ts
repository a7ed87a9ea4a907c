import { show } from "../../contract/show.js";
import { fallsTooFar, withoutSlack } from "../../space/costs.js";
import { startFrom } from "../../space/starts.js";
import type { FloatColumn, IntColumn } from "../../store/columns.js";
import type { ValueColumn } from "../../store/value-column.js";
import { explore, type Exploration } from "../explore/explore.js";
import type { Probe } from "./probe.js";
import type { SeenGraph } from "./seen-graph.js";

/** What one heuristic said of each node. */
export interface Estimator {
  method: "heuristic" | "reverseHeuristic";
  /** NaN where its answer was invalid. */
  values: FloatColumn;
  /** 1 where it should be 0: at a goal, or at its start. */
  ends: IntColumn;
}

/**
 * Holds a heuristic to the graph that was seen. Every path in that graph is real, so an estimate
 * above its cost is a proven fault, however little of the space was covered.
 */
export function judge<S>(
  { findings, guard }: Probe<S>,
  graph: SeenGraph,
  states: ValueColumn<S>,
  { method, values: { values }, ends }: Estimator,
  timeoutMs: number,
): void {
  const [endName, outwards] =
    method === "heuristic" ? ["goal", "in" as const] : ["start", "out" as const];
  const isEnd = (node: number): boolean => ends.values[node] === 1;
  const truth = distancesFromEnds(graph, outwards, isEnd, () => guard.tick(), timeoutMs);
  const largest = values
    .subarray(0, graph.size)
    .reduce((a, b) => (b > a && b < Infinity ? b : a), 0);
  let isOverReported = false;

  for (let node = 0; node < graph.size; node++) {
    guard.tick();
    const state = states.get(node);
    const value = values[node];
    const distance = truth.distanceTo(node) ?? Infinity;
    if (isEnd(node) && value > 0) {
      const message = (): string =>
        `${method} is ${value} at the ${endName} ${show(state)}. Return 0 there.`;
      // A formula such as acos is noisiest at 0, where there is no cost to take a share of.
      const mayBeNoise = !Number.isInteger(value) && value < largest - withoutSlack(largest);
      if (mayBeNoise) findings.hint(method, () => `${message()} It is small enough to be noise.`);
      else findings.add("heuristic-nonzero-at-goal", [state], message, method);
    } else if (!isOverReported && fallsTooFar(value, 0, distance)) {
      isOverReported = true;
      const end = states.get((truth.pathTo(node) as number[])[0]);
      findings.add(
        "heuristic-overestimates",
        [state, end],
        () =>
          `${method} is ${value} at ${show(state)}, but the ${endName} ${show(end)} is only ` +
          `${distance} away. Lower it, or the optimal strategies can return dearer paths.`,
        method,
      );
    }
    graph.forEach(outwards, node, (far, cost) => {
      // Infinity claims a dead end, which says nothing about a neighbor. A false claim is found above.
      if (values[far] === Infinity || !fallsTooFar(values[far], value, cost)) return;
      const [from, to] = outwards === "out" ? [node, far] : [far, node];
      findings.add(
        "heuristic-inconsistent",
        [states.get(from), states.get(to)],
        () =>
          `${method} goes from ${values[from]} at ${show(states.get(from))} to ${values[to]} at ` +
          `${show(states.get(to))}, over a move that costs ${cost}. Keep the change within the ` +
          `cost: bidirectionalAStar needs that, and aStar is slower without it.`,
        method,
      );
    });
  }
}

/** A search that is cut short gives fewer distances, and no wrong ones. */
function distancesFromEnds(
  graph: SeenGraph,
  outwards: "in" | "out",
  isEnd: (node: number) => boolean,
  tick: () => void,
  timeoutMs: number,
): Exploration<number> {
  const ends: number[] = [];
  for (let node = 0; node < graph.size; node++) if (isEnd(node)) ends.push(node);
  const movesOf = (node: number): Map<number, number> => {
    const moves = new Map<number, number>();
    graph.forEach(outwards, node, (far, cost) => moves.set(far, cost));
    return moves;
  };
  return explore<number>(
    {
      neighbors: (node) => movesOf(node).keys(),
      cost: (node, far) => movesOf(node).get(far) as number,
      edges(node, visit) {
        tick();
        graph.forEach(outwards, node, visit);
      },
      key: (node) => node,
    },
    startFrom(ends),
    { timeoutMs },
  );
}
