import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import type { CostSum } from "../../space/cost-sum.js";
import { misstates } from "../../space/costs.js";
import { replay } from "../../space/replay.js";
import { ResolvedSpace } from "../../space/resolved-space.js";
import { listStarts } from "../../space/starts.js";
import type { Problem } from "./problem.js";

/** The cost of a path as an answer to the problem, or else what is wrong with it. */
export function priceAnswer<S>(
  { path, cost }: { path: S[]; cost: number },
  problem: Problem<S>,
): CostSum | string {
  const space = new ResolvedSpace(problem.space);
  const isFirst = (start: S): boolean => space.key(start) === space.key(path[0]);
  if (path.length === 0 || !listStarts(problem.start).some(isFirst)) {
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
