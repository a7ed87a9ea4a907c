import type { SearchStats, StopReason } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import type { Outcome } from "../../engine/kernel.js";
import type { Ending, Task } from "../../engine/task.js";
import { NONE } from "../../store/parents.js";
import { replayForwards } from "../../strategies/shared/both-ends.js";
import type { ShortestPaths } from "./shortest-paths.js";
import { BackWalk } from "./back-walk.js";
import { OneWayTies } from "./one-way.js";
import type { OptimalGraph, TieSearch } from "./optimal-graph.js";
import { PathCounter } from "./path-counter.js";
import { Replay } from "./replay.js";
import { TwoWayTies } from "./two-way.js";

const DEFAULT_CYCLE_STEPS = 10_000_000;

export class SearchAndCount<S> implements Task<S, ShortestPaths<S>> {
  private readonly context: SearchContext<S>;
  private readonly search: TieSearch<S>;
  private outcome: Outcome<S> = "unreachable";
  private counting: { graph: OptimalGraph; counter: PathCounter<S> } | undefined = undefined;

  constructor(context: SearchContext<S>, isBidirectional: boolean) {
    this.context = context;
    this.search = isBidirectional ? new TwoWayTies(context) : new OneWayTies(context);
  }

  get stored(): number {
    return this.search.registry.size;
  }

  start(): void {
    this.search.start();
  }

  advance(budget: number): boolean {
    const { context, search } = this;
    const pauseAt = context.expanded + budget;
    if (this.counting === undefined) {
      if (!search.advance(budget)) return false;
      this.outcome = search.outcome();
      if (typeof this.outcome !== "object") return true;
      const graph = search.graph();
      this.counting = { graph, counter: new PathCounter(context, graph) };
      context.defaultMaxExpansions = context.expanded + DEFAULT_CYCLE_STEPS;
    }
    if (!this.counting.counter.advance(pauseAt - context.expanded)) return false;
    this.vouch(this.counting.graph, this.counting.counter);
    return true;
  }

  /** Moves that were found backwards are all made forwards. Others need only a sample. */
  private vouch(graph: OptimalGraph, { order, isUsed }: PathCounter<S>): void {
    const { context, search } = this;
    const moveOf = (id: number, link: number): S[] => {
      const isOnPath = link !== NONE && isUsed[id] + isUsed[graph.sources.values[link]] === 2;
      return isOnPath ? [graph.sources.values[link], id].map((at) => search.registry.get(at)) : [];
    };
    context.vouchForMoves(order.length, (i) => moveOf(order[i], graph.firsts[order[i]]));
    if (!(search instanceof TwoWayTies)) return;
    for (const id of order) {
      for (let link = graph.firsts[id]; link !== NONE; link = graph.nexts.values[link]) {
        if (search.hasSeenForwards(graph.sources.values[link])) continue;
        const move = moveOf(id, link);
        replayForwards(context, move.slice(0, 1), move.slice(1));
      }
    }
  }

  conclude(ending: Ending, stats: SearchStats): ShortestPaths<S> {
    const { context, counting } = this;
    const outcome = ending === "finished" ? this.outcome : ending;
    if (typeof outcome !== "object" || counting === undefined) {
      const none = { cost: Infinity, count: 0n, paths: nothing, states: nothing, stats };
      if (outcome !== "unreachable") {
        return { status: "stopped", reason: outcome as StopReason, ...none };
      }
      context.vouchForAll();
      return { status: "unreachable", ...none };
    }
    context.vouchForPath(outcome.path);
    const { graph, counter } = counting;
    const { registry } = this.search;
    const { order, isUsed, count } = counter;
    const replay = registry.hasVariants ? new Replay(context.space, registry) : undefined;
    graph.keep(context.scratch);
    return {
      status: "found",
      cost: outcome.cost,
      count,
      *paths(): IterableIterator<S[]> {
        for (const ids of listPaths(graph)) {
          yield replay?.statesOf(ids) ?? ids.map((id) => registry.get(id));
        }
      },
      *states(): IterableIterator<S> {
        for (const id of order) if (isUsed[id] === 1) yield registry.get(id);
      },
      stats,
    };
  }
}

function nothing(): IterableIterator<never> {
  return [].values();
}

/** Every loop-free path of the graph, as ids from start to goal. */
function* listPaths(graph: OptimalGraph): Generator<number[], void, undefined> {
  const walk = new BackWalk(
    graph,
    (id) => graph.starts.has(id),
    () => true,
  );
  for (const goal of graph.goals) {
    walk.begin(goal);
    do {
      if (walk.hasArrived) yield walk.route.toReversed();
    } while (walk.step());
  }
}
