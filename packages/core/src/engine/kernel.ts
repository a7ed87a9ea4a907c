import type {
  Closest,
  FrontierNode,
  Path,
  SearchResult,
  SearchStats,
  StopReason,
} from "../contract/result.js";
import type { SearchContext } from "./context.js";
import type { Ending, Task } from "./task.js";

/** How a kernel finished. `"maxCost"` means that it found nothing, but that limit hid something. */
export type Outcome<S> = Path<S> | "unreachable" | "maxCost";

/** The task of a strategy: a search for one path. */
export abstract class Kernel<S> implements Task<S, SearchResult<S>> {
  protected readonly context: SearchContext<S>;

  constructor(context: SearchContext<S>) {
    this.context = context;
  }

  abstract readonly stored: number;
  abstract start(): void;
  abstract advance(budget: number): boolean;
  /** Valid once `advance` has returned true. */
  abstract outcome(): Outcome<S>;
  abstract upcoming(count: number): S[];
  abstract frontier(): S[];
  abstract saveFrontier(): () => FrontierNode<S>[];

  closest(): Closest<S> | undefined {
    return undefined;
  }

  conclude(ending: Ending, stats: SearchStats): SearchResult<S> {
    const outcome = ending === "finished" ? this.outcome() : ending;
    if (typeof outcome !== "object") return noPath(outcome, this.closest(), stats);
    return { status: "found", ...outcome, stats };
  }
}

/** The result of a search that has no path to give. */
export function noPath<S>(
  reason: StopReason | "unreachable",
  closest: Closest<S> | undefined,
  stats: SearchStats,
): Exclude<SearchResult<S>, { status: "found" }> {
  const rest = closest === undefined ? { stats } : { closest, stats };
  if (reason === "unreachable") return { status: "unreachable", ...rest };
  return { status: "stopped", reason, ...rest };
}
