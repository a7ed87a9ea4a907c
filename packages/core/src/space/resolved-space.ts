import { isThenable } from "../contract/show.js";
import { checkShape, type Members } from "./check-shape.js";
import { isCost, roundingOf } from "./costs.js";
import { hidesCollection, KeyWatch } from "./key-watch.js";
import * as misuse from "./misuse.js";
import type { MoveList } from "./move-list.js";
import { isIterable } from "./starts.js";
import type { ExplorableSpace, Key } from "./state-space.js";

/** What a call does with `goal`. Where it is ignored, so is the heuristic. */
export type GoalUse = "needed" | "optional" | "ignored";

/**
 * A user's space in one fixed shape, with every default filled in and every answer checked, so that
 * no algorithm asks which optional members exist. Methods are looked up once and run with `call`,
 * which stays fast however many other spaces the process has seen.
 */
export class ResolvedSpace<S> {
  readonly hasCosts: boolean;
  readonly hasHeuristic: boolean;
  readonly hasReverseHeuristic: boolean;
  /** 0 if the space declares none. */
  readonly keyRange: number;
  readonly members: Members<S>;
  /** The space as the user gave it. */
  readonly space: ExplorableSpace<S>;
  /** Set once a key seems to leave out part of its state. */
  keyWatch: KeyWatch<S> | undefined = undefined;
  private textKeys = 0;
  private nextSample = 0;

  constructor(space: ExplorableSpace<S>, goal: GoalUse = "needed") {
    const members = checkShape(space, goal === "needed");
    if (goal === "ignored") members.goal = members.heuristic = undefined;
    this.space = space;
    this.members = members;
    this.hasCosts = members.cost !== undefined;
    this.hasHeuristic = members.heuristic !== undefined;
    this.hasReverseHeuristic = members.reverseHeuristic !== undefined;
    this.keyRange = members.keyRange ?? 0;
  }

  /** For callers that tell key types apart anyway, and pass the unusual ones to `checkKey`. */
  uncheckedKey(state: S): Key {
    return this.members.key.call(this.space, state);
  }

  key(state: S): Key {
    return this.checkKey(state, this.uncheckedKey(state));
  }

  checkKey(state: S, key: Key): Key {
    if (!isKey(key)) throw misuse.badKey(state, key);
    if (typeof state === "object" && typeof key === "string") this.checkText(state, key);
    if (this.keyRange > 0 && !this.isInRange(key)) {
      throw misuse.keyOutOfRange(state, key, this.keyRange);
    }
    return key;
  }

  private checkText(state: S, key: string): void {
    if (key === "[object Object]") throw misuse.blankKey(state);
    // Looking inside a state is dear, so ever fewer are sampled until one gives cause.
    if (this.keyWatch === undefined && this.textKeys++ >= this.nextSample) {
      this.nextSample = this.textKeys + (this.textKeys >> 1);
      if (hidesCollection(state, key)) this.keyWatch = new KeyWatch();
    }
    this.keyWatch?.note(state, key);
  }

  private isInRange(key: Key): boolean {
    return typeof key === "number" && Number.isInteger(key) && key >= 0 && key < this.keyRange;
  }

  isGoal(state: S): boolean {
    const answer: unknown = this.members.goal?.call(this.space, state);
    return answer !== false && answer !== undefined && checkVerdict(state, answer);
  }

  heuristic(state: S): number {
    const { heuristic } = this.members;
    if (heuristic === undefined) return 0;
    return checkEstimate("heuristic", state, heuristic.call(this.space, state));
  }

  /** A lower bound on the cost from the nearest of `starts`. */
  reverseHeuristic(state: S, starts: readonly S[]): number {
    const { reverseHeuristic } = this.members;
    if (reverseHeuristic === undefined) return 0;
    let least = Infinity;
    for (let i = 0; i < starts.length; i++) {
      const estimate = reverseHeuristic.call(this.space, state, starts[i]);
      least = Math.min(least, checkEstimate("reverseHeuristic", state, estimate));
    }
    return least;
  }

