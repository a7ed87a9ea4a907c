import type { SearchLimits } from "../../contract/options.js";
import type { SearchResult, SearchStats } from "../../contract/result.js";
import { SearchError } from "../../contract/search-error.js";
import { missingForBackward } from "../../strategies/shared/both-ends.js";
import { ResolvedSpace } from "../../space/resolved-space.js";
import type { Starts } from "../../space/starts.js";
import type { StateSpace } from "../../space/state-space.js";
import type { Entrant } from "./entrants.js";
import { findFlaw, runLeashed } from "./foreign.js";
import type { ComparisonRow } from "./row.js";

/**
 * One of a set of problems for {@link compare}.
 *
 * @category Comparing
 */
export interface Problem<S> {
  /** The space to search. */
  space: StateSpace<S>;
  /** Where to begin. */
  start: S | Starts<S>;
}

/** A path's size, or Infinity for both if the goal is said to be unreachable. */
export interface Answer {
  cost: number;
  moves: number;
  /** What `cost` holds: see space/costs.ts. */
  roundings: number;
}

export interface Trial<S> {
  entrant: Entrant<S>;
  row: ComparisonRow;
  /** For the first problems, as far as the entrant got. */
  answers: Answer[];
}

/** Runs one entrant once on every problem. */
export function runTrial<S>(
  entrant: Entrant<S>,
  problems: readonly Problem<S>[],
  limits: SearchLimits,
): Trial<S> {
  const answers: Answer[] = [];
  const work: Partial<SearchStats>[] = [];
  const end = (status: ComparisonRow["status"], fields: Partial<ComparisonRow>): Trial<S> => {
    const found = answers.filter((answer) => answer.cost < Infinity).length;
    const row = { strategy: entrant.name, status, problems: problems.length, found, ...fields };
    return { entrant, row, answers };
  };

  const began = performance.now();
  for (const problem of problems) {
    const result = attempt(entrant, problem, limits);
    if (result.status === "skipped" || result.status === "failed") {
      return end(result.status, { reason: result.reason });
    }
    work.push((result.stats as SearchStats | undefined) ?? {});
    if (result.status === "stopped") {
      const medianMs = performance.now() - began;
      return end("stopped", { reason: result.reason, ...sumWork(work), medianMs });
    }
    const isFound = result.status === "found";
    answers.push({
      cost: isFound ? result.cost : Infinity,
      moves: isFound ? result.path.length - 1 : Infinity,
      roundings: isFound ? new ResolvedSpace(problem.space).pathRoundings(result.path) : 0,
    });
  }

  const effort = { ...sumWork(work), medianMs: performance.now() - began };
  const paths = answers.filter((answer) => answer.cost < Infinity);
  if (paths.length === 0) return end("unreachable", effort);
  const cost = paths.reduce((sum, answer) => sum + answer.cost, 0);
  const moves = paths.reduce((sum, answer) => sum + answer.moves, 0);
  return end("found", { cost, moves, ...effort });
}

function attempt<S>(
  { search, isTrusted }: Entrant<S>,
  { space, start }: Problem<S>,
  limits: SearchLimits,
): SearchResult<S> | { status: "skipped"; reason: string } | { status: "failed"; reason: string } {
  try {
    if (isTrusted) return search(space, start, limits);
    const result = runLeashed(search, space, start, limits);
    const flaw = findFlaw(result, space, start);
    return flaw === undefined ? result : { status: "failed", reason: flaw };
  } catch (error) {
    if (!(error instanceof SearchError)) throw error;
    if (error.code === "unsupported-space") {
      return {
        status: "skipped",
        reason: (isTrusted ? missingForBackward(space) : undefined) ?? error.message,
      };
    }
    // These faults stop only some strategies. Any other would stop them all.
    if (!error.code.startsWith("inconsistent-")) throw error;
    return { status: "failed", reason: error.message };
  }
}

/** Leaves out a figure that a user's searcher does not report. */
function sumWork(work: Partial<SearchStats>[]): Partial<ComparisonRow> {
  const totals = {
    expanded: work.reduce((sum, { expanded = NaN }) => sum + expanded, 0),
    generated: work.reduce((sum, { generated = NaN }) => sum + generated, 0),
    stored: work.reduce((most, { stored = NaN }) => Math.max(most, stored), 0),
  };
  return Object.fromEntries(Object.entries(totals).filter(([, total]) => Number.isFinite(total)));
}
