import type { StopReason } from "@statespace/core";
import { changesOf } from "./changes.js";
import { labelOf, show } from "./show.js";
import type { Finding } from "./types.js";

export interface Trace {
  path: unknown[];
  moves: unknown[];
  loopStart?: number;
}

/** Of a longer stretch of a trace, the middle is left out. */
const MOST_LINES = 60;
const MAX_NAME_WIDTH = 28;
const MAX_START_LENGTH = 500;

const count = (n: number, noun: string): string =>
  `${n.toLocaleString("en-US")} ${noun}${n === 1 ? "" : "s"}`;

export function holds(size: number): string {
  return `Every property holds in ${size === 1 ? "the one state" : `all ${count(size, "state")}`}.`;
}

export function stopped(reason: StopReason, size: number): string {
  const advice = reason === "aborted" ? "" : " Raise that limit, or make the model smaller.";
  return `Stopped (${reason}) after ${count(size, "state")}, with no violation so far.${advice}`;
}

export function violated({ kind, name }: Finding, trace: Trace, size: number): string {
  const after =
    trace.moves.length === 0 ? "at the start" : `after ${count(trace.moves.length, "move")}`;
  const run = trace.loopStart === undefined ? "this run ends" : "this fair run goes on for ever";
  const causes = {
    always: `it is false ${after}`,
    everyMove: "it is false of the last of these moves",
    sometimes: `it is true in none of the ${count(size, "state")}`,
    recoverable: `${after}, no path leads to a state where it is true`,
    eventually: `${run}, and it is never true`,
    leadsTo: `${run}, and its first part is never followed by its second`,
  };
  const heading =
    kind === "deadlock"
      ? `Deadlock: ${after} there is no move, and the state is no goal.`
      : `${kind} ${labelOf(name)} is violated: ${causes[kind]}.`;
  return kind === "sometimes" ? heading : `${heading}\n${listTrace(trace)}`;
}

/** The start, and then each move with the fields that it changed. */
export function listTrace({ path, moves, loopStart }: Trace): string {
  const isShown = (step: number): boolean =>
    [0, loopStart ?? 0, moves.length].some((mark) => Math.abs(step - mark) <= MOST_LINES / 2);
  const names = moves.map((move, i) =>
    move === undefined || !isShown(i + 1) ? "" : labelOf(move),
  );
  const width = names.reduce(
    (most, name) => Math.max(most, Math.min(name.length, MAX_NAME_WIDTH)),
    0,
  );
  const digits = String(moves.length).length;
  const lines = [`  start: ${show(path[0], MAX_START_LENGTH)}`];
  for (let step = 1; step < path.length; step++) {
    if (step - 1 === loopStart) lines.push("  the loop begins:");
    if (isShown(step)) {
      const changes = changesOf(path[step - 1], path[step]).join(", ") || "(no change)";
      lines.push(
        `  ${String(step).padStart(digits)}. ${width > 0 ? `${names[step - 1].padEnd(width)}  ` : ""}${changes}`,
      );
    } else if (isShown(step - 1)) lines.push("  …");
  }
  if (loopStart !== undefined) {
    const drift = changesOf(path[loopStart], path.at(-1)).join(", ");
    lines.push(`  and again from move ${loopStart + 1}, for ever`);
    if (drift) lines.push(`  (the loop closes only by the key, which merges states: ${drift})`);
  }
  return lines.join("\n");
}
