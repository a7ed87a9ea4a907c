import type { SearchStats, StopReason } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import type { Ending, Task } from "../../engine/task.js";
import { hasUnlinkedEdges } from "../../space/audit.js";
import { MoveLog } from "../../store/move-log.js";
import type { Scratch } from "../../store/scratch.js";
import type { StateRegistry } from "../../store/state-registry.js";
import { LoggedAStar } from "../shared/logged-a-star.js";
import { Contraction } from "./contraction.js";
import { Hierarchy } from "./hierarchy.js";
import type { RouteTable } from "../../graph/route-table.js";

/** The nodes of the hierarchy are the ids of the registry. */
export interface Snapshot<S> {
  registry: StateRegistry<S>;
  graph: Hierarchy;
  /** The tables of the last query. A query takes them, so one made inside another gets its own. */
  spare?: [forward: RouteTable, backward: RouteTable];
}

export interface Prepared<S> {
  /** Absent if a limit cut it short. A later limit only leaves its core larger. */
  snapshot: Snapshot<S> | undefined;
  reason: StopReason | undefined;
  size: number;
  stats: SearchStats;
}

/** Takes a snapshot of all that the starts reach, and then contracts it. */
export class Preparation<S> implements Task<S, Prepared<S>> {
  private readonly context: SearchContext<S>;
  private readonly maxExpansions: number;
  private readonly logMemory: Scratch;
  private readonly log: MoveLog;
  private readonly search: LoggedAStar<S>;
  private graph: Hierarchy | undefined = undefined;
  private contraction: Contraction | undefined = undefined;

  constructor(context: SearchContext<S>, maxExpansions = Infinity) {
    // A search holds its path to `neighbors`, in case `edges` is left over in a changed copy of a
    // space. A route cannot, since the space may have changed by then.
    if (hasUnlinkedEdges(context.space)) context.space.members.edges = undefined;
    this.context = context;
    this.maxExpansions = maxExpansions;
    this.logMemory = context.scratch.part();
    this.log = new MoveLog(this.logMemory, { withCosts: context.space.hasCosts });
    this.search = new LoggedAStar(context, this.log);
  }

  get stored(): number {
    return this.search.stored;
  }

  start(): void {
    this.search.start();
  }

  advance(budget: number): boolean {
    const { context, search } = this;
    if (this.graph === undefined) {
      if (!search.advance(budget)) return false;
      if (search.hasPruned()) return true;
      context.vouchForAll();
      this.graph = new Hierarchy(context.guard, search.registry.size, this.log);
      context.scratch.releasePart(this.logMemory);
    }
    this.contraction ??= new Contraction(this.graph, context.scratch.part());
    // Contracting expands no state, so a count that the snapshot has just used up does not end it.
    const isCountUsedUp = context.expanded >= this.maxExpansions;
    if (!this.contraction.advance(isCountUsedUp ? Infinity : budget)) return false;
    this.graph.compact();
    return true;
  }

  conclude(ending: Ending, stats: SearchStats): Prepared<S> {
    const { graph } = this;
    const { registry } = this.search;
    const reason = ending !== "finished" ? ending : graph === undefined ? "maxCost" : undefined;
    if (graph !== undefined) registry.keep();
    return { snapshot: graph && { registry, graph }, reason, size: registry.size, stats };
  }
}
