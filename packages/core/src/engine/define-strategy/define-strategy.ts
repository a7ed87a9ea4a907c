import { CALLBACK, checkOptions, NAME, OWN_RULES, TIES } from "../../contract/option-rules.js";
import type { OptionRules } from "../../contract/option-rules.js";
import { SearchError } from "../../contract/search-error.js";
import type { DefinedStrategy, StrategyDefinition } from "./definition.js";
import { GeneratorKernel } from "./generator-kernel.js";
import { strategy } from "../strategy.js";

const RULES: OptionRules = {
  name: NAME,
  promises: {
    accepts: (value) =>
      value === "leastCost" || value === "fewestMoves" || typeof value === "function",
    expected: '"leastCost", "fewestMoves", a function of the options, or left out',
  },
  options: OWN_RULES,
  search: CALLBACK,
};

/**
 * Makes a strategy from a generator, to call or to pass to {@link createSearch}, {@link searchAsync}
 * or {@link compare}. The generator yields a node to have it expanded, so the engine applies every
 * limit and keeps the statistics. Only a loop that never yields, and tables of your own, escape it.
 *
 * @throws {@link SearchError} if the definition is not valid. A search throws if the generator
 * yields what is no node, or returns anything but a goal node, `"unreachable"` or `"incomplete"`.
 *
 * @example
 * ```ts
 * import { defineStrategy } from "@statespace/core";
 *
 * const firstMoves = defineStrategy({
 *   name: "firstMoves",
 *   *search({ starts, isGoal }) {
 *     let [node] = starts;
 *     while (node !== undefined && !isGoal(node)) [node] = yield node;
 *     return node ?? "incomplete";
 *   },
 * });
 *
 * const line = { neighbors: (n: number) => [n + 1], goal: (n: number) => n === 3, key: String };
 * console.log(firstMoves(line, 0).status, firstMoves(line, 4, { maxExpansions: 9 }).status); // found stopped
 * ```
 *
 * @category Writing a strategy
 */
export function defineStrategy<O = unknown>(definition: StrategyDefinition<O>): DefinedStrategy<O> {
  checkOptions(definition, RULES);
  const { name, promises, options } = { ...definition };
  if (name === undefined || definition.search === undefined) {
    throw new SearchError(
      "invalid-argument",
      "defineStrategy needs an object with a name and a generator: { name, *search(tools) { … } }.",
    );
  }
  return strategy<Partial<O> & { ties?: "oldest" }>({
    name,
    promises,
    options: { ties: TIES, ...options },
    kernel: (context, given) =>
      new GeneratorKernel(
        context,
        (tools) => definition.search(tools, given),
        given.ties,
        (typeof promises === "function" ? promises(given) : promises) !== undefined,
      ),
  });
}
