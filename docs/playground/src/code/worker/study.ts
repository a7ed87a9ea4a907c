// What Run does with a space: checks it, solves it, and compares the strategies on it.
import { anytimeAStar, aStar, beam, checkSpace, compare, movesOf } from "@statespace/core";
import { strategies, type CompareOptions, type StateSpace } from "@statespace/core";
import { formatTable } from "@statespace/core/report";
import { formatCount } from "../../page.js";
import { explainStop } from "../../stop-reasons.js";
import type { Report, Step } from "../report.js";
import { describe } from "./describe.js";

/** What the code exports. The library checks each of these when it gets it. */
interface Subject {
  space: StateSpace<unknown>;
  start: unknown;
  strategies?: CompareOptions<unknown>["strategies"];
  show?: (state: unknown) => unknown;
}

const CHECK_LIMITS = { timeoutMs: 1000, maxExpansions: 10_000 };
const PATH_LIMITS = { timeoutMs: 2000 };
const ROW_LIMITS = { timeoutMs: 500 };
const MAX_STEPS = 200;

export function study(exported: Record<string, unknown>, send: (report: Report) => void): void {
  const missing = ["space", "start"].filter((name) => !(name in exported));
  if (missing.length > 0) {
    const lines = missing.map((name) => `export const ${name} = …`).join(" and ");
    return send({ kind: "fault", text: `There is nothing to search yet. Write ${lines}` });
  }
  const subject = exported as unknown as Subject;
  send({ kind: "status", text: "Checking the space…" });
  send(check(subject));
  send({ kind: "status", text: "Looking for a path…" });
  send(solve(subject));
  const rows = compare(subject.space, subject.start, {
    ...ROW_LIMITS,
    strategies: subject.strategies ?? [...Object.values(strategies), beam, anytimeAStar],
    onRun: ({ phase, strategy }) =>
      send({ kind: "status", text: `Comparing: ${phase} ${strategy}…` }),
  });
  send({ kind: "comparison", text: formatTable(rows) });
}

function check({ space, start }: Subject): Report {
  const { ok, complete, statesChecked, problems, hints } = checkSpace(space, start, CHECK_LIMITS);
  const text = ok
    ? coverageOf(statesChecked, complete)
    : "The space has a fault, so a result may be wrong.";
  return { kind: "check", text, problems: problems.map(({ message }) => message), hints };
}

function coverageOf(states: number, isComplete: boolean): string {
  if (states === 0) return "No state could be checked.";
  if (states === 1) return `No fault in the ${isComplete ? "only" : "first"} state.`;
  return `No fault in ${isComplete ? "all" : "the first"} ${formatCount(states)} states.`;
}

function solve({ space, start, show = (state) => state }: Subject): Report {
  const exact = aStar(space, start, PATH_LIMITS);
  if (exact.status === "unreachable") return { kind: "path", text: "No path exists.", steps: [] };
  const stop =
    exact.status === "stopped" ? `aStar: ${explainStop(exact.reason, exact.stats)}.` : "";
  const result = stop === "" ? exact : strategies.greedy(space, start, PATH_LIMITS);
  if (result.status !== "found") {
    return { kind: "path", text: `${stop} greedy found no path either.`, steps: [] };
  }

  const { path, cost } = result;
  const shown = path.slice(0, MAX_STEPS + 1);
  const moves = space.move === undefined ? [] : movesOf(space, shown);
  const steps = shown.map((state, i): Step => ({
    move: i === 0 ? "start" : describe(moves[i - 1] ?? `move ${i}`),
    state: describe(show(state)),
  }));
  const size = `${formatCount(path.length - 1)} move${path.length === 2 ? "" : "s"}, at a cost of ${formatCount(cost)}`;
  const sentences = [
    stop === ""
      ? `${size}, by aStar.`
      : `${stop} greedy found ${size}, which may not be the least.`,
    shown.length < path.length ? `These are the first ${MAX_STEPS}.` : "",
  ];
  return { kind: "path", text: sentences.join(" ").trim(), steps };
}
