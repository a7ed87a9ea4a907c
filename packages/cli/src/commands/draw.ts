import { extname } from "node:path";
import { captureGraph, startFrom, type CapturedGraph, type Problem } from "@statespace/core";
import { formatDot } from "@statespace/core/report";
import { EXIT_NO_PATH, Failure } from "#shell/failure";
import { print, showProgress } from "#shell/output";
import { deliver } from "#shell/write-file";
import { printJson } from "../json.js";
import { loadProblemFile, pickProblem } from "../problem-file/load.js";
import { formatCount, limitsOf, stopped } from "../progress.js";
import type { DrawFlags } from "./flags.js";
import { pickStrategy, runStrategy } from "./strategy.js";

/** By the picture's extension. Laying a graph out takes long, and text does not. */
const MAX_STATES: Partial<Record<string, number>> = { ".svg": 200, ".dot": 10_000, ".gv": 10_000 };
/** With more moves than this beyond those of a tree, layers are slow to find and hard to read. */
const MAX_EXTRA_MOVES = 80;
const BY_SPRINGS = {
  engine: "neato",
  graphAttributes: { overlap: "false", outputorder: "edgesfirst" },
  edgeAttributes: { len: 2 },
};

export async function draw(file: string, words: string[], flags: DrawFlags): Promise<void> {
  const { out } = flags;
  const extension = extname(out).toLowerCase();
  if (MAX_STATES[extension] === undefined) {
    throw new Failure(`Cannot draw ${JSON.stringify(out)}. Give a name ending in .svg or .dot.`);
  }
  const maxStates = flags.maxStates ?? MAX_STATES[extension];
  const loaded = await loadProblemFile(file, words);
  const strategy = flags.strategy === undefined ? undefined : pickStrategy(loaded, flags.strategy);
  const problem = pickProblem(loaded, flags.problem);
  const capture = (start: Problem<unknown>["start"]): CapturedGraph<unknown> =>
    captureGraph(problem.space, start, { ...limitsOf(flags, "Capturing"), maxStates });
  const limits = limitsOf(flags, "Searching");

  let graph = capture(problem.start);
  let centre = "start";
  if (strategy !== undefined && graph.status === "stopped") {
    const first = runStrategy(strategy, problem, limits);
    if (first.status === "found" && first.path.length < maxStates) {
      graph = { ...capture(startFrom(first.path)), starts: graph.starts };
      centre = "path";
    }
  }
  // Only the expansions within the picture are kept, however many the search makes.
  const shaded = new Set<number>();
  const onExpand = (state: unknown): void => void shaded.add(graph.indexOf(state));
  const result = strategy && runStrategy(strategy, problem, { ...limits, onExpand });
  const dot = formatDot(graph, {
    show: loaded.show,
    path: result?.status === "found" ? result.path : [],
    expanded: graph.states.filter((_, index) => shaded.has(index)),
  });
  await deliver(out, extension === ".svg" ? await layOut(dot, graph) : () => dot);

  const [states, complete] = [graph.states.length, graph.status === "complete"];
  const cost = result?.status === "found" ? result.cost : undefined;
  const extent = complete
    ? `all ${formatCount(states)} states.`
    : `${formatCount(states)} states around the ${centre}. For more, raise --max-states.`;
  const noPath = result?.status === "unreachable" ? " No path exists." : "";
  await (flags.json
    ? printJson({ file: out, states, complete, status: result?.status, cost })
    : print(`Wrote ${out}, with ${extent}${noPath}\n`));
  if (result?.status === "stopped") throw stopped(result.reason);
  if (result?.status === "unreachable") process.exitCode = EXIT_NO_PATH;
}

/** Loads Graphviz, and gives the function that has it draw. */
async function layOut(dot: string, graph: CapturedGraph<unknown>): Promise<() => string> {
  const graphviz = await (await import("@viz-js/viz")).instance();
  const moves = graph.states.reduce((sum: number, state) => sum + graph.movesFrom(state).length, 0);
  const isLayered = moves - graph.states.length <= MAX_EXTRA_MOVES;
  return () => {
    showProgress("Laying the picture out");
    return graphviz.renderString(dot, { format: "svg", ...(!isLayered && BY_SPRINGS) });
  };
}
