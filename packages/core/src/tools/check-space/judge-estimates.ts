import { show } from "../../contract/show.js";
import { Distances } from "../../graph/distances.js";
import type { Graph } from "../../graph/graph.js";
import { fallsTooFar, overestimates, withoutSlack } from "../../space/costs.js";
import type { FloatColumn, IntColumn } from "../../store/columns.js";
import type { Guard } from "../../store/guard.js";
import type { ValueColumn } from "../../store/value-column.js";
import type { Probe } from "./probe.js";

const NODES_A_STEP = 64;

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
 * above its cost is a proven fault, however little of the space was covered. The moves of
 * `graph` lead away from the heuristic's ends. It gives the distances that it has found.
 */
export function* judge<S>(
  { findings, guard }: Probe<S>,
  graph: Graph,
  states: ValueColumn<S>,
  { method, values: { values }, ends }: Estimator,
  isLate: () => boolean,
): Generator<void, Distances> {
  const endName = method === "heuristic" ? "goal" : "start";
  const isEnd = (node: number): boolean => ends.values[node] === 1;
  const truth = new Distances(graph, guard, (node) => (isEnd(node) ? 0 : Infinity));
  yield* settle(truth, isLate);
  const largest = values
    .subarray(0, graph.size)
    .reduce((a, b) => (b > a && b < Infinity ? b : a), 0);
  let isOverReported = false;

  for (let node = 0; node < graph.size; node++) {
    if (node % NODES_A_STEP === 0) yield;
    const state = states.get(node);
    const value = values[node];
    const distance = truth.costTo(node);
    if (isEnd(node) && value > 0) {
      const message = (): string =>
        `${method} is ${value} at the ${endName} ${show(state)}. Return 0 there.`;
      // A formula such as acos is noisiest at 0, where there is no cost to take a share of.
      const mayBeNoise = !Number.isInteger(value) && value < largest - withoutSlack(largest);
      if (mayBeNoise) findings.hint(method, () => `${message()} It is small enough to be noise.`);
      else findings.add("heuristic-nonzero-at-goal", [state], message, method);
    } else if (!isOverReported && overestimates(value, distance, largest)) {
      isOverReported = true;
      const end = states.get(truth.traceBack(node).at(-1) as number);
      findings.add(
        "heuristic-overestimates",
        [state, end],
        () =>
          `${method} is ${value} at ${show(state)}, but the ${endName} ${show(end)} is only ` +
          `${distance} away. Lower it, or the optimal strategies can return dearer paths.`,
        method,
      );
    }
    graph.forEach(node, (far, cost) => {
      // Infinity claims a dead end, which says nothing about a neighbor. A false claim is found above.
      if (values[far] === Infinity || !fallsTooFar(values[far], value, cost)) return;
      const [from, to] = method === "reverseHeuristic" ? [node, far] : [far, node];
      findings.add(
        "heuristic-inconsistent",
        [states.get(from), states.get(to)],
        () =>
          `${method} goes from ${values[from]} at ${show(states.get(from))} to ${values[to]} at ` +
          `${show(states.get(to))}, over a move that costs ${cost}. Keep the change within the ` +
          `cost: bidirectionalAStar needs that. aStar is slower without it, and wrong if it also ` +
          `overestimates.`,
        method,
      );
    });
  }
  return truth;
}

/**
 * The estimates over the true costs. A distance in the graph is the true cost if no state whose
 * moves are unknown lies nearer, since any other path leads through one of those.
 */
export function* measureAccuracy(
  graph: Graph,
  guard: Guard,
  { values: { values } }: Estimator,
  truth: Distances,
  isUnknown: (node: number) => boolean,
  isLate: () => boolean,
): Generator<void, number | undefined> {
  const toUnknown = new Distances(graph, guard, (node) => (isUnknown(node) ? 0 : Infinity));
  if (!(yield* settle(truth, isLate)) || !(yield* settle(toUnknown, isLate))) return undefined;
  let [estimated, actual] = [0, 0];
  for (let node = 0; node < graph.size; node++) {
    const cost = truth.costTo(node);
    if (cost === Infinity || cost > toUnknown.costTo(node) || Number.isNaN(values[node])) continue;
    estimated += values[node];
    actual += cost;
  }
  return actual > 0 ? estimated / actual : undefined;
}

/** Tells whether it has finished in time. If not, some distances are too long, but none is unreal. */
function* settle(distances: Distances, isLate: () => boolean): Generator<void, boolean> {
  for (let settled = 1; distances.step(); settled++) {
    if (settled % NODES_A_STEP > 0) continue;
    if (isLate()) return false;
    yield;
  }
  return true;
}
