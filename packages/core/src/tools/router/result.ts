import { checkOptions, limitRules } from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import type { SearchResult, SearchStats, StopReason } from "../../contract/result.js";
import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import { Run } from "../../engine/run.js";
import { isCollection, listStarts, startFrom, type Starts } from "../../space/starts.js";
import { NONE } from "../../store/parents.js";
import { lookUp } from "../shared/look-up.js";
import { encode } from "./format.js";
import { costMatrix } from "./matrix.js";
import { RouteSearch } from "./route-search.js";
import type { Snapshot } from "./snapshot.js";

/**
 * A snapshot of a space, which {@link createRouter} has prepared for many least-cost queries. It
 * holds every state in memory for as long as you keep it.
 *
 * @category Tools
 */
export interface Router<S, M = unknown> {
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
   * A path of the least cost between two states, by the moves and costs of the snapshot. Either end
   * may be {@link startFrom} with several states, for the best of all pairs. Of the space's methods
   * it calls only `key`, unless states that share a key differ: it then replays the path.
   *
   * @throws {@link SearchError} if `from` is outside a complete snapshot, or a limit is bad.
   */
  route: (from: S | Starts<S>, to: S | Starts<S>, limits?: SearchLimits) => SearchResult<S, M>;
  /**
   * The least costs, with a row for each of `froms` and `Infinity` for no way. It makes one search
   * for each row and one for each column, where `route` would make one for each pair.
   *
   * @throws {@link SearchError} if the router is stopped, or one of `froms` is outside the snapshot.
   */
  matrix: (froms: Iterable<S>, tos: Iterable<S>) => number[][];
  /**
   * The preparation in a versioned and checksummed format, for {@link loadRouter}.
   *
   * @throws {@link SearchError} if the router is stopped.
   */
  toBytes: () => Uint8Array;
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
  function needed(call: string): Snapshot<S> {
    if (snapshot !== undefined) return snapshot;
    throw new SearchError(
      "invalid-argument",
      `${call} needs a complete router, but this one was stopped by the limit "${reason}". Check ` +
        `its status first, and make it again with more room.`,
    );
  }
  return {
    status: snapshot === undefined ? "stopped" : "complete",
    ...(reason && { reason }),
    size,
    route: snapshot === undefined ? stoppedRoute(reason as StopReason) : routeOver(snapshot),
    matrix(froms, tos): number[][] {
      const whole = needed("matrix");
      const sources = listed(froms).map((from) => sourceOf(whole, from));
      const targets = listed(tos).map((to) => lookUp(whole.registry, to));
      return costMatrix(whole, sources, targets);
    },
    toBytes: () => encode({ ...needed("toBytes"), reason }),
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
    const froms = listStarts(from);
    const sources = froms.map((state) => sourceOf(snapshot, state));
    const targets = listStarts(to)
      .map((state) => lookUp(registry, state))
      .filter((node) => node !== NONE);
    return new Run<number, SearchLimits, SearchResult<S>>(
      {
        rules: limitRules,
        goal: "ignored",
        task: (context) => new RouteSearch(context, snapshot, froms, targets),
      },
      nodes,
      sources.length === 1 ? sources[0] : startFrom(sources),
      limits,
    ).finish();
  };
}

function sourceOf<S>({ registry }: Snapshot<S>, state: S): number {
  const node = lookUp(registry, state);
  if (node !== NONE) return node;
  throw new SearchError(
    "invalid-argument",
    `${show(state)} is not in the router's snapshot, since no start reaches it. Add it to the ` +
      `starts: createRouter(space, startFrom([...])).`,
  );
}

function listed<S>(states: Iterable<S>): S[] {
  if (isCollection(states)) return [...states];
  throw new SearchError(
    "invalid-argument",
    `matrix needs two collections of states, but got ${show(states)}. Write matrix([a, b], [c]).`,
  );
}
