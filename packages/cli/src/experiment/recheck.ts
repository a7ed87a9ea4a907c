// Data may come from a database or the environment, where no digest sees it. So before a folder is
// added to, a few of its runs are made again.
import type { ComparisonResult } from "@statespace/core";
import { labelOf } from "./experiment.js";
import { isFile, isOwnWork, type Inputs } from "./inputs.js";
import type { Journal } from "./journal.js";
import type { Pool } from "./pool.js";

const MOST_RUNS = 8;
/** After the first, runs are added while their times come to no more than this. */
const BUDGET_MS = 2000;
/** Requests, rounds and times are not among them, since they vary. */
const FIGURES = ["status", "cost", "moves", "expanded", "generated", "stored"] as const;

/** Says how one of the quickest finished runs now differs, if one does. */
export async function recheck(pool: Pool, journal: Journal): Promise<string | undefined> {
  const { experiment, results } = journal;
  const runAgain = async (number: number): Promise<ComparisonResult | undefined> => {
    let result: ComparisonResult | undefined;
    await pool.run(experiment, [number], (_number, now, wasKilled) => {
      if (!wasKilled && !dependsOnMachine(now)) result = now;
    });
    return result;
  };
  for (const number of chooseRuns(results)) {
    const before = results.get(number) as ComparisonResult;
    const now = await runAgain(number);
    if (now === undefined) continue;
    // What an async search reads ahead depends on the order of its answers.
    const file =
      now.requests === undefined ? newFileIn(pool.peekInputs(), experiment.inputs) : undefined;
    if (file !== undefined) return `${labelOf(now)} now uses ${file}, which it did not before`;
    const figure = differingFigure(before, now);
    if (figure === undefined) continue;
    // A searcher that draws random numbers differs from itself, and so proves nothing.
    if (differingFigure(now, (await runAgain(number)) ?? now) !== undefined) continue;
    const cause = now.status === "failed" ? ` (${now.reason})` : "";
    return (
      `${labelOf(now)} now gives ${figure} ${now[figure]}${cause}, where it gave ${before[figure]}, ` +
      `as happens when data from a database or the environment has changed`
    );
  }
  return undefined;
}

function newFileIn(used: Inputs, known: Inputs): string | undefined {
  return Object.keys(used).find(
    (name) => isFile(name) && !Object.hasOwn(known, name) && !isOwnWork(name, used, known),
  );
}

function differingFigure(
  a: ComparisonResult,
  b: ComparisonResult,
): (typeof FIGURES)[number] | undefined {
  return FIGURES.find((name) => a[name] !== b[name]);
}

function dependsOnMachine({ reason }: ComparisonResult): boolean {
  return reason === "timeout" || reason === "memory" || reason === "aborted";
}

/** The quickest run of each problem comes first, since a change may touch only some problems. */
function chooseRuns(results: Journal["results"]): number[] {
  const byTime = [...results]
    .filter(([, result]) => result.medianMs !== undefined && !dependsOnMachine(result))
    .map(([number, { problem, medianMs = 0 }]) => ({ number, problem, medianMs }))
    .sort((a, b) => a.medianMs - b.medianMs);
  const problems = new Set<number>();
  const firsts = byTime.filter(({ problem }) => problems.size < problems.add(problem).size);
  let spentMs = 0;
  return [...new Set([...firsts, ...byTime])]
    .slice(0, MOST_RUNS)
    .filter(({ medianMs }, i) => (spentMs += medianMs) <= BUDGET_MS || i === 0)
    .map(({ number }) => number);
}
