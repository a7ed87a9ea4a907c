// A foreign searcher is not trusted to keep to the limits, so it gets a view of the space that does.
import type { SearchLimits } from "../../contract/options.js";
import type { StopReason } from "../../contract/result.js";
import { linkOf, type Link, type MadeMoves } from "../../space/link-edges.js";
import type { Searcher } from "./entrants.js";
import type { Problem } from "./problem.js";

const EXPANDERS: readonly PropertyKey[] = [
  "neighbors",
  "edges",
  "predecessors",
  "incomingEdges",
  "moves",
];
/** A searcher that keeps to its limits should get to report its own stop. */
const GRACE_MS = 50;
const GRACE_EXPANSIONS = 1000;
/** What an expansion counts as while the clock stands still, as it does under fake timers. */
const NOMINAL_EXPANSION_MS = 0.001;

/** Runs a searcher on a view of the space that throws once the limits are well past. */
export function runWithinLimits<S>(
  search: Searcher<S>,
  { space, start }: Problem<S>,
  limits: SearchLimits,
): ReturnType<Searcher<S>> {
  const { timeoutMs = Infinity, maxExpansions = Infinity, signal } = limits;
  const began = performance.now();
  let expanded = 0;
  let reason: StopReason | undefined;
  const pull = (): void => {
    const elapsedMs = performance.now() - began || expanded * NOMINAL_EXPANSION_MS;
    if (signal?.aborted) reason = "aborted";
    else if (elapsedMs > timeoutMs + GRACE_MS) reason = "timeout";
    else if (++expanded > 2 * maxExpansions + GRACE_EXPANSIONS) reason = "maxExpansions";
    if (reason !== undefined)
      throw new Error(`compare stops this searcher at its ${reason} limit.`);
  };
  try {
    const result = search(viewOf(space, pull), start, { ...limits });
    if (reason === undefined) return result;
  } catch (error) {
    if (reason === undefined) throw error;
  }
  const elapsedMs = performance.now() - began;
  const stats = { expanded, generated: NaN, stored: NaN, peakFrontier: NaN, elapsedMs };
  return { status: "stopped", reason, stats };
}

type Method = (...args: unknown[]) => unknown;

/**
 * An object that behaves as `original` does, also when it is copied, but calls `pull` before each
 * expansion. A method keeps one identity, since that is how a copy's outdated fast path is noticed.
 */
function viewOf<T extends object>(original: T, pull: () => void): T {
  const standIns = new Map<unknown, unknown>();
  const watched = new Map<unknown, unknown>();
  const standIn = (name: PropertyKey, member: unknown): unknown => {
    if (typeof member !== "function" || name === "constructor") return member;
    const isExpander = EXPANDERS.includes(name);
    const known = isExpander ? watched : standIns;
    if (!known.has(member)) {
      const apply = (method: Method, self: unknown, args: unknown[]): unknown => {
        if (isExpander) pull();
        // Private fields exist only on the original. A copy is its own `this`, as ever.
        return Reflect.apply(method, self === view ? original : self, args);
      };
      known.set(member, new Proxy(member as Method, { apply }));
    }
    return known.get(member);
  };
  const read = (name: PropertyKey): unknown => {
    const member: unknown = Reflect.get(original, name);
    if (typeof member !== "object" || member === null) return standIn(name, member);
    if (name === "inPlace") {
      if (!standIns.has(member)) standIns.set(member, viewOf(member, pull));
      return standIns.get(member);
    }
    const link = linkOf(original);
    if (member !== link) return member;
    // A run reads a space that this package has made through `open`, so that gives a view too.
    const open: Link<unknown>["open"] = (run) => {
      const made = link.open?.(run) as MadeMoves<unknown>;
      return { ...made, members: viewOf(made.members, pull) };
    };
    const linked = Object.entries(link).map(([key, each]) => [key, standIn(key, each)]);
    return { ...Object.fromEntries(linked), open: link.open && open };
  };
  // The target is a blank heir, since a proxy may not change the methods of a frozen object.
  const view: T = new Proxy(Object.create(original) as T, {
    get: (_heir, name) => read(name),
    set: (_heir, name, value, self) =>
      Reflect.set(original, name, value, self === view ? original : self),
    getPrototypeOf: () => Reflect.getPrototypeOf(original),
    ownKeys: () => Reflect.ownKeys(original),
    getOwnPropertyDescriptor(_heir, name): PropertyDescriptor | undefined {
      const own = Reflect.getOwnPropertyDescriptor(original, name);
      return (
        own && { value: read(name), enumerable: own.enumerable, writable: true, configurable: true }
      );
    },
  });
  return view;
}
