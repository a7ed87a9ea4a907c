import {
  defineTool,
  type ExplorableSpace,
  type NumberedSpace,
  type SearchLimits,
  type Starts,
  type StopReason,
  type ToolRun,
} from "@statespace/core";
import { Check } from "./check.js";
import * as message from "./message.js";
import { RULES } from "./properties.js";
import { traceOf, withTrace } from "./trace.js";
import type { Verification, VerifyOptions } from "./types.js";

/**
 * Checks properties in every state that can be reached, and gives the first violation with its trace. A `goal`
 * only marks the proper ends, and the check goes on past it.
 *
 * `always`, `everyMove` and deadlocks are checked as states are found, so their trace is a shortest one, and is
 * found in an endless space too. `recoverable`, `eventually` and `leadsTo` store every move. It takes the usual
 * limits, and {@link @statespace/core!createSearch} and {@link @statespace/core!searchAsync} take it.
 *
 * @throws {@link @statespace/core!SearchError} for a bad option, for a property that returns no boolean, or if
 * the key merges states so that a loop cannot be replayed. An exception from your own code passes through, with
 * the trace that led to it as its `trace`, and as its `cause` if it has none.
 *
 * @example
 * ```ts
 * import { defineSpace } from "@statespace/core";
 * import { verify } from "@statespace/verify";
 *
 * const job = defineSpace({
 *   moves: (at: string) => (at === "done" ? [] : [{ to: "trying", move: "fail" }, { to: "done", move: "succeed" }]),
 *   goals: ["done"],
 * });
 * const eventually = { finishes: (at: string) => at === "done" };
 * console.log(verify(job, "trying", { eventually }).status); // violated
 * console.log(verify(job, "trying", { eventually, weakFairness: (move) => move }).status); // holds
 * ```
 *
 * @function
 */
export const verify = /* @__PURE__ */ defineTool<
  Omit<VerifyOptions<unknown>, keyof SearchLimits>,
  object
>({
  name: "verify",
  options: RULES,
  begin,
}) as <S, M = unknown>(
  space: ExplorableSpace<S, M>,
  start: S | Starts<S>,
  options?: VerifyOptions<NoInfer<S>, NoInfer<M>>,
) => Verification<S, M>;

function begin(space: NumberedSpace, options: VerifyOptions<unknown>): ToolRun<object> {
  const check = new Check(space, options);
  let failure: { error: unknown } | undefined;
  return {
    *steps(): ReturnType<Check["steps"]> {
      try {
        yield* check.steps();
      } catch (error) {
        failure = { error };
      }
    },
    result(reason: StopReason | undefined): object {
      const { finding, at } = check;
      const { size } = space;
      if (finding !== undefined) {
        const trace = traceOf(space, finding);
        const { kind, name } = finding;
        return {
          status: "violated",
          kind,
          name,
          ...trace,
          size,
          message: message.violated(finding, trace, size),
        };
      }
      // A limit is an exception too, where it cuts into a step.
      if (failure !== undefined && (reason === undefined || reason === "maxCost")) {
        const { path, moves } = space.pathTo(at.id, at.place < 0 ? [] : [at.place]);
        throw withTrace(failure.error, { path, moves });
      }
      if (reason === undefined) return { status: "holds", size, message: message.holds(size) };
      return { status: "stopped", reason, size, message: message.stopped(reason, size) };
    },
  };
}
