import type { Search, SearchResult, SearchStats } from "@statespace/core";
import type { Cell } from "../geometry/cell.js";
import type { PathQuery } from "./path-query.js";

/** Core's stepped search, with cells in place of the query's own nodes. */
export function steppedSearch(query: PathQuery): Search<Cell> {
  const search = query.createSearch();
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
      search.frontierNodes().map(({ state, parent, cost }) => ({
        state: query.cellOf(state),
        cost,
        heuristic: query.estimateOf(state),
        ...(parent !== undefined && { parent: query.cellOf(parent) }),
      })),
  };
}
