/**
 * Search strategies and tools for any {@link StateSpace}. This entry has no dependencies, and runs
 * in Node and in browsers.
 *
 * @module @statespace/core
 */
export type { ExplorableSpace, InPlaceMoves, Key, StateSpace } from "./space/state-space.js";
export type { AsyncExplorableSpace, AsyncSpace, RequestOptions } from "./space/async-space.js";
export { defineSpace, type Move, type SpaceDefinition } from "./space/define-space.js";
export { deriveSpace, type SpaceChanges } from "./space/derive-space.js";
export { reverseSpace } from "./space/reverse-space.js";
export { structuralKey } from "./space/structural-key.js";
export { startFrom, type Starts } from "./space/starts.js";
export { linkEdges } from "./space/link-edges.js";
export { movesOf } from "./space/moves-of.js";
export { CostSum } from "./space/cost-sum.js";

export { checkOptions, limitRules, type OptionRule } from "./contract/option-rules.js";
export type {
  BestFirstOptions,
  SearchLimits,
  SearchOptions,
  SearchSide,
} from "./contract/options.js";
export type {
  Closest,
  FrontierNode,
  Path,
  SearchResult,
  SearchStats,
  StopReason,
} from "./contract/result.js";
export { SearchError, type SearchErrorCode } from "./contract/search-error.js";

export { aStar, type AStarOptions } from "./strategies/a-star.js";
export { strategies, type StrategyName } from "./strategies/all.js";
export {
  anytimeAStar,
  type AnytimeOptions,
  type AnytimeSolution,
} from "./strategies/anytime-a-star.js";
export { beam, type BeamOptions } from "./strategies/beam.js";
export { bfs } from "./strategies/bfs.js";
export { bidirectionalAStar } from "./strategies/bidirectional-a-star.js";
export { bidirectionalBfs } from "./strategies/bidirectional-bfs.js";
export { dfs } from "./strategies/dfs.js";
export { dijkstra } from "./strategies/dijkstra.js";
export { dominanceAStar, type DominanceOptions } from "./strategies/dominance-a-star.js";
export { greedy } from "./strategies/greedy.js";
export { idaStar } from "./strategies/ida-star.js";

export { createSearch, type Search } from "./engine/create-search.js";
export { searchAsync, type AsyncOptions } from "./engine/async/search-async.js";
export type { Strategy, StrategyPromise } from "./engine/strategy.js";

export { defineStrategy } from "./engine/define-strategy/define-strategy.js";
export type {
  DefinedResult,
  DefinedStrategy,
  StrategyDefinition,
  StrategyTools,
} from "./engine/define-strategy/definition.js";
export type { SearchNode } from "./engine/define-strategy/node.js";
export type { NodeQueue } from "./engine/define-strategy/queue.js";
export type { ReachedSet } from "./engine/define-strategy/reached.js";

export { cheapestPaths } from "./tools/cheapest-paths/cheapest-paths.js";
export type { CheapestPaths } from "./tools/shared/path-list.js";
export { explore } from "./tools/explore/explore.js";
export type { Exploration } from "./tools/explore/result.js";
export { shortestPaths, type ShortestPathsOptions } from "./tools/shortest-paths/shortest-paths.js";
export type { ShortestPaths } from "./tools/shortest-paths/result.js";
export { maximize } from "./tools/maximize/maximize.js";
export type { MaximizeOptions, MaximumResult, MaximumSolution } from "./tools/maximize/types.js";
export {
  countPaths,
  type CountPathsOptions,
  type PathCount,
} from "./tools/count-paths/count-paths.js";
export { captureGraph } from "./tools/capture-graph/capture-graph.js";
export type { CapturedGraph } from "./tools/capture-graph/result.js";
export { simplePaths } from "./tools/simple-paths/simple-paths.js";
export { census, type CensusOptions } from "./tools/census/census.js";
export { helpCensus } from "./tools/census/help-census.js";
export { permutationKeys, type PermutationKeys } from "./tools/census/permutation-keys.js";
export type { Census } from "./tools/census/task.js";
export { createRouter } from "./tools/router/router.js";
export { loadRouter } from "./tools/router/load-router.js";
export type { Router } from "./tools/router/result.js";
export {
  loadPatternDatabase,
  patternDatabase,
  type PatternDatabase,
  type PatternOptions,
} from "./tools/pattern-database/pattern-database.js";
export { checkSpace } from "./tools/check-space/check-space.js";
export type { SpaceCheck, SpaceProblem } from "./tools/check-space/findings.js";
export { StateSummary } from "./tools/check-space/state-summary.js";
export { compare, type CompareOptions, type ComparisonProgress } from "./tools/compare/compare.js";
export type { ComparisonEntry, Searcher } from "./tools/compare/entrants.js";
export type { ComparisonRow, ComparisonRun } from "./tools/compare/row.js";
export type { Problem } from "./tools/compare/problem.js";
export { comparisonRows } from "./tools/compare/comparison-rows.js";
export { planComparison, type ComparisonPlan } from "./tools/compare/plan.js";
export type { ComparisonResult } from "./tools/compare/result.js";

export { defineTool } from "./tools/define-tool/define-tool.js";
export type { NumberedSpace, ToolDefinition, ToolRun } from "./tools/define-tool/definition.js";
export type { NodeProblem, NodeSearchOptions } from "./graph/node-problem.js";
export { NodeTable } from "./graph/node-table.js";
