export { comparisonRows } from "../tools/compare/comparison-rows.js";
export { planComparison, type ComparisonPlan } from "../tools/compare/plan.js";
export type { ComparisonResult } from "../tools/compare/result.js";
