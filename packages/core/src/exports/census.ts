export { census, type CensusOptions } from "../tools/census/census.js";
export { helpCensus } from "../tools/census/help-census.js";
export { permutationKeys, type PermutationKeys } from "../tools/census/permutation-keys.js";
export type { Census } from "../tools/census/task.js";
