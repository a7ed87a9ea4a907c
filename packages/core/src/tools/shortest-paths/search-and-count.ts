import type { FrontierNode, SearchStats, StopReason } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import type { Outcome } from "../../engine/kernel.js";
import type { Ending, Task } from "../../engine/task.js";
import { replay } from "../../space/replay.js";
import { joinHalves } from "../../strategies/shared/both-ends.js";
import { BackWalk } from "./back-walk.js";
import { OneWayTies } from "./one-way.js";
import type { OptimalGraph, TieSearch } from "./optimal-graph.js";
import { PathCounter } from "./path-counter.js";
import type { ShortestPaths } from "./result.js";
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
    return this.search.kernel.registry.size;
  }

  upcoming(count: number): S[] {
    return this.counting === undefined ? this.search.kernel.upcoming(count) : [];
  }

  frontier(): S[] {
    return this.search.kernel.frontier();
  }

  saveFrontier(): () => FrontierNode<S>[] {
    return this.search.kernel.saveFrontier();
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
      context.maxExpansions ??= context.expanded + DEFAULT_CYCLE_STEPS;
    }
    if (!this.counting.counter.advance(pauseAt - context.expanded)) return false;
    this.replayBackwardMoves(this.counting.graph, this.counting.counter);
    return true;
  }

  /** Makes each move that was found backwards, and lies on a path, forwards. */
  private replayBackwardMoves({ back }: OptimalGraph, { order, isUsed }: PathCounter<S>): void {
    const { context, search } = this;
    const { registry } = search.kernel;
    if (!(search instanceof TwoWayTies)) return;
    for (const to of order) {
      back.forEach(to, (from) => {
        if (isUsed[from] + isUsed[to] < 2 || search.hasExpanded(from)) return;
        const { path } = joinHalves(context, [registry.get(from)], [registry.get(to)]);
        search.variants.compare(path[1], registry.get(to));
      });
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
      return { status: "unreachable", ...none };
    }
    const { graph, counter } = counting;
    const { registry } = this.search.kernel;
    const { order, isUsed, count } = counter;
    const { space } = context;
    const { hasSeenOne } = this.search.variants;
    graph.back.keep();
    return {
      status: "found",
      cost: outcome.cost,
      count,
      *paths(): IterableIterator<S[]> {
        for (const ids of listPaths(graph)) {
          const path = ids.map((id) => registry.get(id));
          yield hasSeenOne ? replay(space, path).path : path;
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
    graph.back,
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
