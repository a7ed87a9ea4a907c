import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import { procedureOf } from "../../engine/callable.js";
import { promiseOf, type Strategy, type StrategyPromise } from "../../engine/strategy.js";
import { strategies, type StrategyName } from "../../strategies/all.js";

export type Choice<S> = StrategyName | Strategy<S> | { name: string; search: Strategy<S> };

/** A strategy in a comparison. */
export interface Entrant<S> {
  name: string;
  search: Strategy<S>;
  /** Whether the engine runs it, so that it keeps to the limits and gives only real paths. */
  isTrusted: boolean;
  promise: StrategyPromise | undefined;
}

const NAMES = /* @__PURE__ */ Object.keys(strategies) as StrategyName[];

export function listEntrants<S>(choices: readonly Choice<S>[] = NAMES): Entrant<S>[] {
  return choices.map((choice, index) => {
    const { name, search } = unpack(choice);
    if (typeof search !== "function" || (name !== undefined && typeof name !== "string")) {
      throw new SearchError(
        "invalid-option",
        `strategies holds ${show(choice)}. Use a search function, { name, search }, or one of: ` +
          `${NAMES.join(", ")}.`,
      );
    }
    const isTrusted = procedureOf(search) !== undefined;
    return {
      name: name ?? (search.name || `strategy ${index + 1}`),
      search,
      isTrusted,
      promise: promiseOf(search),
    };
  });
}

function unpack<S>(choice: Choice<S> | undefined): { name?: string; search?: Strategy<S> } {
  if (typeof choice === "function") return { search: choice };
  if (typeof choice !== "string") return choice ?? {};
  return NAMES.includes(choice) ? { search: strategies[choice] } : {};
}
