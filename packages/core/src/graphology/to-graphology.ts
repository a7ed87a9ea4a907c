import { DirectedGraph, UndirectedGraph } from "graphology";
import type { AbstractGraph } from "graphology-types";
import type { SearchLimits } from "../contract/options.js";
import type { StopReason } from "../contract/result.js";
import { limitRules } from "../contract/option-rules.js";
import { Run } from "../engine/run.js";
import { requireStart, type Starts } from "../space/starts.js";
import type { ExplorableSpace } from "../space/state-space.js";
import { GraphBuilder } from "./graph-builder.js";

/** graphology takes about a kilobyte for a node with a few edges. */
const DEFAULT_MAX_STATES = 1_000_000;

/** A graphology graph of a space, as {@link toGraphology} gives it. */
export type SpaceGraph<S> = AbstractGraph<
  {
    /** The state that the node stands for. */
    state: S;
  },
  {
    /** The cost of the cheapest move between the two states. */
    weight: number;
  },
  {
    /** `"complete"` if the graph holds every reachable state and move. */
    status: "complete" | "stopped";
    /** The limit that cut the graph short. */
    reason?: StopReason;
  }
>;

/**
 * The reachable part of a space as a graphology graph, which is undirected if the space is. It
 * needs no `goal`. If a limit cuts it short, the graph's attribute `status` is `"stopped"`; the
 * default `maxStates` is one million.
 *
 * A node's key is the state's key as a string, with `_` put in front for as long as that is taken
 * (by `1` and `"1"`, say) or unsafe in graphology (`"constructor"`). In a space with `keyRange` and
 * string states, the state itself names the node. Edge keys count up from `"0"`.
 *
 * @throws {@link @statespace/core!SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { toGraphology } from "@statespace/core/graphology";
 *
 * const graph = toGraphology({ neighbors: (n) => [(n + 1) % 5, (n * 2) % 5], key: (n) => n }, 0);
 * console.log(graph.order, graph.size, graph.getAttribute("status")); // 5 9 complete
 * ```
 */
export function toGraphology<S>(
  space: ExplorableSpace<S>,
  start: S | Starts<S>,
  options: SearchLimits = {},
): SpaceGraph<S> {
  requireStart("toGraphology", arguments.length);
  return new Run<S, SearchLimits, unknown>(
    {
      rules: limitRules,
      goal: "ignored",
      defaultMaxStates: DEFAULT_MAX_STATES,
      task: (context) =>
        new GraphBuilder(
          context,
          context.space.members.undirected ? new UndirectedGraph() : new DirectedGraph(),
        ),
    },
    space,
    start,
    options,
  ).finish() as SpaceGraph<S>;
}
