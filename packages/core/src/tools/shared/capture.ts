import type { SearchContext } from "../../engine/context.js";
import { Graph } from "../../graph/graph.js";
import type { MoveList, Moves } from "../../space/move-list.js";
import { NONE } from "../../store/parents.js";
import type { Scratch } from "../../store/scratch.js";
import type { StateRegistry } from "../../store/state-registry.js";
import { ValueColumn } from "../../store/value-column.js";
import { AStar } from "../../strategies/a-star.js";
import type { BestFirstSetup } from "../../strategies/shared/best-first.js";

export interface CaptureSetup<S> extends Pick<BestFirstSetup<S>, "ties" | "estimator"> {
  /** The default is to keep costs if the space has them. */
  withCosts?: boolean;
  withNames?: boolean;
  /** For a tool that hands out no least cost. In the order of the capture, such a cost counts as 0. */
  allowsNegativeCosts?: boolean;
  /** The memory for the graph, if that is to be given back before the run ends. */
  graphScratch?: Scratch;
}

/** Turns a space into a numbered graph, in the order in which A* expands it. A node is a state's id. */
export class Capture<S> {
  readonly search: AStar<S>;
  readonly registry: StateRegistry<S>;
  readonly graph: Graph;
  /** By the number of a move, if the set-up asks for them. */
  readonly names = new ValueColumn<unknown>();
  /** The node whose moves a limit has cut short, or NONE. */
  unfinished = NONE;
  /** The starts have the ids below this. */
  startCount = 0;
  private readonly context: SearchContext<S>;
  private readonly withNames: boolean;

  constructor(context: SearchContext<S>, setup: CaptureSetup<S> = {}) {
    const { withCosts = context.space.hasCosts, graphScratch = context.scratch } = setup;
    this.context = context;
    this.search = new AStar(context, setup);
    this.registry = this.search.registry;
    this.graph = new Graph(graphScratch, { withCosts });
    this.withNames = setup.withNames === true && context.keepNames();
    context.moves.allowsNegativeCosts = setup.allowsNegativeCosts === true;
  }

  start(): void {
    try {
      this.search.start();
    } finally {
      this.startCount = this.registry.size;
    }
    this.graph.grow(this.registry.size);
  }

  /** Goes on past any goal, and tells whether all is captured that `maxCost` allows. */
  advance(budget: number): boolean {
    const { open } = this.search.tree;
    for (let left = budget; left > 0 && open.size > 0; left--) this.expandNext();
    return open.size === 0;
  }

  /** Captures the moves of the first state of the open list, which `sift` may thin out. */
  expandNext(sift?: (moves: MoveList<S>) => void): void {
    const { context, registry, search } = this;
    const state = registry.get(search.tree.open.top);
    context.ask(state, "forward");
    const node = (this.unfinished = search.tree.pop());
    const moves = context.expand(state, "forward");
    sift?.(moves);
    const firstNew = registry.size;
    try {
      search.relax(node, moves.allowsNegativeCosts ? withoutNegativeCosts(moves) : moves);
    } catch (error) {
      // The states that were stored before a limit keep the moves that lead to them.
      if (context.guard.refusal !== "maxStates") throw error;
      let count = 0;
      for (let id = firstNew; id < registry.size; count++) if (moves.ids[count] === id) id++;
      moves.count = count;
      this.record(node);
      throw error;
    }
    this.record(node);
    this.unfinished = NONE;
  }

  private record(node: number): void {
    const { graph, context } = this;
    for (let i = 0; this.withNames && i < context.moves.count; i++) {
      const name = context.nameOf(i);
      if (name !== undefined) this.names.set(graph.moveCount + i, name);
    }
    graph.record(node, context.moves, this.registry.size);
  }
}

function withoutNegativeCosts<S>(moves: MoveList<S>): Moves<S> {
  const { count, states, costs, ids } = moves;
  for (let i = 0; i < count; i++) {
    if (costs[i] < 0) return { count, states, ids, costs: costs.map((cost) => Math.max(0, cost)) };
  }
  return moves;
}
