export { compare, type CompareOptions } from "../tools/compare.js";
export type { ComparisonRow } from "../tools/compare/row.js";
export type { Problem } from "../tools/compare/trial.js";
