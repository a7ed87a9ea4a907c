import type { SearchOptions, SearchSide } from "../contract/options.js";
import { MoveList } from "../space/move-list.js";
import type { ResolvedSpace } from "../space/resolved-space.js";
import { StorageGuard } from "../store/storage-guard.js";

/** What one search shares with its driver: the problem, the limits, and the count of its work. */
export class SearchContext<S> {
  readonly space: ResolvedSpace<S>;
  readonly starts: readonly S[];
  readonly guard: StorageGuard;
  readonly maxCost: number;
  /** Holds the moves of one state at a time. */
  readonly moves: MoveList<S>;
  expanded = 0;
  generated = 0;
  peakFrontier = 0;
  private readonly onExpand: SearchOptions<S>["onExpand"];

  constructor(space: ResolvedSpace<S>, starts: readonly S[], options: SearchOptions<S>) {
    this.space = space;
    this.starts = starts;
    this.guard = new StorageGuard(options.maxStates);
    this.maxCost = options.maxCost ?? Infinity;
    this.moves = MoveList.acquire(space.hasCosts);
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

  noteFrontier(size: number): void {
    if (size > this.peakFrontier) this.peakFrontier = size;
  }
}
