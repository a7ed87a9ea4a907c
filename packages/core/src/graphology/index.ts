/**
 * Searches on graphology graphs, and graphology graphs of spaces. This is the only entry that loads
 * `graphology`, which you install beside it.
 *
 * @module @statespace/core/graphology
 */
export { fromGraphology, type FromGraphologyOptions } from "./from-graphology.js";
export { toGraphology, type LabelOptions, type SpaceGraph } from "./to-graphology.js";
