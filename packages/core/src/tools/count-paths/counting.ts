import type { FrontierNode, SearchStats, StopReason } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import type { Ending, Task } from "../../engine/task.js";
import { cycleIn } from "../../graph/cycles.js";
import { strongComponents } from "../../graph/strong-components.js";
import { Capture } from "../shared/capture.js";
import { Tally } from "./tally.js";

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

/** Captures the graph as far as the goals, and then counts the paths through it. */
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
    this.capture = new Capture(context, {
      estimator: null,
      withCosts,
      withNames: !isParallel,
      allowsNegativeCosts: true,
    });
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
    const { context, ends } = this;
    const tally = new Tally(context, this.capture, this.isParallel);
    while (tally.advance(NODES_A_STEP)) yield;

    const beyondCycles = ends.filter((end) => !tally.isCounted(end));
    if (beyondCycles.length > 0)
      return { status: "infinite", cycle: this.cycleBefore(beyondCycles) };
    if (this.capture.search.hasPruned() || ends.some((end) => tally.isTooDear(end)))
      return undefined;
    return { status: "complete", count: ends.reduce((sum, end) => sum + tally.countOf(end), 0n) };
  }

  private cycleBefore(ends: readonly number[]): S[] {
    const { graph, registry } = this.capture;
    const back = graph.reversed();
    const cycle = cycleIn(back, strongComponents(back, ends, this.context.guard)) as number[];
    return cycle.reverse().map((node) => registry.get(node));
  }

  upcoming(count: number): S[] {
    return this.capture.search.upcoming(count);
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
