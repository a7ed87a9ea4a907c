import type { SearchOptions, SearchSide } from "../contract/options.js";
import {
  auditEdges,
  auditKeys,
  auditPath,
  fillUnchanged,
  givesMovesLazily,
  hasUnlinkedEdges,
  repeatsObject,
} from "../space/audit.js";
import { disagree, isCheaper, withoutSlack } from "../space/costs.js";
import { changedCost } from "../space/misuse.js";
import type { MoveList } from "../space/move-list.js";
import type { ResolvedSpace } from "../space/resolved-space.js";
import { Guard } from "../store/guard.js";
import { Scratch } from "../store/scratch.js";

/** What a run hands to its task: the problem, working memory, the limits, and the count of work. */
export class SearchContext<S> {
  readonly space: ResolvedSpace<S>;
  readonly starts: readonly S[];
  readonly guard: Guard;
  readonly scratch: Scratch;
  readonly maxCost: number;
  /** Holds the moves of one state at a time. */
  readonly moves: MoveList<S>;
  /** A task that memory would never stop sets this. The user's `maxExpansions` overrules it. */
  defaultMaxExpansions = Infinity;
  expanded = 0;
  generated = 0;
  peakFrontier = 0;
  /** How often an object has recurred in a list of moves, and at which count to look into it next. */
  private repeats = 0;
  private nextRepeat = 0;
  readonly onExpand: SearchOptions<S>["onExpand"];

  constructor(
    space: ResolvedSpace<S>,
    starts: readonly S[],
    options: SearchOptions<S>,
    defaultMaxStates: number | undefined,
  ) {
    this.space = space;
    this.starts = starts;
    this.guard = new Guard(options.maxStates ?? defaultMaxStates, starts[0]);
    this.scratch = new Scratch(this.guard);
    this.maxCost = options.maxCost ?? Infinity;
    this.moves = this.scratch.moveList(space.hasCosts);
    this.onExpand = options.onExpand;
  }

  /** The moves from `state`, or backwards to it. They are valid until the next call. */
  expand(state: S, side: SearchSide): MoveList<S> {
    const { moves } = this;
    this.expanded++;
    this.onExpand?.(state, side);
    if (typeof state === "object") this.listWithCare(state, side);
    else this.list(state, side);
    this.generated += moves.count;
    return moves;
  }

  private list(state: S, side: SearchSide): void {
    if (side === "forward") this.space.successors(state, this.moves);
    else this.space.predecessors(state, this.moves);
  }

  /** An object can be changed in place. That is tested for at first, and then on a sign of it. */
  private listWithCare(state: S, side: SearchSide): void {
    if (this.expanded > 1 || !givesMovesLazily(this.space)) {
      this.list(state, side);
      if (!repeatsObject(this.moves) || this.repeats++ < this.nextRepeat) return;
      this.nextRepeat = this.repeats + (this.repeats >> 2);
    }
    this.listUnchanged(state, side);
  }

  private listUnchanged(state: S, side: SearchSide): void {
    fillUnchanged(this.space, state, this.moves, () => this.list(state, side));
  }

  /** Call it on a path before handing it out. It throws if the space has misled the search. */
  vouchForPath(path: readonly S[]): void {
    auditKeys(this.space, false);
    auditPath(this.space, path);
  }

  /** Call it before claiming to have seen every state. It throws if the space has misled the search. */
  vouchForAll(): void {
    auditKeys(this.space, true);
    if (this.expanded > 0) auditEdges(this.space, this.starts[0], this.moves);
  }

  /** For a tool that gives many paths: holds a sample of their moves, by index, to `neighbors`. */
  vouchForMoves(count: number, moveAt: (index: number) => readonly S[]): void {
    if (!hasUnlinkedEdges(this.space)) return;
    for (let index = 0; index < count; index += 1 + (index >> 2)) {
      const move = moveAt(index);
      auditPath(this.space, move);
      if (move.length > 1) auditEdges(this.space, move[0], this.moves);
    }
  }

  /** The cost of a path by `cost`. It throws if the search, which summed `searched`, was misled. */
  confirmCost(path: readonly S[], searched: number): number {
    const { space } = this;
    const cost = space.pathCost(path);
    if (cost === searched || !disagree(searched, cost, 2 * space.pathRoundings(path))) return cost;
    if (searched < cost) throw changedCost(path, searched, cost);
    // A path can become cheaper, if one of its states was improved after it had been expanded.
    for (const state of path.slice(0, -1)) auditEdges(space, state, this.moves);
    return cost;
  }

  /** Whether `maxCost` rules out a route, given a lower bound on what it has still to pay. */
  isTooDear(cost: number, roundings: number, estimate = 0): boolean {
    // The limit may be such a sum too, so it is allowed as many roundings.
    return (
      cost + estimate > this.maxCost &&
      isCheaper(this.maxCost, cost + withoutSlack(estimate, this.maxCost - cost), 2 * roundings)
    );
  }

  noteFrontier(size: number): void {
    if (size > this.peakFrontier) this.peakFrontier = size;
  }
}
