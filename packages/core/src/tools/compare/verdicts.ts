import { sumOfUpTo } from "../../space/cost-sum.js";
import { isSettled, type Claim, type ComparisonResult } from "./result.js";
import type { ComparisonRun } from "./row.js";

export type Judged = ComparisonResult & ComparisonRun;

/** A settled run. Its cost and its moves are Infinity if it says that there is no path. */
interface Answer extends Claim {
  run: Judged;
  cost: number;
  moves: number;
}

/** Sets `optimal` and `warning` on each run, by how the other rows did on its problem. */
export function judge(rows: readonly (readonly Judged[])[], problems: number): void {
  const answersTo = (problem: number): Answer[] =>
    rows.flatMap((runs) => answerOf(runs[problem]) ?? []);
  const discredited = new Set<number>();
  for (let problem = 0; problem < problems; problem++) {
    const answers = answersTo(problem);
    for (const answer of answers) {
      const breach = findBreach(answer, answers);
      if (breach === undefined) continue;
      const { name = problems > 1 ? `problem ${problem + 1}` : undefined } = answer.run;
      const where = name === undefined ? "" : ` on ${name}`;
      answer.run.warning = `Strategies disagree${where}: ${breach}. ${adviceFor(answer)}`;
      discredited.add(answer.run.row);
    }
  }
  for (let problem = 0; problem < problems; problem++) {
    const answers = answersTo(problem);
    // The word of a row that has broken it on any problem proves nothing.
    const isProven = answers.some((each) => !discredited.has(each.run.row) && isProof(each));
    for (const answer of answers) {
      const isBeaten = answers.some((rival) => isBelow(rival, "cost", answer.cost, answer));
      if (answer.run.status === "found" && (isBeaten || isProven)) answer.run.optimal = !isBeaten;
    }
  }
}

function answerOf(run: Judged | undefined): Answer | undefined {
  if (run === undefined || !isSettled(run)) return undefined;
  return { run, cost: run.cost ?? Infinity, moves: run.moves ?? Infinity, ...run.claim };
}

/** A row's own space may hide a move, so what it proves need not hold for the problem. */
function isProof({ ownSpace, bestIn, lowerBound, cost }: Answer): boolean {
  return !ownSpace && (bestIn === "cost" || (lowerBound ?? -Infinity) >= cost);
}

function findBreach(answer: Answer, answers: readonly Answer[]): string | undefined {
  const { run, bestIn, maxCost = Infinity } = answer;
  const refute = (said: string, measure: "cost" | "moves", least: number): string | undefined => {
    const rival = answers.find(
      (each) => each.cost <= maxCost && isBelow(each, measure, least, answer),
    );
    return rival && `${run.strategy} ${said}, but ${rival.run.strategy} ${found(rival, measure)}`;
  };
  if (answer.cost === Infinity) return refute("says that there is no path", "cost", Infinity);
  if (bestIn !== undefined) {
    const said = `promises the optimum and ${found(answer, bestIn)}`;
    const breach = refute(said, bestIn, answer[bestIn]);
    if (breach !== undefined) return breach;
  }
  const lowerBound = answer.lowerBound ?? 0;
  return refute(`says that no path costs less than ${lowerBound}`, "cost", lowerBound);
}

/** Whether a rival's measure is below a figure of `answer` by more than rounding can explain. */
function isBelow(
  rival: Answer,
  measure: "cost" | "moves",
  figure: number,
  answer: Answer,
): boolean {
  const theirs = sumOfUpTo(rival.roundings ?? 0, rival[measure]);
  return theirs.isBelow(sumOfUpTo(answer.roundings ?? 0, figure));
}

function found(answer: Answer, measure: "cost" | "moves"): string {
  return measure === "cost" ? `found a cost of ${answer.cost}` : `found ${answer.moves} moves`;
}

function adviceFor({ run, ownSpace, ownSearch }: Answer): string {
  const check = ownSpace
    ? "See that the entry keeps every move and goal, and run checkSpace on that entry's space"
    : "Run checkSpace on the space";
  return ownSearch
    ? `${check}: if it finds no fault, ${run.strategy} breaks its promise.`
    : `${check} to find the fault.`;
}
