import type { SearchStats, StopReason } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import type { Ending, Task } from "../../engine/task.js";

const MOST_DEEPEST = 10;

/**
 * What {@link census} has counted. If it was stopped, that is the layers that were whole by then.
 *
 * @category Tools
 */
export interface Census<S> {
  /** `"complete"` if every reachable state is counted. */
  status: "complete" | "stopped";
  /** The limit that stopped it. */
  reason?: StopReason;
  /** The sum of `layerSizes`. */
  size: number;
  /** How many states lie 0, 1, 2, … moves from the start. */
  layerSizes: number[];
  /** Up to ten states of the last of those layers. */
  deepest: S[];
  /** The work done. `stored` counts the states found, even if only as bits. */
  stats: SearchStats;
}

/** Finds one layer after another. The current layer is whole, and the next is being found. */
export interface Layers<S> {
  /** How many states have been found, in all layers. */
  readonly count: number;
  /** Set once it can go no further, for a reason that the run cannot see. */
  readonly reason?: StopReason;
  /** Makes the starts the next layer. */
  start(): void;
  /** Takes at most `budget` steps, and tells whether the next layer is whole. */
  advance(budget: number): boolean;
  /** Makes the next layer the current one. */
  descend(): void;
  /** The first states of the current layer. */
  sample(most: number): S[];
  /** Up to so many of its states that are still to be expanded. */
  upcoming(count: number): S[];
  close?(): void;
}

export class CensusTask<S> implements Task<S, Census<S>> {
  private readonly context: SearchContext<S>;
  private readonly layers: Layers<S>;
  private readonly layerSizes: number[] = [];
  private size = 0;
  private reason: StopReason | undefined = undefined;

  constructor(context: SearchContext<S>, layers: Layers<S>) {
    this.context = context;
    this.layers = layers;
  }

  get stored(): number {
    return this.layers.count;
  }

  start(): void {
    this.layers.start();
    if (this.layers.reason === undefined && this.stored > 0) this.descend();
  }

  advance(budget: number): boolean {
    const { context, layers, layerSizes } = this;
    if (layerSizes.length === 0) return true;
    for (const end = context.expanded + budget; ; this.descend()) {
      // The first state beyond `maxCost` ends it, so there it goes one step at a time.
      const isLast = layerSizes.length > context.maxCost;
      const isWhole = layers.advance(
        Math.min(isLast ? 1 : budget, Math.max(0, end - context.expanded)),
      );
      if (layers.count > this.size && isLast) this.reason = "maxCost";
      if ((this.reason ?? layers.reason) !== undefined) return true;
      if (!isWhole || layers.count === this.size) return isWhole;
    }
  }

  upcoming(count: number): S[] {
    return this.layers.upcoming(count);
  }

  conclude(ending: Ending, stats: SearchStats): Census<S> {
    const { layers, layerSizes, size } = this;
    layers.close?.();
    const reason = ending === "finished" ? (this.reason ?? layers.reason) : ending;
    return {
      status: reason === undefined ? "complete" : "stopped",
      ...(reason && { reason }),
      size,
      layerSizes,
      deepest: size === 0 ? [] : layers.sample(MOST_DEEPEST),
      stats,
    };
  }

  private descend(): void {
    const { layers } = this;
    this.layerSizes.push(layers.count - this.size);
    this.context.noteFrontier(layers.count - this.size);
    this.size = layers.count;
    layers.descend();
  }
}
