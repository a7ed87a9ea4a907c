import { FLAG } from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import type { SearchStats, StopReason } from "../../contract/result.js";
import type { Starts } from "../../space/starts.js";
import type { ExplorableSpace } from "../../space/state-space.js";
import { defineTool } from "../define-tool/define-tool.js";
import { Counting } from "./counting.js";

/**
 * How {@link countPaths} ended. Check `status` first: TypeScript then knows which fields exist.
 *
 * @category Results
 */
export type PathCount<S> =
  | {
      /** The count is exact. */
      status: "complete";
      /** How many paths there are, which may be none. */
      count: bigint;
      /** The work done. */
      stats: SearchStats;
    }
  | {
      /** A path can go round a cycle as often as it likes. */
      status: "infinite";
      /** The states of that cycle, each once and in the order of its moves. */
      cycle: S[];
      /** The work done. */
      stats: SearchStats;
    }
  | {
      /** A limit ended it, so the count is not known. */
      status: "stopped";
      /** Which limit. */
      reason: StopReason;
      /** The work done. */
      stats: SearchStats;
    };

/**
 * The options of {@link countPaths}.
 *
 * @category Options
 */
export interface CountPathsOptions extends SearchLimits {
  /** Counts each of several moves between the same two states, even if their names do not differ. */
  parallel?: boolean;
}

/**
 * Counts the paths to a goal exactly, without listing them, in time linear in the moves. A path ends
 * at the first goal that it meets or, if the space has no `goal`, where no move is left. A cycle on
 * the way to such an end makes the count infinite, and any other cycle does not.
 *
 * Moves between the same two states count once for each name. Costs may be negative.
 * If `maxCost` would leave out a path, the count is stopped. To count the paths within a budget, put
 * what is left of it into the state.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { countPaths } from "@statespace/core";
 *
 * const stairs = { neighbors: (n: number) => (n < 90 ? [n + 1, n + 2] : []), goal: (n: number) => n === 90, key: Number };
 * const result = countPaths(stairs, 0);
 * if (result.status === "complete") console.log(result.count); // 4660046610375530309n
 * ```
 *
 * @function
 * @category Tools
 */
export const countPaths = /* @__PURE__ */ defineTool<{ parallel: boolean }, object>({
  name: "countPaths",
  options: { parallel: FLAG },
  begin: (space, { parallel = false, maxCost = Infinity }) =>
    new Counting(space, parallel, maxCost),
}) as <S>(
  space: ExplorableSpace<S>,
  start: S | Starts<S>,
  options?: CountPathsOptions,
) => PathCount<S>;
