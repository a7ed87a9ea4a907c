export type { NodeProblem, NodeSearchOptions } from "../graph/node-problem.js";
export { NodeTable } from "../graph/node-table.js";
