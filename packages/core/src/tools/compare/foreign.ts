// A user's own searcher is not trusted to keep to the limits, nor to return a valid path.
import type { SearchLimits } from "../../contract/options.js";
import type { SearchResult, StopReason } from "../../contract/result.js";
import { show } from "../../contract/show.js";
import type { Strategy } from "../../engine/strategy.js";
import { disagree } from "../../space/costs.js";
import { ResolvedSpace } from "../../space/resolved-space.js";
import { listStarts, type Starts } from "../../space/starts.js";
import type { StateSpace } from "../../space/state-space.js";

const EXPANDERS: readonly PropertyKey[] = ["neighbors", "edges", "predecessors", "incomingEdges"];
/** A searcher that keeps to its limits should get to report its own stop. */
const GRACE_MS = 50;
const GRACE_EXPANSIONS = 1000;

/** Runs a searcher on a view of the space that throws once the limits are well past. */
export function runLeashed<S>(
  search: Strategy<S>,
  space: StateSpace<S>,
  start: S | Starts<S>,
  limits: SearchLimits,
): SearchResult<S> {
  const { timeoutMs = Infinity, maxExpansions = Infinity, signal } = limits;
  const began = performance.now();
  let expanded = 0;
  let reason: StopReason | undefined;
  const pull = (): void => {
    if (signal?.aborted) reason = "aborted";
    else if (performance.now() - began > timeoutMs + GRACE_MS) reason = "timeout";
    else if (++expanded > 2 * maxExpansions + GRACE_EXPANSIONS) reason = "maxExpansions";
    if (reason !== undefined)
      throw new Error(`compare stops this searcher at its ${reason} limit.`);
  };
  // The target is a blank heir, since a proxy may not change the methods of a frozen object.
  const view = new Proxy(Object.create(space) as StateSpace<S>, {
    get(_heir, name): unknown {
      const member: unknown = Reflect.get(space, name);
      if (typeof member !== "function") return member;
      return (...args: unknown[]): unknown => {
        if (EXPANDERS.includes(name)) pull();
        return Reflect.apply(member, space, args);
      };
    },
    ownKeys: () => Reflect.ownKeys(space),
    getOwnPropertyDescriptor: (_heir, name) =>
      Object.hasOwn(space, name) ? { enumerable: true, configurable: true } : undefined,
  });
  try {
    const result = search(view, start, limits);
    if (reason === undefined) return result;
  } catch (error) {
    if (reason === undefined) throw error;
  }
  const elapsedMs = performance.now() - began;
  const stats = { expanded, generated: NaN, stored: NaN, peakFrontier: NaN, elapsedMs };
  return { status: "stopped", reason, stats };
}

/** What is wrong with a searcher's result, if anything. */
export function findFlaw<S>(
  result: SearchResult<S>,
  userSpace: StateSpace<S>,
  start: S | Starts<S>,
): string | undefined {
  const status = (result as SearchResult<S> | undefined)?.status;
  if (status === "unreachable" || status === "stopped") return undefined;
  if (status !== "found" || result.status !== "found" || !Array.isArray(result.path)) {
    return `it returned ${show(result)}, which is not a SearchResult`;
  }
  const { path, cost } = result;
  const space = new ResolvedSpace(userSpace);
  const includes = (states: Iterable<S>, state: S): boolean =>
    [...states].some((each) => space.key(each) === space.key(state));

  if (path.length === 0 || !includes(listStarts(start), path[0])) {
    return "its path does not begin at the start";
  }
  for (let i = 1; i < path.length; i++) {
    if (includes(space.listNeighbors(path[i - 1]), path[i])) continue;
    return `its path goes from ${show(path[i - 1])} to ${show(path[i])}, which is not a move`;
  }
  if (!space.isGoal(path[path.length - 1])) return "its path does not end at a goal";
  const actual = space.pathCost(path);
  const isTrue = Number.isFinite(cost) && !disagree(cost, actual, 2 * space.pathRoundings(path));
  return isTrue ? undefined : `it reports the cost ${show(cost)} for a path that costs ${actual}`;
}
