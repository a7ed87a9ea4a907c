import { checkOptions, limitRules } from "../contract/option-rules.js";
import type { SearchLimits } from "../contract/options.js";
import type { StopReason } from "../contract/result.js";
import { SearchContext } from "../kernels/context.js";
import type { Ending } from "../run/driver.js";
import type { ResolvedSpace } from "../space/resolved-space.js";
import { listStarts, type Starts } from "../space/starts.js";

/** Checks a tool's options, and makes the context of its search. */
export function prepare<S>(
  space: ResolvedSpace<S>,
  start: S | Starts<S>,
  limits: SearchLimits,
  defaultMaxStates?: number,
): SearchContext<S> {
  checkOptions(limits, limitRules);
  const { maxCost, maxStates = defaultMaxStates } = limits;
  return new SearchContext(space, listStarts(start), { maxCost, maxStates });
}

/** How a tool that goes through everything ended. */
export function coverage(
  ending: Ending,
  pruned: boolean,
): { status: "complete" } | { status: "stopped"; reason: StopReason } {
  if (ending !== "finished") return { status: "stopped", reason: ending };
  return pruned ? { status: "stopped", reason: "maxCost" } : { status: "complete" };
}