  cost(from: S, to: S): number {
    if (this.members.cost === undefined) return 1;
    const cost = this.members.cost.call(this.space, from, to);
    if (!isCost(cost)) throw misuse.badCost(from, to, cost);
    return cost;
  }

  pathCost(path: readonly S[]): number {
    if (!this.hasCosts) return path.length - 1;
    let total = 0;
    for (let i = 1; i < path.length; i++) total += this.cost(path[i - 1], path[i]);
    if (total === Infinity) throw misuse.costOverflow(path[path.length - 1]);
    return total;
  }

  /** How many roundings `pathCost` holds, to compare it by. */
  pathRoundings(path: readonly S[]): number {
    let roundings = 0;
    for (let i = 1, total = 0; this.hasCosts && i < path.length; i++) {
      const cost = this.cost(path[i - 1], path[i]);
      roundings += roundingOf(total, cost);
      total += cost;
    }
    return roundings;
  }

  /** Fills `moves` with those out of `state`. */
  successors(state: S, moves: MoveList<S>): void {
    moves.begin(state, false);
    const { edges } = this.members;
    if (edges === undefined) return this.addNeighbors(state, moves);
    const answer: unknown = edges.call(this.space, state, moves.add);
    if (answer !== undefined) checkVisited("edges", state, answer);
  }

  private addNeighbors(state: S, moves: MoveList<S>): void {
    const neighbors = this.listNeighbors(state);
    // Copied before `cost` runs, in case that refills an array which `neighbors` reuses. Indexing
    // stays fast after spaces with other kinds of array have run; for-of does not.
    if (!Array.isArray(neighbors)) moves.addEach(neighbors);
    else for (let i = 0; i < neighbors.length; i++) moves.add(neighbors[i] as S, 1);
    if (!this.hasCosts) return;
    for (let i = 0; i < moves.count; i++) moves.costs[i] = this.cost(state, moves.states[i]);
  }

  /** Fills `moves` with those into `state`. */
  predecessors(state: S, moves: MoveList<S>): void {
    const { undirected, incomingEdges } = this.members;
    if (undirected === true) return this.successors(state, moves);
    moves.begin(state, true);
    if (incomingEdges !== undefined) {
      checkVisited("incomingEdges", state, incomingEdges.call(this.space, state, moves.add));
      return;
    }
    moves.addEach(this.listPredecessors(state));
    for (let i = 0; i < moves.count; i++) moves.costs[i] = this.cost(moves.states[i], state);
  }

  listNeighbors(state: S): Iterable<S> {
    return checkStates("neighbors", state, this.members.neighbors.call(this.space, state));
  }

  listPredecessors(state: S): Iterable<S> {
    return checkStates("predecessors", state, this.members.predecessors?.call(this.space, state));
  }
}

export function isKey(key: unknown): boolean {
  if (typeof key === "number") return Math.abs(key) <= Number.MAX_SAFE_INTEGER;
  return typeof key === "string" || typeof key === "bigint";
}

export function checkStates<S>(
  method: string,
  state: S,
  states: Iterable<S> | undefined,
): Iterable<S> {
  if (Array.isArray(states) || isIterable(states)) return states as Iterable<S>;
  throw misuse.badStates(method, state, states);
}

/** An async function or a generator would return before it has visited anything. */
export function checkVisited(method: string, state: unknown, answer: unknown): void {
  if (answer === undefined) return;
  if (isThenable(answer)) throw misuse.asyncMethod(method, state);
  if (isIterable(answer) && "next" in Object(answer)) throw misuse.lazyEdges(method, state);
}

function checkVerdict(state: unknown, answer: unknown): boolean {
  if (isThenable(answer)) throw misuse.asyncMethod("goal", state);
  return Boolean(answer);
}

function checkEstimate(method: string, state: unknown, estimate: number): number {
  if (typeof estimate === "number") {
    if (estimate >= 0) return estimate;
    // No path costs less than 0, and A* is only optimal if a goal's estimate is not negative.
    if (estimate < 0) return 0;
  }
  throw misuse.badEstimate(method, state, estimate);
}
