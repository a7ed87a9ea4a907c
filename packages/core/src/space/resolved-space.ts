import { checkShape } from "./check-shape.js";
import * as misuse from "./misuse.js";
import { isThenable } from "../contract/show.js";
import { isIterable } from "./starts.js";
import type { ExplorableSpace, Key, StateSpace } from "./state-space.js";

export type Visit<S> = (next: S, cost: number) => void;

/**
 * A user's space in one fixed shape, with every default filled in and every answer checked, so
 * that no algorithm asks which optional members exist.
 */
export class ResolvedSpace<S> {
  readonly hasCosts: boolean;
  readonly hasHeuristic: boolean;
  /** 0 if the space declares none. */
  readonly keyRange: number;
  readonly hasReverseHeuristic: boolean;
  private readonly hasEdges: boolean;
  private readonly undirected: boolean;
  private readonly seeksGoal: boolean;
  /** Members are only called when their flag says that they exist. */
  private readonly space: Required<StateSpace<S>>;

  /** With `seeksGoal` false, no state is a goal and the heuristic is ignored. */
  constructor(space: ExplorableSpace<S>, seeksGoal = true) {
    checkShape(space, seeksGoal);
    this.space = space as Required<StateSpace<S>>;
    this.seeksGoal = seeksGoal;
    this.hasCosts = space.cost !== undefined;
    this.hasHeuristic = seeksGoal && space.heuristic !== undefined;
    this.hasReverseHeuristic = space.reverseHeuristic !== undefined;
    this.hasEdges = space.edges !== undefined;
    this.undirected = space.undirected === true;
    this.keyRange = space.keyRange ?? 0;
  }

  /** For callers that tell key types apart anyway, and pass the unusual ones to `checkKey`. */
  uncheckedKey(state: S): Key {
    return this.space.key(state);
  }

  key(state: S): Key {
    return this.checkKey(state, this.space.key(state));
  }

  checkKey(state: S, key: Key): Key {
    const isKey =
      typeof key === "number"
        ? Math.abs(key) <= Number.MAX_SAFE_INTEGER
        : typeof key === "string" || typeof key === "bigint";
    if (!isKey) throw misuse.badKey(state, key);
    if (this.keyRange > 0 && !this.isInRange(key)) {
      throw misuse.keyOutOfRange(state, key, this.keyRange);
    }
    return key;
  }

  private isInRange(key: Key): boolean {
    return typeof key === "number" && Number.isInteger(key) && key >= 0 && key < this.keyRange;
  }

  isGoal(state: S): boolean {
    if (!this.seeksGoal) return false;
    const answer: unknown = this.space.goal(state);
    if (answer === false) return false;
    if (isThenable(answer)) throw misuse.asyncMethod("goal", state);
    return Boolean(answer);
  }

  heuristic(state: S): number {
    return this.hasHeuristic ? checkEstimate("heuristic", state, this.space.heuristic(state)) : 0;
  }

  /** A lower bound on the cost from the nearest of `starts`. */
  reverseHeuristic(state: S, starts: readonly S[]): number {
    if (!this.hasReverseHeuristic) return 0;
    let least = Infinity;
    for (let i = 0; i < starts.length; i++) {
      const estimate = this.space.reverseHeuristic(state, starts[i]);
      least = Math.min(least, checkEstimate("reverseHeuristic", state, estimate));
    }
    return least;
  }

  cost(from: S, to: S): number {
    if (!this.hasCosts) return 1;
    const cost = this.space.cost(from, to);
    this.checkCost(from, to, cost);
    return cost;
  }

  pathCost(path: readonly S[]): number {
    if (!this.hasCosts) return path.length - 1;
    let total = 0;
    for (let i = 1; i < path.length; i++) total += this.cost(path[i - 1], path[i]);
    if (total === Infinity) throw misuse.costOverflow(path[path.length - 1]);
    return total;
  }

  checkCost(from: S, to: S, cost: number): void {
    if (!(typeof cost === "number" && cost >= 0 && cost < Infinity)) {
      throw misuse.badCost(from, to, cost);
    }
    if (!this.hasCosts && cost !== 1) throw misuse.undeclaredCost(from, to, cost);
  }

  /** Calls `visit` for each move out of `state`. The visitor must pass the cost to `checkCost`. */
  successors(state: S, visit: Visit<S>): void {
    if (this.hasEdges) this.visitEdges(state, visit);
    else this.visitNeighbors(state, visit);
  }

  /** Calls `visit` for each move into `state`. The visitor must pass the cost to `checkCost`. */
  predecessors(state: S, visit: Visit<S>): void {
    if (this.undirected) {
      this.successors(state, visit);
      return;
    }
    for (const previous of this.listPredecessors(state))
      visit(previous, this.cost(previous, state));
  }

  listNeighbors(state: S): Iterable<S> {
    return checkStates("neighbors", state, this.space.neighbors(state));
  }

  listPredecessors(state: S): Iterable<S> {
    return checkStates("predecessors", state, this.space.predecessors(state));
  }

  private visitEdges(state: S, visit: Visit<S>): void {
    const answer = (this.space as { edges(state: S, visit: Visit<S>): unknown }).edges(
      state,
      visit,
    );
    if (answer === undefined) return;
    if (isThenable(answer)) throw misuse.asyncMethod("edges", state);
    if (isIterable(answer) && "next" in Object(answer)) throw misuse.lazyEdges(state);
  }

  private visitNeighbors(state: S, visit: Visit<S>): void {
    const neighbors = this.listNeighbors(state);
    if (!Array.isArray(neighbors)) {
      for (const next of neighbors) visit(next, this.cost(state, next));
      return;
    }
    // Indexing stays fast after spaces with other kinds of array have run; for-of does not.
    for (let i = 0; i < neighbors.length; i++) {
      const next = neighbors[i] as S;
      visit(next, this.cost(state, next));
    }
  }
}

function checkStates<S>(method: string, state: S, states: Iterable<S>): Iterable<S> {
  if (Array.isArray(states) || isIterable(states)) return states;
  throw misuse.badStates(method, state, states);
}

function checkEstimate(method: string, state: unknown, estimate: number): number {
  if (typeof estimate === "number") {
    if (estimate >= 0) return estimate;
    // No path costs less than 0, and A* is only optimal if a goal's estimate is not negative.
    if (estimate < 0) return 0;
  }
  throw misuse.badEstimate(method, state, estimate);
}
