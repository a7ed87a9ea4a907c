import { captureGraph, defineSpace } from "@statespace/core";
import { formatDot } from "@statespace/core/report";
import { verify, type Verification } from "@statespace/verify";
import { EXIT_NO_PATH, Failure } from "#shell/failure";
import { printable } from "#shell/words";
import type { Output } from "../job/messages.js";
import { search, stopped } from "../job/search.js";
import { jsonLine } from "../json.js";
import { failureOf } from "../problem-file/errors.js";
import { loadProblemFile, pickProblem, textOf } from "../problem-file/load.js";
import type { VerifyFlags } from "./flags.js";

type Violation = Extract<Verification<unknown>, { status: "violated" }>;

export async function verifyFile(
  file: string,
  words: string[],
  flags: VerifyFlags,
): Promise<Output> {
  const loaded = await loadProblemFile(file, words);
  const { properties } = loaded;
  if (typeof properties !== "object" || properties === null || Array.isArray(properties)) {
    const fault =
      properties === undefined
        ? "there is nothing to verify"
        : `properties is ${textOf(properties)}`;
    throw new Failure(
      `${file}: ${fault}. Write export const properties = { always: { name: (state) => … } }, ` +
        `or {} to look for deadlocks alone.`,
    );
  }
  const problem = pickProblem(loaded, flags.problem);
  const result = await search<Verification<unknown>>(verify, problem, flags, {
    progress: "Verifying",
    options: properties,
  }).catch((error: unknown) => {
    const { message, status, excerpt } = failureOf(error);
    const { trace } = Object(error) as { trace?: unknown };
    const steps = trace instanceof Error ? printable(`${trace.message}\n`) : "";
    throw new Failure(message, status, excerpt + steps);
  });
  const stdout = flags.json ? jsonLine(result) : printable(`${result.message}\n`);
  if (result.status === "stopped") return { stdout, ...stopped(result.reason) };

  const status = result.status === "holds" ? 0 : EXIT_NO_PATH;
  if (flags.out === undefined) return { stdout, status };
  if (result.status === "holds" || result.path.length === 0)
    return { stdout, status, message: `There is no trace, so ${flags.out} was not written.` };
  const picture = drawTrace(result, loaded.show);
  return { stdout, status, picture, message: `Wrote the trace to ${flags.out}.` };
}

/** A node for each step, since a trace may pass a state twice. A loop leads back to where it began. */
function drawTrace(
  { path, moves, loopStart }: Violation,
  show: (state: unknown) => string,
): Output["picture"] {
  const last = path.length - 1;
  const steps = path.map((_, step) => (step === last ? (loopStart ?? last) : step));
  const trace = defineSpace({
    moves: (step: number) => (step < last ? [{ to: steps[step + 1], move: moves[step] }] : []),
  });
  const graph = captureGraph(trace, 0, { maxStates: Infinity });
  const dot = formatDot(graph, { show: (step) => show(path[step]), path: steps });
  // States with many fields are wide, so they read best one below the other.
  return {
    dot: dot.replace(/}\n$/, "  graph [rankdir=TB nodesep=0.6]\n}\n"),
    states: graph.states.length,
  };
}
