import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import { isCost } from "../../space/costs.js";
import { badCost } from "../../space/misuse.js";
import type { ResolvedSpace } from "../../space/resolved-space.js";
import type { StateSpace } from "../../space/state-space.js";
import type { Findings, SpaceProblem } from "./findings.js";
import { hasChanged, isSameData, snapshot, snapshotArrays } from "./snapshot.js";

/** The moves at a state, by the name of the state at their other end. A bad cost is NaN. */
export type Moves<S> = Map<string, { state: S; cost: number }>;

export interface Named<S> {
  state: S;
  name: string;
}

const KINDS: Partial<Record<string, SpaceProblem<unknown>["kind"]>> = {
  "key-out-of-range": "key-range-mismatch",
  "invalid-cost": "cost-invalid",
  "invalid-heuristic": "heuristic-invalid",
};

/** Asks a space's methods about one state, and turns their bad answers into findings. */
export class Probe<S> {
  readonly space: StateSpace<S>;
  readonly resolved: ResolvedSpace<S>;
  readonly findings: Findings<S>;

  constructor(space: StateSpace<S>, resolved: ResolvedSpace<S>, findings: Findings<S>) {
    this.space = space;
    this.resolved = resolved;
    this.findings = findings;
  }

  /** The key as a string that keeps 1, "1" and 1n apart. */
  name(state: S): string {
    const key = this.resolved.uncheckedKey(state);
    // A search refuses this key outright. Here it is left to show as the merge that it is.
    if (key !== "[object Object]") this.tolerate([state], () => this.resolved.checkKey(state, key));
    return `${typeof key} ${String(key)}`;
  }

  /** `name` for a state that `key` may not have seen yet, and so could still sort in place. */
  nameNew(state: S): string {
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

  /** What `neighbors` gives, repeats included, checked for mutation and repeatability. */
  neighborsOf(state: S): Named<S>[] {
    const name = this.name(state);
    if (this.name(state) !== name) this.reportUnstableKey(state);
    const shown = show(state);
    const before = snapshot(state);
    const first = this.listNeighbors(state);
    if (this.findings.isErratic) return [];
    if (
      this.name(state) !== name ||
      hasChanged(before) ||
      first.some((n) => n.state === state && n.name !== name)
    ) {
      this.findings.add(
        "neighbors-mutates",
        [state],
        () =>
          `neighbors(${shown}) changes the state that it is given. Copy it, and change the copy.`,
      );
      return [];
    }
    for (const next of first)
      if (this.name(next.state) !== next.name) this.reportUnstableKey(next.state);
    this.checkRepeatable(state, first, this.listNeighbors(state));
    return first;
  }

  /** The moves by `neighbors` and `cost`. */
  movesFrom(state: S, neighbors: Named<S>[] = this.neighborsOf(state)): Moves<S> {
    const moves: Moves<S> = new Map();
    for (const next of neighbors) {
      const cost = this.tolerate([state, next.state], () => this.resolved.cost(state, next.state));
      keepCheapest(moves, next.name, next.state, cost ?? NaN);
    }
    return moves;
  }

  /** The moves by `edges` or `incomingEdges`. */
  visited(method: "edges" | "incomingEdges", state: S): Moves<S> {
    const moves: Moves<S> = new Map();
    this.space[method]?.(state, (other, cost) => {
      const [from, to] = method === "edges" ? [state, other] : [other, state];
      if (!isCost(cost))
        this.findings.add("cost-invalid", [from, to], () => badCost(from, to, cost).message);
      keepCheapest(moves, this.name(other), other, isCost(cost) ? cost : NaN);
    });
    return moves;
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

  private listNeighbors(state: S): Named<S>[] {
    return Array.from(this.resolved.listNeighbors(state), (next) => ({
      state: next,
      name: this.nameNew(next),
    }));
  }

  private checkRepeatable(state: S, first: Named<S>[], second: Named<S>[]): void {
    const firstNames = new Set(first.map((next) => next.name));
    const secondNames = new Set(second.map((next) => next.name));
    const odd =
      first.find((next) => !secondNames.has(next.name)) ??
      second.find((next) => !firstNames.has(next.name));
    if (odd === undefined || this.findings.isErratic) return;
    const isSameList =
      first.length === second.length &&
      first.every((next, i) => isSameData(next.state, second[i].state));
    if (isSameList) {
      this.reportUnstableKey(odd.state);
      return;
    }
    this.findings.add(
      "neighbors-not-repeatable",
      [state, odd.state],
      () =>
        `neighbors(${show(state)}) gave ${show(odd.state)} on only one of two calls. Make it ` +
        `depend on the state alone: no random choice, visited set or used-up iterator.`,
    );
  }
}

function keepCheapest<S>(moves: Moves<S>, name: string, state: S, cost: number): void {
  const known = moves.get(name);
  if (known === undefined || cost < known.cost) moves.set(name, { state, cost });
}
