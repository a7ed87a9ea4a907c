import { limitRules } from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import { callable } from "../../engine/callable.js";
import type { Starts } from "../../space/starts.js";
import type { ExplorableSpace } from "../../space/state-space.js";
import type { SpaceCheck } from "./findings.js";
import { Inspection } from "./inspection.js";

const DEFAULT_STATES_CHECKED = 10_000;
const DEFAULT_MAX_STATES = 1_000_000;

/**
 * Looks for the faults that make a search silently wrong: a bad heuristic, a `key` that merges
 * different states, a method that changes a state or varies, a bad cost, and optional members that
 * disagree with `neighbors` and `cost`. Each problem comes with the states that prove it, so a
 * correct space raises none, however little of it is covered. The space needs no `goal`.
 *
 * It checks the 10,000 states nearest to the start, unless you set `maxExpansions`, `maxStates` or
 * `timeoutMs`, and stores a million at most unless you set `maxStates`. It ends early if `key` or
 * `neighbors` is erratic, since no other answer can then be trusted. What it saw before a limit is
 * still held to the heuristics, which calls none of your methods. After a timeout or an abort, that
 * gets a tenth of the time already spent, or 25 ms if that is more.
 *
 * Until it has seen a goal, it also follows the heuristic towards one, for up to as many states
 * again and 10,000 at most, since a path to a goal is what proves an estimate too high.
 *
 * @throws {@link SearchError} if a method is missing or returns the wrong type, or an option is bad.
 *
 * @example
 * ```ts
 * import { checkSpace } from "@statespace/core";
 *
 * const { problems } = checkSpace<number>(
 *   {
 *     neighbors: (n) => (n < 10 ? [n + 1, n + 2] : []),
 *     goal: (n) => n === 10,
 *     key: (n) => n,
 *     heuristic: (n) => Math.abs(10 - n), // a move can cover 2, so this is too high
 *   },
 *   0,
 * );
 * console.log(problems[0].kind); // heuristic-overestimates
 * ```
 *
 * @function
 * @category Tools
 */
export const checkSpace = /* @__PURE__ */ callable<SearchLimits>("checkSpace", {
  rules: limitRules,
  canWait: true,
  goal: "optional",
  defaultMaxStates: DEFAULT_MAX_STATES,
  reportsFaults: true,
  task(context, { maxStates, timeoutMs }) {
    if (maxStates === undefined && timeoutMs === undefined) {
      context.maxExpansions ??= DEFAULT_STATES_CHECKED;
    }
    return new Inspection(context, timeoutMs);
  },
}) as <S>(space: ExplorableSpace<S>, start: S | Starts<S>, options?: SearchLimits) => SpaceCheck<S>;
