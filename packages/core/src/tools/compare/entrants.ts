import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import type { Strategy } from "../../run/strategy.js";
import { strategies, type StrategyName } from "../../strategies/all.js";

export type Choice<S> = StrategyName | Strategy<S> | { name: string; search: Strategy<S> };

/** A strategy in a comparison. */
export interface Entrant<S> {
  name: string;
  search: Strategy<S>;
  /** Which of this package's strategies it is, if any. */
  builtIn: StrategyName | undefined;
}

const NAMES = /* @__PURE__ */ Object.keys(strategies) as StrategyName[];

export const PROMISES: Record<StrategyName, "moves" | "cost" | undefined> = {
  bfs: "moves",
  bidirectionalBfs: "moves",
  dijkstra: "cost",
  aStar: "cost",
  bidirectionalAStar: "cost",
  idaStar: "cost",
  greedy: undefined,
  dfs: undefined,
};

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
    const builtIn = NAMES.find((each) => strategies[each] === search);
    return { name: name ?? builtIn ?? (search.name || `strategy ${index + 1}`), search, builtIn };
  });
}

function unpack<S>(choice: Choice<S> | undefined): { name?: string; search?: Strategy<S> } {
  if (typeof choice === "function") return { search: choice };
  if (typeof choice !== "string") return choice ?? {};
  return NAMES.includes(choice) ? { search: strategies[choice] } : {};
}
