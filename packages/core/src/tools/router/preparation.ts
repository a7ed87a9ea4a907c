import type { SearchStats } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import type { Ending, Task } from "../../engine/task.js";
import type { Scratch } from "../../store/scratch.js";
import { Capture } from "../shared/capture.js";
import { Contraction } from "./contraction.js";
import { Hierarchy } from "./hierarchy.js";
import { routerOf, type Router } from "./result.js";

/** Takes a snapshot of all that the starts reach, and then contracts it. */
export class Preparation<S> implements Task<S, Router<S>> {
  private readonly context: SearchContext<S>;
  private readonly graphScratch: Scratch;
  private readonly capture: Capture<S>;
  private graph: Hierarchy | undefined = undefined;
  private contraction: Contraction | undefined = undefined;

  constructor(context: SearchContext<S>) {
    this.context = context;
    this.graphScratch = context.scratch.part();
    // A route cannot be audited when it is asked for, since the space may have changed by then.
    this.capture = new Capture(context, { graphScratch: this.graphScratch, auditsAll: true });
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
      if (!capture.advance(budget)) return false;
      if (capture.search.hasPruned()) return true;
      context.vouchForAll();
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
    const { graph } = this;
    const { registry } = this.capture;
    const reason = ending !== "finished" ? ending : graph === undefined ? "maxCost" : undefined;
    if (graph !== undefined) registry.keep();
    return routerOf({ snapshot: graph && { registry, graph }, reason, size: registry.size, stats });
  }
}
