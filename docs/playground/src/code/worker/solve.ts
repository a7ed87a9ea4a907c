import { aStar, explore, greedy } from "@statespace/core";
import { countOf, formatCost } from "../../page.js";
import { explainStop } from "../../stop-reasons.js";
import type { Report, Step } from "../report.js";
import { describe } from "./describe.js";
import type { NamedProblem, Subject } from "./exports.js";
import type { LoopWatch } from "./loop-watch.js";

const PATH_LIMITS = { timeoutMs: 2000 };
const EXPLORE_LIMITS = { timeoutMs: 2000, maxStates: 200_000 };
const MAX_STEPS = 200;

interface Solution {
  report: Report;
  /** Empty if none was found. */
  path: unknown[];
}

export function hasGoal({ space }: NamedProblem): boolean {
  const { goal, goals } = Object(space) as Record<string, unknown>;
  return goal !== undefined || goals !== undefined;
}

export function describePath({ path, cost }: { path: unknown[]; cost: number }): string {
  return `${countOf(path.length - 1, "move")}, at a cost of ${formatCost(cost)}`;
}

/** `reached` describes the states that were checked, and is shown only if no path is found. */
export function solve(
  { space, start }: NamedProblem,
  show: Subject["show"],
  loops: LoopWatch,
  reached: string[],
): Solution {
  const exact = loops.during((onProgress) => aStar(space, start, { ...PATH_LIMITS, onProgress }));
  if (exact.status === "unreachable") return withoutPath("Path", "No path exists.", reached);
  const stop =
    exact.status === "stopped" ? `aStar: ${explainStop(exact.reason, exact.stats)}.` : "";
  const result =
    stop === ""
      ? exact
      : loops.during((onProgress) => greedy(space, start, { ...PATH_LIMITS, onProgress }));
  if (result.status !== "found")
    return withoutPath("Path", `${stop} greedy found no path either.`, reached);

  const { path, moves = [] } = result;
  const shown = path.slice(0, MAX_STEPS + 1);
  const steps = shown.map((state, i): Step => ({
    move: i === 0 ? "start" : describe(moves[i - 1] ?? `move ${i}`),
    state: show(state),
  }));
  const sentences = [
    stop === ""
      ? `${describePath(result)}, by aStar.`
      : `${stop} greedy found ${describePath(result)}, which may not be the least.`,
    shown.length < path.length ? `These are the first ${MAX_STEPS}.` : "",
  ];
  return {
    report: { kind: "path", title: "Path", text: sentences.join(" ").trim(), steps, hints: [] },
    path,
  };
}

/** What there is to say of a space that has no goal. */
export function exploreAll({ space, start }: NamedProblem, loops: LoopWatch): Solution {
  const { status, size, layerSizes } = loops.during((onProgress) =>
    explore(space, start, { ...EXPLORE_LIMITS, onProgress }),
  );
  const [states, depth] = [
    countOf(size, "state"),
    countOf(Math.max(layerSizes.length - 1, 0), "move"),
  ];
  const extent =
    status === "complete"
      ? `It has ${states}, the farthest ${depth} from the start.`
      : `It has at least ${states}, which is as far as the limits here allow.`;
  return withoutPath(
    "explore",
    `The space has no goal, so it was explored. ${extent} To search it, give it goal(state) or goals.`,
  );
}

function withoutPath(title: string, text: string, hints: string[] = []): Solution {
  return { report: { kind: "path", title, text, steps: [], hints }, path: [] };
}
