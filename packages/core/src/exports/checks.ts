export { checkSpace, type SpaceCheck } from "../tools/check-space.js";
export type { SpaceProblem } from "../tools/check-space/findings.js";
