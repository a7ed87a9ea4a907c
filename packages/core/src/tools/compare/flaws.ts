import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import type { CostSum } from "../../space/cost-sum.js";
import { misstates } from "../../space/costs.js";
import { replay } from "../../space/replay.js";
import { limitRules } from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import type { Path } from "../../contract/result.js";
import { callable } from "../../engine/callable.js";
import type { SearchContext } from "../../engine/context.js";

/** Gives the cost of the path in its option `answer`, or else what is wrong with that. It is a run, so that it can wait. */
export const priceAnswer = /* @__PURE__ */ callable<{ answer: Path<unknown> } & SearchLimits>(
  "compare",
  {
    rules: { ...limitRules, answer: { accepts: () => true, expected: "a path" } },
    canWait: true,
    task: (context, { answer }) => ({
      stored: 0,
      start(): void {},
      advance: () => true,
      conclude: (ending) =>
        ending === "finished" ? price(answer, context) : `its path was not checked: ${ending}`,
    }),
  },
);

function price<S>(
  { path, cost }: Path<S>,
  { space, starts, guard }: SearchContext<S>,
): CostSum | string {
  guard.feed?.expect(path.slice(0, -1));
  const isFirst = (start: S): boolean => space.key(start) === space.key(path[0]);
  if (path.length === 0 || !starts.some(isFirst)) {
    return "its path does not begin at the start";
  }
  let flaw: string | undefined;
  const refuse = (from: S, to: S): SearchError => {
    flaw = `its path goes from ${show(from)} to ${show(to)}, which is not a move`;
    return new SearchError("inconsistent-space", flaw);
  };
  try {
    const { path: real, sum } = replay(space, [...path], { refuse });
    if (!space.isGoal(real[real.length - 1])) return "its path does not end at a goal";
    if (Number.isFinite(cost) && !misstates(cost, sum)) return sum;
    return `it reports the cost ${show(cost)} for a path that costs ${sum.value}`;
  } catch (error) {
    if (flaw === undefined) throw error;
    return flaw;
  }
}
