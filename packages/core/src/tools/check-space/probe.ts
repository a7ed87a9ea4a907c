import { SearchError } from "../../contract/search-error.js";
import { isThenable, show } from "../../contract/show.js";
import { disagree } from "../../space/costs.js";
import { badCost, badKey } from "../../space/misuse.js";
import { isKey, type ResolvedSpace } from "../../space/resolved-space.js";
import type { Guard } from "../../store/guard.js";
import { Findings, type SpaceProblem } from "./findings.js";
import { hasChanged, snapshotArrays } from "../shared/snapshot.js";

/** The moves at a state, by the name of the state at their other end. A bad cost is NaN, and Infinity is no move. */
export type Moves<S> = Map<string, { state: S; cost: number }>;

/** All that a search can tell of a state. */
export interface Behaviour<S> {
  isGoal: boolean;
  moves: Moves<S>;
}

/** A list this long counts towards `maxStates`, which is what ends an endless one. */
const LONG_LIST = 100_000;
/** The check keeps its states in Maps, which hold this many entries at the least. */
const MAX_ENTRIES = 2 ** 23;

const KINDS: Partial<Record<string, SpaceProblem<unknown>["kind"]>> = {
  "key-out-of-range": "key-range-mismatch",
  "invalid-key": "key-merges-states",
  "invalid-heuristic": "heuristic-invalid",
};

/** Asks a space's methods about one state, and turns their bad answers into findings. */
export class Probe<S> {
  readonly resolved: ResolvedSpace<S>;
  readonly guard: Guard;
  readonly findings: Findings<S> = new Findings();
  /** The first that has been seen. */
  negativeMove: { from: S; to: S; cost: number } | undefined = undefined;

  constructor(resolved: ResolvedSpace<S>, guard: Guard) {
    this.resolved = resolved;
    this.guard = guard;
  }

  /** The key as a string that keeps 1, "1" and 1n apart. */
  name(state: S): string {
    this.guard.tick();
    const key = this.resolved.uncheckedKey(state);
    if (!isKey(key)) throw badKey(state, key);
    this.tolerate([state], () => this.resolved.checkKey(state, key));
    return `${typeof key} ${String(key)}`;
  }

  /** `name` for a state that `key` may not have seen yet, and so could still sort in place. */
  nameNew(state: S): string {
    if (typeof state !== "object") return this.name(state);
    const before = snapshotArrays(state);
    const name = this.name(state);
    if (hasChanged(before)) {
      this.findings.add(
        "key-unstable",
        [state],
        () => `key changed its argument to ${show(state)}. Copy an array before you sort it.`,
      );
    }
    return name;
  }

  /** The cost that the space has given a move, or NaN if that is no number. */
  price(from: S, to: S, cost: number): number {
    if (isThenable(cost)) throw badCost(from, to, cost);
    if (typeof cost === "number" && cost > -Infinity) {
      if (cost < 0) this.negativeMove ??= { from, to, cost };
      return cost;
    }
    this.findings.add("cost-invalid", [from, to], () => badCost(from, to, cost).message);
    return NaN;
  }

  /** Gives undefined, and makes a finding, where a search would throw over a bad value. */
  tolerate<T>(states: S[], ask: () => T): T | undefined {
    try {
      return ask();
    } catch (error) {
      const kind = error instanceof SearchError ? KINDS[error.code] : undefined;
      if (kind === undefined) throw error;
      this.findings.add(kind, states, () => (error as SearchError).message);
      return undefined;
    }
  }

  /** Adds to a list that the space is giving out, which may be endless or full of fat states. */
  append<T>(list: T[], item: T): void {
    this.guard.tick();
    if (list.length >= LONG_LIST) this.admit(list.length);
    list.push(item);
  }

  /** Call it before a Map of `size` entries, which `maxStates` does not count, takes another. */
  makeRoomIn(size: number): void {
    this.guard.tick();
    if (size >= MAX_ENTRIES) this.admit(size);
  }

  /** Ends the check unless something that holds `count` states may take another. */
  admit(count: number): void {
    this.guard.admit(count < MAX_ENTRIES ? count : Infinity);
  }

  /** The name of the first move that only one side has, or that they price differently. */
  oddMove(expected: Moves<S>, actual: Moves<S>): string | undefined {
    for (const name of [...expected.keys(), ...actual.keys()]) {
      const [a, b] = [expected.get(name)?.cost ?? Infinity, actual.get(name)?.cost ?? Infinity];
      if (disagree(a, b)) return name;
    }
    return undefined;
  }

  /** How two states differ that ought to behave alike, if they do. */
  difference(a: Behaviour<S>, b: Behaviour<S>): string | undefined {
    if (a.isGoal !== b.isGoal) return "only one is a goal";
    const odd = this.oddMove(a.moves, b.moves);
    if (odd === undefined) return undefined;
    return `they differ in their move to ${show((a.moves.get(odd) ?? b.moves.get(odd))?.state)}`;
  }

  reportUnstableKey(state: S): void {
    this.findings.add(
      "key-unstable",
      [state],
      () =>
        `key(${show(state)}) is not the same every time. Compute it from the state's contents ` +
        `alone, and never change or reuse a state once neighbors has given it out.`,
    );
  }
}

export function keepCheapest<S>(moves: Moves<S>, name: string, state: S, cost: number): void {
  const known = moves.get(name);
  if (known === undefined || cost < known.cost) moves.set(name, { state, cost });
}

export function describeMove(move: { cost: number } | undefined): string {
  return move === undefined || move.cost === Infinity ? "no move" : `a move of cost ${move.cost}`;
}
