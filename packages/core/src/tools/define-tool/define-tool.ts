import {
  CALLBACK,
  checkOptions,
  limitRules,
  OWN_RULES,
  NAME,
} from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import type { FrontierNode, SearchStats } from "../../contract/result.js";
import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import { callable } from "../../engine/callable.js";
import type { SearchContext } from "../../engine/context.js";
import type { Ending, Task } from "../../engine/task.js";
import { WAITING } from "../../space/feed.js";
import type { Starts } from "../../space/starts.js";
import type { ExplorableSpace } from "../../space/state-space.js";
import { describeRoute } from "../../strategies/shared/frontier.js";
import type { ToolDefinition, ToolRun } from "./definition.js";
import { Numbering } from "./numbering.js";

/**
 * Makes a tool that walks a space breadth first, from a generator over numbered states. It takes the usual
 * limits, and {@link createSearch} and {@link searchAsync} take it, with an async space too. The space
 * needs no `goal`, and its costs may be negative.
 *
 * @throws {@link SearchError} if the definition is not valid.
 *
 * @example
 * ```ts
 * import { defineTool } from "@statespace/core";
 *
 * const countMoves = defineTool({
 *   name: "countMoves",
 *   begin(space) {
 *     let moves = 0;
 *     return {
 *       *steps() {
 *         for (let id = 0; id < space.size; moves += space.moveCount(id++)) yield id;
 *       },
 *       result: (reason) => ({ moves, reason }),
 *     };
 *   },
 * });
 * console.log(countMoves({ neighbors: (h) => [(h + 1) % 12, 0], key: Number }, 0).moves); // 24
 * ```
 *
 * @category Writing a plugin
 */
export function defineTool<O, R extends object>(
  definition: ToolDefinition<O, R>,
): <S>(
  space: ExplorableSpace<S>,
  start: S | Starts<S>,
  options?: Partial<O> & SearchLimits,
) => R & {
  /** The work done. */
  stats: SearchStats;
} {
  checkOptions(definition, { name: NAME, options: OWN_RULES, begin: CALLBACK });
  if (definition?.name === undefined || definition.begin === undefined) {
    throw misuse("defineTool needs an object with a name and begin(space, options).");
  }
  return callable<Partial<O> & SearchLimits>(definition.name, {
    rules: { ...limitRules, ...definition.options },
    goal: "optional",
    canWait: true,
    task: (context, options) => new ToolTask(context, (space) => definition.begin(space, options)),
  }) as never;
}

/** Runs a tool's generator: it expands each state that the generator yields. */
class ToolTask<S, R> implements Task<S, R & { stats: SearchStats }> {
  private readonly context: SearchContext<S>;
  private readonly space: Numbering<S>;
  private readonly run: ToolRun<R>;
  private readonly steps: ReturnType<ToolRun<R>["steps"]>;
  private step!: IteratorResult<number | undefined, void>;
  private readonly maxExpansions: number;

  constructor(context: SearchContext<S>, begin: (space: Numbering<S>) => ToolRun<R>) {
    this.context = context;
    this.space = new Numbering(context);
    this.run = begin(this.space);
    this.steps = this.run?.steps?.();
    if (!(Symbol.iterator in Object(this.steps) && "throw" in this.steps)) {
      throw misuse(
        "begin must return { *steps() { … }, result(reason) }, and neither may be async.",
      );
    }
    this.maxExpansions = context.maxExpansions ?? Infinity;
  }

  get stored(): number {
    return this.space.size;
  }

  start(): void {
    this.space.start();
    this.step = this.steps.next();
  }

  advance(budget: number): boolean {
    const { context } = this;
    for (let left = budget; this.step.done !== true; left--) {
      const id = this.step.value;
      // Other work goes on although the last expansion allowed has been made.
      context.maxExpansions = id === undefined ? Infinity : this.maxExpansions;
      if (left === 0 || context.expanded >= context.maxExpansions) return false;
      this.step = id === undefined ? this.steps.next() : this.expand(id);
    }
    return true;
  }

  private expand(id: number): typeof this.step {
    const { context, space } = this;
    if (!(Number.isInteger(id) && id > space.latest && id < space.size)) {
      throw misuse(
        `The tool yielded ${show(id)}. Yield a number above the last, and below the size.`,
      );
    }
    let states: readonly S[];
    try {
      context.ask(space.stateOf(id), "forward");
      states = space.expand(id);
    } catch (error) {
      if (error === WAITING || context.guard.refusal !== undefined) throw error;
      return this.steps.throw(error);
    }
    return this.steps.next(states);
  }

  conclude(ending: Ending, stats: SearchStats): R & { stats: SearchStats } {
    const reason = ending !== "finished" ? ending : this.space.isCut ? "maxCost" : undefined;
    return { ...this.run.result(reason), stats };
  }

  upcoming(count: number): S[] {
    return this.waiting(count).map((id) => this.space.stateOf(id));
  }

  frontier(): S[] {
    return this.upcoming(Infinity);
  }

  saveFrontier(): () => FrontierNode<S>[] {
    const { registry, parents, size } = this.space;
    const [ids, saved] = [this.waiting(Infinity), parents.values.slice(0, size)];
    return () => ids.map((id) => describeRoute(this.context.space, registry, saved, id));
  }

  private waiting(most: number): number[] {
    const first = (this.step?.value ?? this.space.size) as number;
    return Array.from({ length: Math.min(most, this.space.size - first) }, (_, i) => first + i);
  }
}

function misuse(message: string): SearchError {
  return new SearchError("invalid-argument", message);
}
