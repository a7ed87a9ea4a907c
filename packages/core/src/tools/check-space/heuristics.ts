import { show } from "../../contract/show.js";
import { fallsTooFar } from "../../space/costs.js";
import { startFrom } from "../../space/starts.js";
import { explore } from "../explore.js";
import type { Moves, Probe } from "./probe.js";

/** Each start needs a search of its own, so only the first few are used. */
const MAX_STARTS = 4;

/** A state in the part of the space that was seen. Its moves are known if it was checked. */
interface Node<S> {
  id: number;
  state: S;
  isGoal: boolean;
  moves: Map<Node<S>, number>;
  movesIn: Map<Node<S>, number>;
}

/** One heuristic, with the ends at which it should be 0 and the moves that lead away from them. */
interface Estimator<S> {
  method: "heuristic" | "reverseHeuristic";
  estimate: (state: S) => number;
  ends: Node<S>[];
  endName: string;
  outwards: "moves" | "movesIn";
}

/**
 * Holds both heuristics to the graph that was seen. Every path in that graph is real, so an
 * estimate above its cost is a proven fault, however little of the space was covered.
 */
export class HeuristicChecks<S> {
  private readonly probe: Probe<S>;
  private readonly nodes = new Map<string, Node<S>>();

  constructor(probe: Probe<S>) {
    this.probe = probe;
  }

  record(state: S, name: string, moves: Moves<S>): void {
    const { hasHeuristic, hasReverseHeuristic } = this.probe.resolved;
    if (!hasHeuristic && !hasReverseHeuristic) return;
    const node = this.node(state, name);
    for (const [nextName, move] of moves) {
      if (Number.isNaN(move.cost)) continue;
      const next = this.node(move.state, nextName);
      node.moves.set(next, move.cost);
      next.movesIn.set(node, move.cost);
    }
  }

  check(starts: readonly S[]): void {
    const { resolved } = this.probe;
    if (resolved.hasHeuristic) {
      this.checkEstimator({
        method: "heuristic",
        estimate: (state) => resolved.heuristic(state),
        ends: [...this.nodes.values()].filter((node) => node.isGoal),
        endName: "goal",
        outwards: "movesIn",
      });
    }
    for (const start of resolved.hasReverseHeuristic ? starts.slice(0, MAX_STARTS) : []) {
      this.checkEstimator({
        method: "reverseHeuristic",
        estimate: (state) => resolved.reverseHeuristic(state, [start]),
        ends: [this.node(start, this.probe.name(start))],
        endName: "start",
        outwards: "moves",
      });
    }
  }

  private node(state: S, name: string): Node<S> {
    const node = this.nodes.get(name) ?? {
      id: this.nodes.size,
      state,
      isGoal: this.probe.resolved.isGoal(state),
      moves: new Map(),
      movesIn: new Map(),
    };
    this.nodes.set(name, node);
    return node;
  }

  private checkEstimator({ method, estimate, ends, endName, outwards }: Estimator<S>): void {
    const { probe } = this;
    const { findings } = probe;
    const nodes = [...this.nodes.values()];
    const estimates = nodes.map(
      ({ state }) => probe.tolerate([state], () => estimate(state)) ?? NaN,
    );
    const truth = explore<Node<S>>(
      {
        neighbors: (node) => node[outwards].keys(),
        cost: (from, to) => from[outwards].get(to) as number,
        key: (node) => node.id,
      },
      startFrom(ends),
    );
    const endSet = new Set(ends);
    let isReported = false;

    for (const node of nodes) {
      const { state } = node;
      const value = estimates[node.id];
      const distance = truth.distanceTo(node) ?? Infinity;
      if (endSet.has(node) && value > 0) {
        findings.add(
          "heuristic-nonzero-at-goal",
          [state],
          () => `${method} is ${value} at the ${endName} ${show(state)}. Return 0 there.`,
          method,
        );
      } else if (fallsTooFar(value, 0, distance) && !isReported) {
        isReported = true;
        const end = (truth.pathTo(node) as Node<S>[])[0].state;
        findings.add(
          "heuristic-overestimates",
          [state, end],
          () =>
            `${method} is ${value} at ${show(state)}, but the ${endName} ${show(end)} is only ` +
            `${distance} away. Lower it, or the optimal strategies can return dearer paths.`,
          method,
        );
      }
      for (const [far, cost] of node[outwards]) {
        // Infinity claims a dead end, which says nothing about a neighbor. A false claim is found above.
        const farValue = estimates[far.id];
        if (farValue === Infinity || !fallsTooFar(farValue, value, cost)) continue;
        const [from, to] = outwards === "moves" ? [node, far] : [far, node];
        findings.add(
          "heuristic-inconsistent",
          [from.state, to.state],
          () =>
            `${method} goes from ${estimates[from.id]} at ${show(from.state)} to ` +
            `${estimates[to.id]} at ${show(to.state)}, over a move that costs ${cost}. Keep the ` +
            `change within the cost: bidirectionalAStar needs that, and aStar is slower without it.`,
          method,
        );
      }
    }
  }
}
