import type { SearchContext } from "../../engine/context.js";
import { Distances } from "../../graph/distances.js";
import { NONE } from "../../store/parents.js";
import { Capture } from "../shared/capture.js";

/**
 * A heuristic that is sharper than the space's, learnt by an A* that passes the goals by. From any
 * state that it has expanded, a path follows captured moves to one that it has not, and from there
 * costs at least the space's heuristic. Near the cheap paths these bounds are exact.
 */
export class LowerBounds<S> {
  private readonly context: SearchContext<S>;
  private readonly capture: Capture<S>;
  private bounds: Distances | undefined = undefined;
  private measured = 0;

  constructor(context: SearchContext<S>) {
    this.context = context;
    this.capture = new Capture(context);
    this.capture.start();
  }

  get stored(): number {
    return this.capture.registry.size;
  }

  /** Takes one step. Gives false if there is none to take, or it could outgrow `maxStates`. */
  grow(): boolean {
    const { context, capture, stored } = this;
    const { open } = capture.search.tree;
    if (open.size === 0 || context.guard.maxStates - stored < Math.max(stored, 1024)) return false;
    if (context.space.isGoal(capture.registry.get(open.top))) open.pop();
    else capture.expandNext();
    return true;
  }

  /** Brings the bounds up to date, by a search backwards from the states not expanded. */
  measure(): void {
    const { scratch, guard } = this.context;
    const { graph, search } = this.capture;
    const part = scratch.part();
    const bounds = new Distances(graph.reversed(part), guard, (node) =>
      graph.has(node) ? Infinity : search.tree.estimateOf(node),
    );
    while (bounds.step());
    scratch.releasePart(part);
    [this.bounds, this.measured] = [bounds, graph.size];
  }

  heuristic(state: S): number {
    const id = this.capture.registry.find(state);
    const learnt = id === NONE || id >= this.measured ? 0 : (this.bounds?.costTo(id) ?? 0);
    return Math.max(learnt, this.context.space.heuristic(state));
  }
}
