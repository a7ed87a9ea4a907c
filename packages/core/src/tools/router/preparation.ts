import type { SearchStats } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import type { Ending, Task } from "../../engine/task.js";
import { IntColumn } from "../../store/columns.js";
import type { Scratch } from "../../store/scratch.js";
import { Capture } from "../shared/capture.js";
import { Contraction } from "./contraction.js";
import { Hierarchy } from "./hierarchy.js";
import { Paths } from "./paths.js";
import { routerOf, type Router } from "./result.js";
import { WalkDigest } from "./walk.js";

/** Takes a snapshot of all that the starts reach, and then contracts it. */
export class Preparation<S> implements Task<S, Router<S>> {
  private readonly context: SearchContext<S>;
  private readonly graphScratch: Scratch;
  private readonly capture: Capture<S>;
  private readonly paths: Paths<S>;
  private readonly order: IntColumn;
  private readonly digest: WalkDigest<S>;
  private graph: Hierarchy | undefined = undefined;
  private contraction: Contraction | undefined = undefined;

  constructor(context: SearchContext<S>) {
    this.context = context;
    this.graphScratch = context.scratch.part();
    this.capture = new Capture(context, { graphScratch: this.graphScratch });
    this.paths = new Paths(context, this.capture.registry);
    this.order = new IntColumn(context.guard);
    this.digest = new WalkDigest(context.space);
  }

  get stored(): number {
    return this.capture.registry.size;
  }

  start(): void {
    this.capture.start();
  }

  advance(budget: number): boolean {
    const { context, capture } = this;
    if (this.graph === undefined) {
      if (!this.walk(budget)) return false;
      if (capture.search.hasPruned()) return true;
      context.maxExpansions = Infinity;
      this.graph = new Hierarchy(context.guard, capture.graph);
      context.scratch.releasePart(this.graphScratch);
      return false;
    }
    this.contraction ??= new Contraction(this.graph, context.scratch.part());
    if (!this.contraction.advance(budget)) return false;
    this.graph.compact();
    return true;
  }

  conclude(ending: Ending, stats: SearchStats): Router<S> {
    const { graph, paths } = this;
    const { registry } = this.capture;
    const reason = ending !== "finished" ? ending : graph === undefined ? "maxCost" : undefined;
    const { size } = registry;
    if (graph === undefined) return routerOf({ snapshot: undefined, reason, size, stats });
    paths.keep();
    const walk = { order: this.order.values.slice(0, stats.expanded), digest: this.digest.value };
    return routerOf({ snapshot: { registry, paths, graph, walk }, reason, size, stats });
  }

  /** Captures the space, and notes how, so that `loadRouter` can repeat it. */
  private walk(budget: number): boolean {
    const { context, capture } = this;
    const { open } = capture.search.tree;
    for (let left = budget; left > 0 && open.size > 0; left--) {
      const node = open.top;
      this.order.set(context.expanded, node);
      capture.expandNext();
      this.digest.add(capture.registry.get(node), context.moves);
      this.paths.note(node, context);
    }
    return open.size === 0;
  }
}
