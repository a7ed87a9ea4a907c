/**
 * Search strategies and tools for any {@link StateSpace}. This entry has no dependencies, and runs
 * in Node and in browsers.
 *
 * @module @statespace/core
 */
export type { ExplorableSpace, Key, StateSpace } from "./space/state-space.js";
export { startFrom, type Starts } from "./space/starts.js";
export { linkEdges } from "./space/link-edges.js";
export { movesOf } from "./space/moves-of.js";

export type { SearchLimits, SearchOptions, SearchSide } from "./contract/options.js";
export { checkOptions, limitRules, type OptionRule } from "./contract/option-rules.js";
export type { Closest, SearchResult, SearchStats, StopReason } from "./contract/result.js";
export { SearchError, type SearchErrorCode } from "./contract/search-error.js";

export { aStar, type AStarOptions } from "./strategies/a-star.js";
export { strategies, type StrategyName } from "./strategies/all.js";
export { bfs } from "./strategies/bfs.js";
export { bidirectionalAStar } from "./strategies/bidirectional-a-star.js";
export { bidirectionalBfs } from "./strategies/bidirectional-bfs.js";
export { dfs } from "./strategies/dfs.js";
export { dijkstra } from "./strategies/dijkstra.js";
export { greedy } from "./strategies/greedy.js";
export { idaStar } from "./strategies/ida-star.js";

export { createSearch, type Search } from "./run/create-search.js";
export { searchAsync } from "./run/search-async.js";
export type { Strategy } from "./run/strategy.js";

export * from "./exports/spaces.js";
export * from "./exports/paths.js";
export * from "./exports/checks.js";
export * from "./exports/compare.js";
export * from "./exports/tables.js";
