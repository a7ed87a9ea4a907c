import type { SearchStats } from "../../contract/result.js";
import { SearchError } from "../../contract/search-error.js";
import type { DefinedResult } from "../../engine/define-strategy/definition.js";
import { NO_COST, type CostSum } from "../../space/cost-sum.js";
import { ResolvedSpace } from "../../space/resolved-space.js";
import { missingForBackward } from "../../strategies/shared/both-ends.js";
import type { Entrant } from "./entrants.js";
import { runWithinLimits } from "./foreign-limits.js";
import { findChange, spaceFor } from "./entry-space.js";
import { watchStarts, type Problem } from "./problem.js";
import { findFlaw } from "./replay.js";
import type { ComparisonRun } from "./row.js";

/** One entrant's work on one problem. */
export interface Attempt<S> {
  /** The problem as this entrant searches it. */
  problem: Problem<S>;
  /** Timing and judging fill in the rest. */
  run: ComparisonRun;
  answer?: Answer;
}

/** A path's size, or Infinity for both if the goal is said to be unreachable. */
export interface Answer {
  cost: number;
  moves: number;
  /** The path's cost as the space sums it, by which its figures are compared. */
  sum: CostSum;
  /** What the entrant says that no path costs less than. */
  lowerBound?: number;
}

export interface Trial<S> {
  entrant: Entrant<S>;
  /** For the first problems, as far as the entrant got. */
  attempts: Attempt<S>[];
  /** Whether an attempt without an answer has ended it. */
  isAbandoned: boolean;
}

/** Runs one entrant once on each problem. */
export function runTrial<S>(
  entrant: Entrant<S>,
  problems: readonly Problem<S>[],
  triesAll: boolean,
  announce: (problem: number) => void,
): Trial<S> {
  const attempts: Attempt<S>[] = [];
  for (const [index, original] of problems.entries()) {
    announce(index);
    const checkStarts = watchStarts(original);
    const problem = { space: spaceFor(entrant, original.space), start: original.start };
    try {
      attempts.push({ problem, ...attempt(entrant, problem, original) });
    } catch (error) {
      attempts.push({ problem, run: excuse(error, entrant, problem) });
    }
    checkStarts(entrant.kind === "foreign");
    if (!triesAll && attempts[index].answer === undefined) {
      return { entrant, attempts, isAbandoned: true };
    }
  }
  return { entrant, attempts, isAbandoned: false };
}

function attempt<S>(
  { search, kind, options }: Entrant<S>,
  problem: Problem<S>,
  original: Problem<S>,
): Omit<Attempt<S>, "problem"> {
  const began = performance.now();
  const result: DefinedResult<S> =
    kind === "foreign"
      ? runWithinLimits(search, problem, options)
      : search(problem.space, problem.start, options);
  const medianMs = performance.now() - began;

  const flaw =
    (kind === "foreign" ? findFlaw(result, problem) : undefined) ??
    findChange(original, problem.space, result.status === "found" ? result.path : []);
  if (flaw !== undefined) return { run: { status: "failed", reason: flaw } };

  const work = { ...workOf(result.stats), medianMs };
  if (result.status === "stopped") {
    return { run: { status: "stopped", reason: result.reason, ...work } };
  }
  if (result.status === "unreachable") {
    const answer = { cost: Infinity, moves: Infinity, sum: NO_COST };
    return { run: { status: "unreachable", ...work }, answer };
  }
  const { cost, path, reason, lowerBound } = result;
  const moves = path.length - 1;
  const sum = new ResolvedSpace(problem.space).pathCost(path);
  return {
    run: { status: "found", ...(typeof reason === "string" && { reason }), cost, moves, ...work },
    answer: { cost, moves, sum, lowerBound },
  };
}

/** The run for a fault that stops only some strategies. Any other would stop them all, and is thrown. */
function excuse<S>(error: unknown, { kind }: Entrant<S>, { space }: Problem<S>): ComparisonRun {
  if (!(error instanceof SearchError)) throw error;
  if (error.code === "unsupported-space") {
    const missing = kind === "foreign" ? undefined : missingForBackward(space);
    return { status: "skipped", reason: missing ?? error.message };
  }
  if (!error.code.startsWith("inconsistent-")) throw error;
  return { status: "failed", reason: error.message };
}

/** Leaves out a figure that a foreign searcher does not report. */
function workOf(stats: Partial<SearchStats> | undefined): Partial<ComparisonRun> {
  const { expanded, generated, stored } = stats ?? {};
  const figures = Object.entries({ expanded, generated, stored });
  return Object.fromEntries(figures.filter(([, figure]) => Number.isFinite(figure)));
}
