import type { SearchOptions, SearchSide } from "../contract/options.js";
import { isCheaper, withoutSlack } from "../space/costs.js";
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
  private readonly onExpand: SearchOptions<S>["onExpand"];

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
    if (side === "forward") this.space.successors(state, moves);
    else this.space.predecessors(state, moves);
    this.generated += moves.count;
    return moves;
  }

  /** Whether `maxCost` rules out a route, given a lower bound on what it has still to pay. */
  isTooDear(cost: number, roundings: number, estimate = 0): boolean {
    // The limit may be such a sum too, so it is allowed as many roundings.
    return (
      cost + estimate > this.maxCost &&
      isCheaper(this.maxCost, cost + withoutSlack(estimate), 2 * roundings)
    );
  }

  noteFrontier(size: number): void {
    if (size > this.peakFrontier) this.peakFrontier = size;
  }
}
