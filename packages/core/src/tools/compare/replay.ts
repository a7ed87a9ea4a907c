import { show } from "../../contract/show.js";
import { misstates } from "../../space/costs.js";
import { ResolvedSpace } from "../../space/resolved-space.js";
import { listStarts } from "../../space/starts.js";
import type { Searcher } from "./entrants.js";
import type { Problem } from "./problem.js";

/** What is wrong with a result as an answer to the problem, if anything. */
export function findFlaw<S>(
  result: ReturnType<Searcher<S>>,
  problem: Problem<S>,
): string | undefined {
  const status = (result as typeof result | undefined)?.status;
  if (status === "unreachable" || status === "stopped") return undefined;
  if (status !== "found" || result.status !== "found" || !Array.isArray(result.path)) {
    return `it returned ${show(result)}, which is not a SearchResult`;
  }
  const { path, cost } = result;
  const space = new ResolvedSpace(problem.space);
  const includes = (states: Iterable<S>, state: S): boolean =>
    [...states].some((each) => space.key(each) === space.key(state));

  if (path.length === 0 || !includes(listStarts(problem.start), path[0])) {
    return "its path does not begin at the start";
  }
  for (let i = 1; i < path.length; i++) {
    if (includes(space.source.listed(path[i - 1], "forward"), path[i])) continue;
    return `its path goes from ${show(path[i - 1])} to ${show(path[i])}, which is not a move`;
  }
  if (!space.isGoal(path[path.length - 1])) return "its path does not end at a goal";
  const actual = space.pathCost(path);
  const isTrue = Number.isFinite(cost) && !misstates(cost, actual);
  return isTrue
    ? undefined
    : `it reports the cost ${show(cost)} for a path that costs ${actual.value}`;
}
