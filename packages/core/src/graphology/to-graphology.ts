import { DirectedGraph, UndirectedGraph } from "graphology";
import type { AbstractGraph, Attributes } from "graphology-types";
import type { SearchLimits } from "../contract/options.js";
import type { StopReason } from "../contract/result.js";
import { CALLBACK, limitRules } from "../contract/option-rules.js";
import { callable } from "../engine/callable.js";
import type { Starts } from "../space/starts.js";
import type { ExplorableSpace } from "../space/state-space.js";
import { GraphBuilder } from "./graph-builder.js";
import { nodesWithLabels, nodesWithStates } from "./graph-makers.js";

/** graphology takes about a kilobyte for a node with a few edges. */
const DEFAULT_MAX_STATES = 1_000_000;

/** The options of {@link toGraphology} for a graph that is to be written to a file. */
export interface LabelOptions<S> extends SearchLimits {
  /** A state as text. A character that XML cannot hold is then spelt out, as in `\u0000`. */
  label: (state: S) => string;
}

/**
 * A graphology graph of a space, as {@link toGraphology} gives it.
 *
 * @typeParam N - The attributes of a node.
 */
export type SpaceGraph<
  S,
  N extends Attributes = {
    /** The state that the node stands for. */
    state: S;
    /** Set on a goal. */
    goal?: true;
  },
> = AbstractGraph<
  N,
  {
    /** The cost of the cheapest move between the two states. */
    weight: number;
    /** That move's name, from the edge's source to its target. With `label` it is text. */
    move?: unknown;
  },
  {
    /** `"complete"` if the graph holds every reachable state and move. */
    status: "complete" | "stopped";
    /** The limit of yours that cut the graph short. */
    reason?: StopReason;
  }
>;

/**
 * The reachable part of a space as a graphology graph.
 *
 * @function
 */
export const toGraphology = /* @__PURE__ */ callable<Partial<LabelOptions<unknown>>>(
  "toGraphology",
  {
    rules: /* @__PURE__ */ Object.assign({}, limitRules, { label: CALLBACK }),
    goal: "ignored",
    defaultMaxStates: DEFAULT_MAX_STATES,
    task: (context, { label, maxStates }) =>
      new GraphBuilder(
        context,
        context.space.members.undirected ? new UndirectedGraph() : new DirectedGraph(),
        label === undefined ? nodesWithStates(context.space) : nodesWithLabels(label),
        maxStates,
      ),
  },
) as {
  /**
   * With `label`, a graph that any file format can hold, whatever the states and their keys. Node keys
   * count up from `"0"`, starts first, and a node has the attribute `label` in place of `state`.
   *
   * @example
   * ```ts
   * import { toGraphology } from "@statespace/core/graphology";
   *
   * const doubling = { neighbors: (n: bigint) => [(2n * n) % 7n], key: (n: bigint) => n };
   * const graph = toGraphology(doubling, 1n, { label: String });
   * console.log(JSON.stringify(graph.export().nodes[2])); // {"key":"2","attributes":{"label":"4"}}
   * ```
   */
  <S>(
    space: ExplorableSpace<S>,
    start: S | Starts<S>,
    options: LabelOptions<S>,
  ): SpaceGraph<
    S,
    {
      /** The state as text. */
      label: string;
      /** Set on a goal. */
      goal?: true;
    }
  >;
  /**
   * The reachable part of a space as a graphology graph, which is undirected if the space is. It
   * needs no `goal`. If a limit that you set cuts it short, the graph's attribute `status` is
   * `"stopped"`.
   *
   * A node's key is the state's key as a string, with `_` put in front for as long as that is taken
   * (by `1` and `"1"`, say) or unsafe in graphology (`"constructor"`). In a space with `keyRange` and
   * string states, or one from {@link fromGraphology}, the state itself names the node. Edge keys count
   * up from `"0"`.
   *
   * @throws {@link @statespace/core!SearchError} if the space or an option breaks its contract, if memory
   * runs out, or if there are over a million states and you have not set `maxStates`.
   *
   * @example
   * ```ts
   * import { toGraphology } from "@statespace/core/graphology";
   *
   * const graph = toGraphology({ neighbors: (n) => [(n + 1) % 5, (n * 2) % 5], key: (n) => n }, 0);
   * console.log(graph.order, graph.size, graph.getAttribute("status")); // 5 9 complete
   * ```
   */
  <S>(space: ExplorableSpace<S>, start: S | Starts<S>, options?: SearchLimits): SpaceGraph<S>;
};
