/**
 * Checks the properties of a workflow or a protocol, and gives test paths through it.
 *
 * @module @statespace/verify
 */
export { verify } from "./verify.js";
export type { Verification, VerifyOptions, ViolationKind } from "./types.js";
export { coveringPaths, type Covering } from "./covering-paths.js";
