// Records each strategy's search, for the page to play on a picture.
import { createSearch, deriveSpace, SearchError } from "@statespace/core";
import type { DefinedResult, Search, SearchOptions } from "@statespace/core";
import { countOf, formatCount } from "../../page.js";
import { explainStop } from "../../stop-reasons.js";
import type { Frame, Trace } from "../report.js";
import { dotOf, simplify } from "./dot.js";
import { moveCountOf, type Drawing } from "./draw.js";
import type { NamedProblem, Subject } from "./exports.js";
import type { LoopWatch } from "./loop-watch.js";
import type { Row } from "./rows.js";
import { describePath, hasGoal } from "./solve.js";

const LIMITS = { maxExpansions: 20_000, maxStates: 50_000, timeoutMs: 500 };
/** After so many frames, only a state's first expansion gets one. */
const MAX_FRAMES = 500;
/** A frame looks up every state of the frontier, so it leaves out a wider one. */
const MAX_FRONTIER = 5000;
const CROWDED_MOVES = 30;

type Result = DefinedResult<unknown>;

export interface Stage {
  problem: NamedProblem;
  show: Subject["show"];
  draw: (path: unknown[]) => Drawing;
  /** The path to draw around for a strategy that finds none. */
  knownPath: unknown[];
  loops: LoopWatch;
}

/** Gives nothing for a strategy that cannot go step by step here. The comparison says if it cannot run. */
export function traceOf(entry: Row, stage: Stage): Trace | undefined {
  const { problem, show, draw, knownPath, loops } = stage;
  try {
    const result = loops.during(
      (onProgress) => open(entry, problem, { onProgress }).advance(Infinity) as Result,
    );
    const isFound = result.status === "found";
    const { graph, path, caption } = draw(isFound ? result.path : knownPath);
    return {
      strategy: entry.name,
      isViolation: false,
      ...picturesOf(graph, isFound ? path : [], show),
      caption,
      frames: framesOf(entry, problem, graph, result.stats.expanded),
      outcome: outcomeOf(result, problem),
    };
  } catch (error) {
    if (error instanceof SearchError) return undefined;
    throw error;
  }
}

export function picturesOf(
  graph: Drawing["graph"],
  path: unknown[],
  show: Subject["show"],
): Pick<Trace, "dot" | "simpleDot" | "isCrowded"> {
  return {
    dot: dotOf(graph, { show, path }),
    simpleDot: dotOf(simplify(graph, path), { show, path }),
    isCrowded: moveCountOf(graph) > CROWDED_MOVES,
  };
}

function open(
  entry: Row,
  problem: NamedProblem,
  hooks: SearchOptions<unknown>,
): Search<unknown, Result> {
  const given = hasGoal(problem)
    ? problem.space
    : deriveSpace(problem.space, { goal: () => false });
  const space = typeof entry.space === "function" ? entry.space(given) : given;
  const options: Record<string, unknown> = { ...entry.options };
  for (const [name, limit] of Object.entries(LIMITS))
    options[name] = Math.min(limit, Number(options[name] ?? limit));
  return createSearch(entry.search, space, problem.start, { ...options, ...hooks });
}

/** Runs the search again, now that it is known which states are drawn. */
function framesOf(
  entry: Row,
  problem: NamedProblem,
  graph: Drawing["graph"],
  expansions: number,
): Frame[] {
  const frames: Frame[] = [];
  const seen = new Set<number>();
  let latest: Pick<Frame, "state" | "isBackward"> | undefined;
  const search = open(entry, problem, {
    // It goes as far as the first run did, although single steps are slower.
    timeoutMs: undefined,
    onExpand(state, side) {
      const index = graph.indexOf(state);
      if (index < 0 || (frames.length >= MAX_FRAMES && seen.has(index))) return;
      seen.add(index);
      latest = { state: index, isBackward: side === "backward" };
    },
  });
  while (search.result === undefined && search.stats.expanded < expansions) {
    search.advance(1);
    if (latest === undefined) continue;
    const waiting = search.frontier();
    const frontier =
      waiting.length > MAX_FRONTIER ? [] : waiting.map((state) => graph.indexOf(state));
    frames.push({
      ...latest,
      frontier: frontier.filter((index) => index >= 0),
      text: `Expansion ${formatCount(search.stats.expanded)} of ${formatCount(expansions)}`,
    });
    latest = undefined;
  }
  return frames;
}

function outcomeOf(result: Result, problem: NamedProblem): string {
  if (result.status === "stopped") return `${explainStop(result.reason, result.stats)}.`;
  const work = countOf(result.stats.expanded, "expansion");
  if (result.status === "found") return `${work}. Found ${describePath(result)}.`;
  return `${work}. ${hasGoal(problem) ? "No path exists" : "Every state is explored"}.`;
}
