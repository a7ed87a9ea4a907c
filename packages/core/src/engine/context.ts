import type { SearchOptions, SearchSide } from "../contract/options.js";
import type { Closest, Path, StopReason } from "../contract/result.js";
import { sumLike, type CostSum } from "../space/cost-sum.js";
import { misstates, withoutSlack } from "../space/costs.js";
import { WAITING } from "../space/feed.js";
import { changedCost } from "../space/misuse.js";
import type { MoveList } from "../space/move-list.js";
import { fillUnchanged, givesMovesLazily, repeatsObject } from "../space/mutation-watch.js";
import { pathOf, replay, type ReplaySetup } from "../space/replay.js";
import type { ResolvedSpace } from "../space/resolved-space.js";
import type { Guard } from "../store/guard.js";
import { Scratch } from "../store/scratch.js";

/** A replay makes states again, so once memory is full there is room for only so many steps. */
const STEPS_IN_FULL_MEMORY = 4096;

/** What a run hands to its task: the problem, working memory, the limits, and the count of work. */
export class SearchContext<S> {
  readonly space: ResolvedSpace<S>;
  readonly starts: readonly S[];
  readonly guard: Guard;
  readonly scratch: Scratch;
  readonly maxCost: number;
  /** Holds the moves of one state at a time. */
  readonly moves: MoveList<S>;
  readonly onExpand: SearchOptions<S>["onExpand"];
  /** A task may fill in a default, and lifts the limit once its work is no longer to expand. */
  maxExpansions: number | undefined;
  /** Set if nobody will look at the search before it ends. */
  isUnseen = false;
  expanded = 0;
  generated = 0;
  peakFrontier = 0;
  /** The side that was last asked for. */
  side: SearchSide = "forward";
  private isListed = false;
  private hasListed = false;
  /** How often an object has recurred in a list of moves, and at which count to look into it next. */
  private repeats = 0;
  private nextRepeat = 0;
  private readonly maxStates: number | undefined;

  constructor(
    space: ResolvedSpace<S>,
    starts: readonly S[],
    options: SearchOptions<S>,
    guard: Guard,
  ) {
    this.space = space;
    this.starts = starts;
    this.guard = guard;
    this.scratch = new Scratch(guard);
    this.maxCost = options.maxCost ?? Infinity;
    this.moves = this.scratch.moveList(space.hasCosts);
    this.onExpand = options.onExpand;
    this.maxExpansions = options.maxExpansions;
    this.maxStates = options.maxStates;
  }

  /**
   * Call it before taking a state off a queue to expand it. If the run has to wait for those moves, it
   * throws, and the task is advanced again once they have come.
   */
  ask(state: S, side: SearchSide): void {
    if (this.guard.feed === undefined) return;
    this.side = side;
    this.list(state, side);
    this.isListed = true;
  }

  /** The moves from `state`, or backwards to it. They are valid until the next call. */
  expand(state: S, side: SearchSide): MoveList<S> {
    const { moves } = this;
    this.expanded++;
    this.onExpand?.(state, side);
    if (this.isListed) this.isListed = false;
    else this.list(state, side);
    this.generated += moves.count;
    return moves;
  }

  private list(state: S, side: SearchSide): void {
    if (typeof state === "object") this.listWithCare(state, side);
    else this.moves.fill(this.space.source, state, side);
  }

  /** An object can be changed in place. That is tested for at first, and then on a sign of it. */
  private listWithCare(state: S, side: SearchSide): void {
    const { space, moves } = this;
    if (this.hasListed || !givesMovesLazily(space)) {
      moves.fill(space.source, state, side);
      this.hasListed = true;
      if (!repeatsObject(moves) || this.repeats++ < this.nextRepeat) return;
      this.nextRepeat = this.repeats + (this.repeats >> 2);
    }
    fillUnchanged(space, state, side, moves);
    this.hasListed = true;
  }

  /** Makes each expansion keep the names of its moves, and tells whether the space has any. */
  keepNames(): boolean {
    if (this.space.source.hasNames) this.moves.names = [];
    return this.space.source.hasNames;
  }

  /** The name of a move of the latest list, after `keepNames`. */
  nameOf(move: number): unknown {
    const { origin, states, names } = this.moves;
    return names && this.space.source.nameOf(origin as S, states[move], names[move]);
  }

  /**
   * The path to hand out for a list of stored states, with their cost if the search has summed one.
   * By default, each of them is taken to have been given for the one before.
   */
  pathThrough(states: S[], searched?: number, setup?: ReplaySetup<S>): Path<S> {
    const replayed = replay(this.space, states, { list: this.moves, given: Infinity, ...setup });
    const { sum } = replayed;
    // A path can become cheaper, if one of its states was improved after it had been expanded.
    if (searched !== undefined && searched < sum.value && misstates(searched, sum)) {
      throw changedCost(states, searched, sum.value);
    }
    return pathOf(replayed);
  }

  /** The same for the nearest miss of a search that has no path. It is worth no memory or time past a limit. */
  closestThrough(states: S[], heuristic: number, setup?: ReplaySetup<S>): Closest<S> | undefined {
    if (this.guard.refusal === "memory" && states.length > STEPS_IN_FULL_MEMORY) return undefined;
    try {
      return { ...this.pathThrough(states, undefined, setup), heuristic };
    } catch (error) {
      if (error === WAITING && this.guard.feed?.isFinal) return undefined;
      throw error;
    }
  }

  /** Whether the caller has set a limit, and so has asked for the best that can be had within it. */
  isCallersLimit(reason: StopReason): boolean {
    return reason === "maxStates" ? this.maxStates === this.guard.maxStates : reason !== "memory";
  }

  /** Whether `maxCost` rules out a route, given a lower bound on what it has still to pay. */
  isTooDear(sum: CostSum, estimate = 0): boolean {
    const { maxCost } = this;
    if (!(sum.value + estimate > maxCost)) return false;
    const least = sum.value + withoutSlack(estimate, maxCost - sum.value);
    // The limit may be such a sum too.
    return sumLike(sum, maxCost).isBelow(sumLike(sum, least));
  }

  noteFrontier(size: number): void {
    if (size > this.peakFrontier) this.peakFrontier = size;
  }
}
