// A foreign searcher is not trusted to keep to the limits, so it gets a copy of the space that does.
import type { SearchLimits } from "../../contract/options.js";
import type { StopReason } from "../../contract/result.js";
import { isThenable } from "../../contract/show.js";
import { unawaited } from "../../space/misuse.js";
import { linkEdges } from "../../space/link-edges.js";
import { boundCopy } from "../../space/link.js";
import { LINK, readSpace } from "../../space/members.js";
import type { InPlaceMoves, StateSpace } from "../../space/state-space.js";
import type { Searcher } from "./entrants.js";
import type { Problem } from "./problem.js";

/** A searcher that keeps to its limits should get to report its own stop. */
const GRACE_MS = 50;
const GRACE_EXPANSIONS = 1000;
/** What an expansion counts as while the clock stands still, as it does under fake timers. */
const NOMINAL_EXPANSION_MS = 0.001;

/** Runs a searcher on a copy of the space that throws once the limits are well past. */
export function runWithinLimits<S>(
  search: Searcher<S>,
  { space, start }: Problem<S>,
  limits: SearchLimits,
): ReturnType<Searcher<S>> {
  const { timeoutMs = Infinity, maxExpansions = Infinity, signal } = limits;
  const began = performance.now();
  let expanded = 0;
  let reason: StopReason | undefined;
  const count = (): void => {
    const elapsedMs = performance.now() - began || expanded * NOMINAL_EXPANSION_MS;
    if (signal?.aborted) reason = "aborted";
    else if (elapsedMs > timeoutMs + GRACE_MS) reason = "timeout";
    else if (++expanded > 2 * maxExpansions + GRACE_EXPANSIONS) reason = "maxExpansions";
    if (reason) throw new Error(`compare stops this searcher at its ${reason} limit.`);
  };
  try {
    const result = search(watched(space, count), start, { ...limits });
    if (reason === undefined) return result;
  } catch (error) {
    if (reason === undefined) throw error;
  }
  const elapsedMs = performance.now() - began;
  const stats = { expanded, generated: NaN, stored: NaN, peakFrontier: NaN, elapsedMs };
  return { status: "stopped", reason, stats };
}

function watched<S>(space: StateSpace<S>, count: () => void): StateSpace<S> {
  const members = readSpace(space, true);
  const copy = { ...space, ...members, ...boundCopy<S>(members, space), [LINK]: undefined };
  for (const name of ["neighbors", "predecessors", "edges", "incomingEdges"] as const) {
    const list = copy[name];
    if (list === undefined) continue;
    copy[name] = ((state: S, visit: never) => {
      count();
      const answer: unknown = list(state, visit);
      if (isThenable(answer)) throw unawaited(name, state, answer);
      return answer;
    }) as never;
  }
  const { inPlace } = members;
  copy.inPlace = inPlace && watchedInPlace(inPlace, count);
  // What else a class gives its instances stays within reach.
  Object.setPrototypeOf(copy, space);
  return ((copy.edges ?? copy.incomingEdges) ? linkEdges(copy) : copy) as StateSpace<S>;
}

function watchedInPlace<S>(inPlace: InPlaceMoves<S>, count: () => void): InPlaceMoves<S> {
  return {
    copy: (state) => inPlace.copy(state),
    moves: (state, last) => (count(), inPlace.moves(state, last)),
    apply: (state, move) => inPlace.apply(state, move),
    undo: (state, move) => inPlace.undo(state, move),
  };
}
