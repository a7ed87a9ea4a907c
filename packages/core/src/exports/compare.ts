export { compare, type CompareOptions, type ComparisonProgress } from "../tools/compare.js";
export type { ComparisonEntry, Searcher } from "../tools/compare/entrants.js";
export type { ComparisonRow, ComparisonRun } from "../tools/compare/row.js";
export type { Problem } from "../tools/compare/problem.js";
