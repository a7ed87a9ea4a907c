import type { SearchOptions, SearchSide } from "../contract/options.js";
import type { ResolvedSpace, Visit } from "../space/resolved-space.js";
import { StorageGuard } from "../store/storage-guard.js";

/** What one search shares with its driver: the problem, the limits, and the count of its work. */
export class SearchContext<S> {
  readonly space: ResolvedSpace<S>;
  readonly starts: readonly S[];
  readonly guard: StorageGuard;
  readonly maxCost: number;
  expanded = 0;
  generated = 0;
  peakFrontier = 0;
  private readonly onExpand: SearchOptions<S>["onExpand"];

  constructor(space: ResolvedSpace<S>, starts: readonly S[], options: SearchOptions<S>) {
    this.space = space;
    this.starts = starts;
    this.guard = new StorageGuard(options.maxStates);
    this.maxCost = options.maxCost ?? Infinity;
    this.onExpand = options.onExpand;
  }

  /** Calls `visit` for each move from `state`. The visitor must begin by calling `countMove`. */
  expand(state: S, side: SearchSide, visit: Visit<S>): void {
    this.expanded++;
    this.onExpand?.(state, side);
    if (side === "forward") this.space.successors(state, visit);
    else this.space.predecessors(state, visit);
  }

  /** Counts a move and checks its cost. Wrapping the visitor to do so would add a call a move. */
  countMove(from: S, to: S, cost: number): void {
    this.generated++;
    if (cost !== 1) this.space.checkCost(from, to, cost);
  }

  noteFrontier(size: number): void {
    if (size > this.peakFrontier) this.peakFrontier = size;
  }
}
