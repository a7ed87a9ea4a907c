import { checkOptions, limitRules } from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import type { SearchResult, SearchStats, StopReason } from "../../contract/result.js";
import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import { Run } from "../../engine/run.js";
import { NONE } from "../../store/parents.js";
import { RouteSearch, type Snapshot } from "./route-search.js";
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

interface Prepared<S> {
  /** Absent if a limit cut it short. A later limit only leaves its core larger. */
  snapshot: Snapshot<S> | undefined;
  reason: StopReason | undefined;
  size: number;
  stats: SearchStats;
}

export function routerOf<S>({ snapshot, reason, size, stats }: Prepared<S>): Router<S> {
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
