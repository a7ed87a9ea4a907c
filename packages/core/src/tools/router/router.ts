import { checkOptions, limitRules } from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import type { SearchResult, SearchStats, StopReason } from "../../contract/result.js";
import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import { Run } from "../../engine/run.js";
import { requireStart, type Starts } from "../../space/starts.js";
import type { ExplorableSpace } from "../../space/state-space.js";
import { NONE } from "../../store/parents.js";
import { Preparation, type Prepared, type Snapshot } from "./preparation.js";
import { RouteSearch } from "./route-search.js";
import { lookUp } from "../shared/look-up.js";

/**
 * A snapshot of a space, which {@link createRouter} has prepared for many least-cost queries. It
 * holds every state in memory for as long as you keep it.
 *
 * @category Tools
 */
export interface Router<S> {
  /** `"complete"` if the snapshot holds every reachable state. Otherwise every route is stopped. */
  status: "complete" | "stopped";
  /**
   * The limit that ended the preparation. If the snapshot was complete by then, routes are as exact
   * as ever, only slower.
   */
  reason?: StopReason;
  /** How many states the snapshot holds. */
  size: number;
  /**
   * A path of the least cost between two states, by the moves and costs of the snapshot. Of the
   * space's methods it calls only `key`, on its two arguments.
   *
   * @throws {@link SearchError} if `from` is outside a complete snapshot, or a limit is bad.
   */
  route: (from: S, to: S, limits?: SearchLimits) => SearchResult<S>;
  /** The work of the preparation. */
  stats: SearchStats;
}

/**
 * Prepares for many least-cost queries among all the states that `start` reaches. It needs no
 * `goal`, no `heuristic` and no way back, and is exact with one-way moves and zero costs. Use
 * {@link startFrom} to take in states that one start does not reach.
 *
 * It expands each state once, and then adds shortcuts, in time and memory linear in the moves. On a
 * road network, a route then expands a few hundred states where {@link dijkstra} expands most.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { createRouter } from "@statespace/core";
 *
 * const clock = createRouter({ neighbors: (h) => [(h + 1) % 12, (h + 5) % 12], key: (h) => h }, 0);
 * const result = clock.route(3, 1);
 * if (result.status === "found") console.log(result.path); // [ 3, 8, 1 ]
 * ```
 *
 * @category Tools
 */
export function createRouter<S>(
  space: ExplorableSpace<S>,
  start: S | Starts<S>,
  limits?: SearchLimits,
): Router<S> {
  requireStart("createRouter", arguments.length);
  const { snapshot, reason, size, stats } = new Run<S, SearchLimits, Prepared<S>>(
    {
      rules: limitRules,
      goal: "ignored",
      task: (context, { maxExpansions }) => new Preparation(context, maxExpansions),
    },
    space,
    start,
    limits,
  ).finish();
  return {
    status: snapshot === undefined ? "stopped" : "complete",
    ...(reason && { reason }),
    size,
    route: snapshot === undefined ? stoppedRoute(reason as StopReason) : routeOver(snapshot),
    stats,
  };
}

function stoppedRoute<S>(reason: StopReason): Router<S>["route"] {
  return (_from, _to, limits) => {
    checkOptions(limits, limitRules);
    const stats = { expanded: 0, generated: 0, stored: 0, peakFrontier: 0, elapsedMs: 0 };
    return { status: "stopped", reason, stats };
  };
}

function routeOver<S>(snapshot: Snapshot<S>): Router<S>["route"] {
  const { registry, graph } = snapshot;
  // The run needs only the keys of the nodes. Its task reads their arcs from the hierarchy.
  const nodes = { neighbors: () => [], key: (node: number) => node, keyRange: graph.size };
  return function route(from, to, limits) {
    if (arguments.length < 2) {
      throw new SearchError("invalid-argument", "route got too few arguments. Pass from and to.");
    }
    const source = lookUp(registry, from);
    if (source === NONE) {
      throw new SearchError(
        "invalid-argument",
        `${show(from)} is not in the router's snapshot, since no start reaches it. Add it to the ` +
          `starts: createRouter(space, startFrom([...])).`,
      );
    }
    const target = lookUp(registry, to);
    return new Run<number, SearchLimits, SearchResult<S>>(
      {
        rules: limitRules,
        goal: "ignored",
        task: (context) => new RouteSearch(context, snapshot, target),
      },
      nodes,
      source,
      limits,
    ).finish();
  };
}
