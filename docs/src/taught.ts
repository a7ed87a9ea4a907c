// What each guide teaches, by the name of its file. The build checks every name here, and fails for
// an export that no guide teaches.

/**
 * A line begins with a word that the guide has in its code or in backticks. The exports on the line,
 * that word included if it is one, lead to the section that shows the word.
 */
export const TAUGHT: Readonly<Record<string, readonly string[]>> = {
  "getting-started": [
    "defineSpace",
    "bfs",
    "unreachable SearchResult Path SearchStats",
    "SearchError SearchErrorCode",
  ],
  "writing-a-space": [
    "defineSpace SpaceDefinition Move",
    "StateSpace ExplorableSpace",
    "structuralKey Key",
    "startFrom Starts",
    "deriveSpace SpaceChanges",
    "reverseSpace",
    "linkEdges",
    "movesOf",
  ],
  questions: [
    "maximize MaximizeOptions MaximumResult MaximumSolution",
    "countPaths CountPathsOptions PathCount",
    "shortestPaths ShortestPathsOptions ShortestPaths",
    "cheapestPaths CheapestPaths",
    "explore Exploration",
    "captureGraph CapturedGraph",
  ],
  "choosing-a-strategy": [
    "bfs strategies StrategyName Strategy",
    "bidirectionalBfs",
    "dijkstra",
    "aStar AStarOptions",
    "bidirectionalAStar",
    "idaStar",
    "greedy",
    "dfs",
    "beam BeamOptions",
    "anytimeAStar AnytimeOptions AnytimeSolution",
    "dominanceAStar",
  ],
  recipes: ["dominanceAStar DominanceOptions", "simplePaths"],
  "async-spaces": ["searchAsync AsyncOptions AsyncSpace AsyncExplorableSpace RequestOptions"],
  verify: ["verify VerifyOptions Verification ViolationKind", "coveringPaths Covering"],
  "seeing-a-space": [
    "checkSpace SpaceCheck SpaceProblem StateSummary",
    "formatDot DotOptions layoutsOf",
  ],
  "following-a-search": ["createSearch FrontierNode SearchSide", "ties BestFirstOptions"],
  "making-a-search-faster": [
    "patternDatabase PatternDatabase PatternOptions",
    "loadPatternDatabase",
    "inPlace InPlaceMoves",
  ],
  "counting-a-space": [
    "census CensusOptions Census",
    "permutationKeys PermutationKeys",
    "helpCensus",
  ],
  routing: ["createRouter Router", "loadRouter"],
  comparing: [
    "compare CompareOptions ComparisonRow ComparisonEntry ComparisonProgress",
    "perProblem Problem ComparisonRun",
    "planComparison ComparisonPlan ComparisonResult",
    "comparisonRows",
    "Searcher",
    "formatTable",
    "formatCsv",
    "formatMarkdown",
    "formatHtml",
    "formatCharts",
  ],
  "writing-a-strategy": [
    "defineStrategy StrategyDefinition StrategyTools DefinedStrategy DefinedResult StrategyPromise SearchNode",
    "queue NodeQueue",
    "reached ReachedSet",
    "CostSum",
  ],
  limits: [
    "maxExpansions SearchLimits SearchOptions StopReason Closest",
    "searchAsync",
    "createSearch Search",
  ],
  grid: [
    "createGrid TileGridDefinition CostGridDefinition Grid",
    "findPath PathOptions UnitOptions Cell",
    "diagonal Diagonal",
    "turnCost SpaceOptions FacingCell",
    "setOneWay OneWay Direction",
    "flowField FlowField FlowFieldOptions FlowTarget",
    "range RangeOptions CellInRange",
    "parseMap MovingAiMap",
    "parseScenarios Scenario",
  ],
  "prime-path": [
    "primePath PrimePathOptions",
    "primeSpace BaseOption",
    "primePassword",
    "primeGraph PrimeGraph PrimeGraphOptions",
    "primeStats PrimeStats PrimeStatsOptions",
  ],
  graphology: ["fromGraphology FromGraphologyOptions", "toGraphology LabelOptions SpaceGraph"],
  "writing-a-plugin": [
    "checkOptions OptionRule",
    "limitRules",
    "defineTool ToolDefinition ToolRun NumberedSpace",
    "NodeTable NodeProblem NodeSearchOptions",
  ],
};

/** The types whose members a guide means by a bare name, such as `avoid`. */
export const MEMBERS_MEANT: Readonly<Record<string, readonly string[]>> = {
  verify: ["VerifyOptions"],
  limits: ["SearchLimits"],
  comparing: ["CompareOptions"],
  routing: ["Router"],
  grid: ["Grid", "PathOptions", "RangeOptions", "UnitOptions", "SpaceOptions"],
};

/** The types of the common calls. In the search, their members come before others of that name. */
export const COMMON_TYPES: readonly string[] = [
  "StateSpace",
  "SearchLimits",
  "SearchOptions",
  "BestFirstOptions",
  "AStarOptions",
];
