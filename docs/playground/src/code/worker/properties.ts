// Verifies the export `properties`, and makes the trace of a violation into a picture to step through.
import { verify, type Verification, type VerifyOptions } from "@statespace/verify";
import { countOf } from "../../page.js";
import type { Frame, Report, Trace } from "../report.js";
import { describe } from "./describe.js";
import type { Drawing } from "./draw.js";
import type { NamedProblem } from "./exports.js";
import type { LoopWatch } from "./loop-watch.js";
import { picturesOf, type Stage } from "./trace.js";

const LIMITS = { timeoutMs: 2000, maxStates: 200_000 };

type Violation = Extract<Verification<unknown>, { status: "violated" }>;

export function verifyProperties(
  { space, start }: NamedProblem,
  properties: VerifyOptions<unknown>,
  loops: LoopWatch,
): { report: Report; violation: Violation | undefined } {
  const result = loops.during((onProgress) =>
    verify(space, start, { ...LIMITS, ...properties, onProgress }),
  );
  return {
    report: { kind: "verification", holds: result.status === "holds", text: result.message },
    violation: result.status === "violated" && result.path.length > 0 ? result : undefined,
  };
}

export function traceOfViolation(violation: Violation, { draw, show }: Stage): Trace {
  const { name, moves, loopStart } = violation;
  const { graph, path, caption } = draw(violation.path);
  const frames = path.map((state, i): Frame => {
    const move = i === 0 ? "The start" : `Move ${i} of ${moves.length}`;
    const named = i === 0 || moves[i - 1] === undefined ? "" : `: ${describe(moves[i - 1])}`;
    const text = `${move}${named}.${i === loopStart ? " The loop begins here." : ""}`;
    return { state: graph.indexOf(state), isBackward: false, frontier: [], text };
  });
  const loop =
    loopStart === undefined
      ? ""
      : `, and repeats the last ${countOf(moves.length - loopStart, "move")} for ever`;
  return {
    strategy: `trace of ${name}`,
    isViolation: true,
    ...picturesOf(withMovesTaken(graph, violation), path, show),
    caption,
    frames,
    outcome: `The trace has ${countOf(moves.length, "move")}${loop}.`,
  };
}

/** Of parallel moves a picture marks the cheapest, so those beside one of the trace are left out. */
function withMovesTaken(graph: Drawing["graph"], { path, moves }: Violation): Drawing["graph"] {
  const pairOf = (from: unknown, to: unknown): string =>
    `${graph.indexOf(from)} ${graph.indexOf(to)}`;
  const taken = new Map<string, string[]>();
  moves.forEach((move, i) => {
    const pair = pairOf(path[i], path[i + 1]);
    taken.set(pair, [...(taken.get(pair) ?? []), describe(move)]);
  });
  const movesFrom: typeof graph.movesFrom = (state) => {
    const all = graph.movesFrom(state);
    const isTaken = ({ to, move }: (typeof all)[number]): boolean =>
      taken.get(pairOf(state, to))?.includes(describe(move)) ?? false;
    const marked = new Set(all.filter(isTaken).map(({ to }) => graph.indexOf(to)));
    return all.filter((each) => isTaken(each) || !marked.has(graph.indexOf(each.to)));
  };
  return { ...graph, movesFrom };
}
