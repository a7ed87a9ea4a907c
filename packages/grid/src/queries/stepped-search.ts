import { aStar, createSearch } from "@statespace/core";
import type { Search, SearchResult, SearchStats } from "@statespace/core";
import type { Cell } from "../geometry/cell.js";
import type { PathQuery } from "./path-query.js";

/** Core's stepped search, with cells in place of the query's own states. */
export function steppedSearch(query: PathQuery): Search<Cell> {
  const search = createSearch<number>(aStar, query.space, query.start, query.limits);
  let result: SearchResult<Cell> | undefined;
  return {
    advance(expansions): SearchResult<Cell> | undefined {
      const ending = search.advance(expansions);
      return ending && (result ??= query.conclude(ending));
    },
    get result(): SearchResult<Cell> | undefined {
      return result;
    },
    get stats(): SearchStats {
      return search.stats;
    },
    frontier: () => search.frontier().map((state) => query.cellOf(state)),
    frontierNodes: () =>
      search.frontierNodes().map(({ state, parent, ...costs }) => ({
        state: query.cellOf(state),
        ...costs,
        ...(parent !== undefined && { parent: query.cellOf(parent) }),
      })),
  };
}
