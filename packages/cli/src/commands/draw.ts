import { captureGraph, startFrom, type CapturedGraph } from "@statespace/core";
import { formatDot } from "@statespace/core/report";
import { EXIT_NO_PATH } from "#shell/failure";
import type { Output } from "../job/messages.js";
import { search, stopped } from "../job/search.js";
import { jsonLine } from "../json.js";
import { isSvg } from "../picture/write-picture.js";
import { loadProblemFile, pickProblem } from "../problem-file/load.js";
import { formatCount } from "../progress.js";
import type { DrawFlags } from "./flags.js";
import { pickStrategy, runStrategy } from "./strategy.js";

/** Laying a graph out takes long, and text does not. */
const MAX_SVG_STATES = 200;
const MAX_DOT_STATES = 10_000;

const WHY_NO_MORE: Partial<Record<string, string>> = {
  maxStates: "For more, raise --max-states.",
  timeout: "The time ran out. For more, raise --timeout.",
  memory: "Memory ran out.",
};

export async function draw(file: string, words: string[], flags: DrawFlags): Promise<Output> {
  const { out, maxStates = isSvg(out) ? MAX_SVG_STATES : MAX_DOT_STATES } = flags;
  const loaded = await loadProblemFile(file, words);
  const strategy = flags.strategy === undefined ? undefined : pickStrategy(loaded, flags.strategy);
  const problem = pickProblem(loaded, flags.problem);
  const capture = (start: unknown): Promise<CapturedGraph<unknown>> =>
    search(captureGraph, { ...problem, start }, flags, {
      progress: "Capturing",
      options: { maxStates },
    });

  let graph = await capture(problem.start);
  let centre = "start";
  if (strategy !== undefined && graph.status === "stopped") {
    const first = await runStrategy(strategy, problem, flags);
    if (first.status === "found" && first.path.length < maxStates) {
      graph = { ...(await capture(startFrom(first.path))), starts: graph.starts };
      centre = "path";
    }
  }
  // Only the expansions within the picture are kept, however many the search makes.
  const shaded = new Set<number>();
  const onExpand = (state: unknown): void => void shaded.add(graph.indexOf(state));
  const result = strategy && (await runStrategy(strategy, problem, flags, onExpand));
  const best = result?.status === "stopped" ? result.best : undefined;
  const found = result?.status === "found" ? result : undefined;
  const dot = formatDot(graph, {
    show: loaded.show,
    path: (found ?? best)?.path,
    expanded: graph.states.filter((_, index) => shaded.has(index)),
  });

  const [states, complete] = [graph.states.length, graph.status === "complete"];
  const extent = complete
    ? `all ${formatCount(states)} states.`
    : `${formatCount(states)} states around the ${centre}. ${WHY_NO_MORE[graph.reason ?? ""]}`;
  const isUnreachable = result?.status === "unreachable";
  const remark = isUnreachable ? " No path exists." : best ? " The path is the best so far." : "";
  return {
    picture: { dot, states },
    stdout: flags.json
      ? jsonLine({ file: out, states, complete, status: result?.status, cost: found?.cost })
      : `Wrote ${out}, with ${extent}${remark}\n`,
    ...(result?.status === "stopped" && stopped(result.reason)),
    ...(isUnreachable && { status: EXIT_NO_PATH }),
  };
}
