import { isCheaper } from "../../space/costs.js";
import type { ComparisonRow } from "./row.js";
import type { Answer, Problem, Trial } from "./trial.js";

type Measure = "cost" | "moves";

/** The trial's row, with `optimal` and `warning` set by how the other trials did. */
export function judgeRow<S>(
  trial: Trial<S>,
  trials: readonly Trial<S>[],
  problems: readonly Problem<S>[],
): ComparisonRow {
  let isBeaten = false;
  let isProven = true;
  let warning: string | undefined;
  for (const [index, answer] of trial.answers.entries()) {
    const rivals = trials.filter(({ answers }) => index < answers.length);
    const promiseOf = ({ entrant }: Trial<S>): Measure | undefined => {
      const promise = entrant.promise && (entrant.promise === "leastCost" ? "cost" : "moves");
      return promise && problems[index].space.cost === undefined ? "cost" : promise;
    };
    const better = (measure: Measure): Trial<S> | undefined =>
      rivals.find(({ answers }) =>
        isCheaper(
          answers[index][measure],
          answer[measure],
          answers[index].roundings + answer.roundings,
        ),
      );

    isBeaten ||= better("cost") !== undefined;
    isProven &&= rivals.some((rival) => promiseOf(rival) === "cost");

    // "Unreachable" is a promise too, whoever makes it.
    const measure = answer.cost === Infinity ? "cost" : promiseOf(trial);
    const rival = measure && better(measure);
    if (measure === undefined || rival === undefined) continue;
    const where = problems.length > 1 ? ` on problem ${index + 1}` : "";
    const own =
      answer.cost === Infinity
        ? "says that there is no path"
        : `promises the optimum and ${found(answer, measure)}`;
    warning ??=
      `Strategies disagree${where}: ${trial.entrant.name} ${own}, but ${rival.entrant.name} ` +
      `${found(rival.answers[index], measure)}. Run checkSpace on the space to find the fault.`;
  }
  const { row } = trial;
  const isRated = row.status === "found" && (isBeaten || isProven);
  return {
    ...row,
    ...(isRated && { optimal: !isBeaten }),
    ...(warning !== undefined && { warning }),
  };
}

function found(answer: Answer, measure: Measure): string {
  return measure === "cost" ? `found a cost of ${answer.cost}` : `found ${answer.moves} moves`;
}
