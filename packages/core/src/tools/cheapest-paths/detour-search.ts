import type { SearchContext } from "../../engine/context.js";
import type { Scratch } from "../../store/scratch.js";
import { AStar } from "../../strategies/a-star.js";
import type { Estimator } from "../../strategies/shared/best-first.js";

/** Runs an A* in memory of its own, and hides from it the moves that `allows` refuses. */
export class DetourSearch<S> {
  readonly scratch: Scratch;
  readonly kernel: AStar<S>;
  private readonly context: SearchContext<S>;
  private readonly allows: (fromId: number, next: S) => boolean;

  constructor(
    context: SearchContext<S>,
    allows: DetourSearch<S>["allows"],
    estimator: Estimator<S> | undefined,
  ) {
    this.context = context;
    this.allows = allows;
    this.scratch = context.scratch.part();
    this.kernel = new AStar(context, { scratch: this.scratch, estimator });
  }

  /** Whether the open list is empty, or has a goal at its top. */
  isFinished(): boolean {
    return this.kernel.advance(0);
  }

  expandNext(): void {
    const { context, kernel } = this;
    const id = kernel.tree.pop();
    const moves = context.expand(kernel.registry.get(id), "forward");
    kernel.relax(
      id,
      moves.retain((next) => this.allows(id, next)),
    );
  }
}
