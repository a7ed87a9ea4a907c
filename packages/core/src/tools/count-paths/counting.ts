import type { FrontierNode, SearchStats, StopReason } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import type { Ending, Task } from "../../engine/task.js";
import { cycleIn } from "../../graph/cycles.js";
import type { Graph } from "../../graph/graph.js";
import { strongComponents } from "../../graph/strong-components.js";
import { NO_COST } from "../../space/cost-sum.js";
import { CostColumn } from "../../store/cost-column.js";
import { NONE } from "../../store/parents.js";
import { ValueColumn } from "../../store/value-column.js";
import { Capture } from "../shared/capture.js";

/**
 * How {@link countPaths} ended. Check `status` first: TypeScript then knows which fields exist.
 *
 * @category Results
 */
export type PathCount<S> =
  | {
      /** The count is exact. */
      status: "complete";
      /** How many paths there are, which may be none. */
      count: bigint;
      /** The work done. */
      stats: SearchStats;
    }
  | {
      /** A path can go round a cycle as often as it likes. */
      status: "infinite";
      /** The states of that cycle, each once and in the order of its moves. */
      cycle: S[];
      /** The work done. */
      stats: SearchStats;
    }
  | {
      /** A limit ended it, so the count is not known. */
      status: "stopped";
      /** Which limit. */
      reason: StopReason;
      /** The work done. */
      stats: SearchStats;
    };

type Answer<S> = { status: "complete"; count: bigint } | { status: "infinite"; cycle: S[] };

const NODES_A_STEP = 16;

/** Captures the graph as far as the goals, and then counts over the part that leads to an end. */
export class Counting<S> implements Task<S, PathCount<S>> {
  private readonly context: SearchContext<S>;
  private readonly isParallel: boolean;
  private readonly capture: Capture<S>;
  /** The nodes at which a path ends. */
  private readonly ends: number[] = [];
  private steps: Generator<void, Answer<S> | undefined> | undefined = undefined;
  /** Absent if `maxCost` rules out a path. */
  private answer: Answer<S> | undefined = undefined;

  constructor(context: SearchContext<S>, isParallel: boolean) {
    const withCosts = context.maxCost < Infinity;
    this.context = context;
    this.isParallel = isParallel;
    this.capture = new Capture(context, { estimator: null, withCosts, auditsAll: true });
  }

  get stored(): number {
    return this.capture.registry.size;
  }

  start(): void {
    this.capture.start();
  }

  advance(budget: number): boolean {
    const { context, capture } = this;
    const { open } = capture.search.tree;
    const hasGoal = context.space.members.goal !== undefined;
    let left = budget;
    while (open.size > 0) {
      const node = open.top;
      if (context.space.isGoal(capture.registry.get(node))) this.ends.push(open.pop());
      else {
        if (left-- === 0) return false;
        capture.expandNext();
        if (!hasGoal && context.moves.count === 0) this.ends.push(node);
      }
    }
    context.maxExpansions = Infinity;
    for (this.steps ??= this.answerInSteps(); left > 0; left--) {
      const { done, value } = this.steps.next();
      if (!done) continue;
      this.answer = value;
      return true;
    }
    return false;
  }

  private *answerInSteps(): Generator<void, Answer<S> | undefined> {
    const { context, capture } = this;
    context.vouchForAll();
    const back = capture.graph.reversed();
    yield;
    const parts = strongComponents(back, this.ends, context.guard);
    yield;
    const cycle = cycleIn(back, parts)?.reverse();
    if (cycle) return { status: "infinite", cycle: cycle.map((id) => capture.registry.get(id)) };
    if (context.maxCost < Infinity && this.isAnyTooDear(back, parts.order)) return undefined;
    return { status: "complete", count: yield* this.count(back, parts.order) };
  }

  /** In `order`, a node comes after those that have a move to it. */
  private *count(back: Graph, order: Int32Array): Generator<void, bigint> {
    const { guard } = this.context;
    const counts = new ValueColumn<bigint | undefined>();
    // Counts are long, so each is dropped once no move is left to read it.
    const readers = guard.allocate(Int32Array, back.size);
    const addReader = (node: number): unknown => readers[node]++;
    for (const node of order) back.forEach(node, addReader);
    this.ends.forEach(addReader);

    let [count, latest] = [0n, NONE];
    const add = (node: number): void => {
      // The moves from one node lie together.
      const before = counts.get(node) as bigint;
      if (this.isParallel || node !== latest) count = count === 0n ? before : count + before;
      latest = node;
      if (--readers[node] === 0) counts.set(node, undefined);
    };
    for (let i = 0; i < order.length; i++) {
      guard.tick();
      count = order[i] < this.capture.startCount ? 1n : 0n;
      latest = NONE;
      back.forEach(order[i], add);
      counts.set(order[i], count);
      if (i % NODES_A_STEP === 0) yield;
    }
    [count, latest] = [0n, NONE];
    this.ends.forEach(add);
    return count;
  }

  private isAnyTooDear(back: Graph, order: Int32Array): boolean {
    const { context } = this;
    if (this.capture.search.hasPruned()) return true;
    const dearest = new CostColumn(context.scratch);
    dearest.reserve(back.size);
    return order.some((node) => {
      let most = NO_COST;
      const costs = new Map<number, number>();
      back.forEach(node, (from, cost) => {
        costs.set(from, (this.isParallel ? Math.max : Math.min)(cost, costs.get(from) ?? cost));
      });
      for (const [from, cost] of costs) {
        const sum = dearest.get(from).plus(cost);
        if (sum.value > most.value) most = sum;
      }
      dearest.set(node, most);
      return context.isTooDear(most);
    });
  }

  frontier(): S[] {
    return this.capture.search.frontier();
  }

  saveFrontier(): () => FrontierNode<S>[] {
    return this.capture.search.saveFrontier();
  }

  conclude(ending: Ending, stats: SearchStats): PathCount<S> {
    if (ending === "finished" && this.answer !== undefined) return { ...this.answer, stats };
    return { status: "stopped", reason: ending === "finished" ? "maxCost" : ending, stats };
  }
}
