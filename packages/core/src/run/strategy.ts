import { checkOptions, SEARCH_RULES } from "../contract/option-rules.js";
import type { OptionRules } from "../contract/option-rules.js";
import type { SearchOptions } from "../contract/options.js";
import type { SearchResult } from "../contract/result.js";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import { SearchContext } from "../kernels/context.js";
import type { Kernel } from "../kernels/kernel.js";
import { ResolvedSpace } from "../space/resolved-space.js";
import { listStarts, type Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";
import { Driver, type Ending } from "./driver.js";

/**
 * A search function, such as {@link bfs} or {@link aStar}.
 *
 * @typeParam O - The options that it takes.
 *
 * @category Strategies
 */
export type Strategy<S, O = SearchOptions<S>> = (
  space: StateSpace<S>,
  start: S | Starts<S>,
  options?: O,
) => SearchResult<S>;

/** What makes one strategy differ from the others. */
export interface Plan<O = unknown> {
  kernel<S>(context: SearchContext<S>, options: O): Kernel<S>;
  /** Its options, if it takes more than the common ones. */
  rules?: OptionRules;
  defaultMaxExpansions?: number;
}

const plans = /* @__PURE__ */ new WeakMap<object, Plan<never>>();

/** Lets `searchAsync` and `createSearch` find the plan behind a strategy's function. */
export function registerPlan(strategy: object, plan: Plan<never>): void {
  plans.set(strategy, plan);
}

export function planOf<O>(strategy: object): Plan<O> {
  const plan = plans.get(strategy);
  if (plan !== undefined) return plan as Plan<O>;
  throw new SearchError(
    "invalid-argument",
    `The first argument is ${show(strategy)}, which is not a strategy of @statespace/core. ` +
      `Pass the imported function itself, such as bfs or aStar, then the space and the start.`,
  );
}

/** One search, from its arguments to its result. Plain, stepped and async calls all use it. */
export class Run<S, O extends SearchOptions<S>> {
  readonly kernel: Kernel<S>;
  readonly driver: Driver<S>;
  private readonly context: SearchContext<S>;

  constructor(plan: Plan<O>, space: StateSpace<S>, start: S | Starts<S>, options: O = {} as O) {
    const resolved = new ResolvedSpace(space);
    checkOptions(options, plan.rules ?? SEARCH_RULES);
    const context = new SearchContext(resolved, listStarts(start), options);
    this.context = context;
    this.kernel = plan.kernel(context, options);
    this.driver = new Driver(this.kernel, context, options);
    this.driver.defaultMaxExpansions(plan.defaultMaxExpansions ?? Infinity);
  }

  /** Builds the result, and releases the kernel. */
  conclude(ending: Ending): SearchResult<S> {
    const { kernel } = this;
    const { stats } = this.driver;
    const outcome = ending === "finished" ? kernel.outcome() : ending;
    const closest = typeof outcome === "object" ? undefined : kernel.closest?.();
    kernel.release();
    this.context.moves.release();
    if (typeof outcome === "object") {
      return { status: "found", path: outcome.path, cost: outcome.cost, stats };
    }
    const rest = closest === undefined ? { stats } : { closest, stats };
    if (outcome === "unreachable") return { status: "unreachable", ...rest };
    return { status: "stopped", reason: outcome === "pruned" ? "maxCost" : outcome, ...rest };
  }
}

export function runPlan<S, O extends SearchOptions<S>>(
  plan: Plan<O>,
  space: StateSpace<S>,
  start: S | Starts<S>,
  options: O | undefined,
): SearchResult<S> {
  const run = new Run(plan, space, start, options);
  return run.conclude(run.driver.runToEnd());
}
