import { sumLike } from "../../space/cost-sum.js";
import type { Entrant } from "./entrants.js";
import type { Problem } from "./problem.js";
import type { ComparisonRun } from "./row.js";
import type { Answer, Trial } from "./trial.js";

/** One entrant's answer to one problem, and what it says of that answer. */
interface Claim<S> {
  entrant: Entrant<S>;
  run: ComparisonRun;
  answer: Answer;
  /** The measure in which no path is better, by the entrant's word. */
  bestIn: "cost" | "moves" | undefined;
}

/** Sets `optimal` and `warning` on each run, by how the other trials did on its problem. */
export function judgeTrials<S>(trials: readonly Trial<S>[], problems: readonly Problem<S>[]): void {
  const fields = problems.map(({ space }, index) =>
    trials.flatMap((trial) => claimOf(trial, index, space.cost !== undefined) ?? []),
  );
  const discredited = new Set<Entrant<S>>();
  for (const [index, claims] of fields.entries()) {
    for (const claim of claims) {
      const breach = findBreach(claim, claims);
      if (breach === undefined) continue;
      const where = problems.length > 1 ? ` on problem ${index + 1}` : "";
      claim.run.warning = `Strategies disagree${where}: ${breach}. ${adviceFor(claim.entrant)}`;
      discredited.add(claim.entrant);
    }
  }
  for (const claims of fields) {
    // The word of an entrant that has broken it on any problem proves nothing.
    const isProven = claims.some((claim) => !discredited.has(claim.entrant) && isProof(claim));
    for (const { run, answer } of claims) {
      const isBeaten = claims.some((rival) => isBelow(rival.answer, "cost", answer.cost, answer));
      if (run.status === "found" && (isBeaten || isProven)) run.optimal = !isBeaten;
    }
  }
}

function claimOf<S>(trial: Trial<S>, index: number, hasCosts: boolean): Claim<S> | undefined {
  const { entrant, attempts } = trial;
  const { run, answer } = attempts[index] ?? {};
  if (answer === undefined) return undefined;
  // "Unreachable" is a promise, whoever makes it. A search that was cut short makes none.
  if (answer.cost === Infinity) return { entrant, run, answer, bestIn: "cost" };
  const promise = run.reason === undefined ? entrant.promise : undefined;
  const bestIn = promise && (promise === "fewestMoves" && hasCosts ? "moves" : "cost");
  return { entrant, run, answer, bestIn };
}

function isProof<S>({ bestIn, answer }: Claim<S>): boolean {
  return bestIn === "cost" || (answer.lowerBound ?? -Infinity) >= answer.cost;
}

function findBreach<S>(claim: Claim<S>, claims: readonly Claim<S>[]): string | undefined {
  const { entrant, answer, bestIn } = claim;
  const { maxCost = Infinity } = entrant.options;
  const refute = (said: string, measure: "cost" | "moves", least: number): string | undefined => {
    const rival = claims.find(
      (each) => each.answer.cost <= maxCost && isBelow(each.answer, measure, least, answer),
    );
    return (
      rival && `${entrant.name} ${said}, but ${rival.entrant.name} ${found(rival.answer, measure)}`
    );
  };
  if (answer.cost === Infinity) return refute("says that there is no path", "cost", Infinity);
  if (bestIn !== undefined) {
    const breach = refute(
      `promises the optimum and ${found(answer, bestIn)}`,
      bestIn,
      answer[bestIn],
    );
    if (breach !== undefined) return breach;
  }
  const { lowerBound = 0 } = answer;
  return refute(`says that no path costs less than ${lowerBound}`, "cost", lowerBound);
}

/** Whether a rival's measure is below a figure of `answer` by more than rounding can explain. */
function isBelow(
  rival: Answer,
  measure: "cost" | "moves",
  figure: number,
  answer: Answer,
): boolean {
  return sumLike(rival.sum, rival[measure]).isBelow(sumLike(answer.sum, figure));
}

function found(answer: Answer, measure: "cost" | "moves"): string {
  return measure === "cost" ? `found a cost of ${answer.cost}` : `found ${answer.moves} moves`;
}

function adviceFor<S>({ name, kind, space }: Entrant<S>): string {
  const check = `Run checkSpace on ${space === undefined ? "the space" : "that entry's space"}`;
  return kind === "standard"
    ? `${check} to find the fault.`
    : `${check}: if it finds no fault, ${name} breaks its promise.`;
}
