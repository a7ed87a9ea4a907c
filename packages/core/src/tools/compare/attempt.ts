import type { SearchStats } from "../../contract/result.js";
import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import type { DefinedResult } from "../../engine/define-strategy/definition.js";
import { missingForBackward } from "../../strategies/shared/both-ends.js";
import { spaceFor, type Entrant } from "./entrants.js";
import { priceAnswer } from "./flaws.js";
import { runWithinLimits } from "./foreign-limits.js";
import { watchStarts, type Problem } from "./problem.js";
import { known, type Claim, type ComparisonResult } from "./result.js";

/** One entrant's work on one problem. */
export interface Attempt<S> {
  /** The problem as this entrant searches it. */
  problem: Problem<S>;
  /** Timing replaces its `medianMs`. */
  result: ComparisonResult;
}

type Outcome = Omit<ComparisonResult, "strategy" | "row" | "problem">;

/** Runs one entrant once on one problem. `announce` is called when its space is ready. */
export function attempt<S>(
  entrant: Entrant<S>,
  problems: readonly Problem<S>[],
  index: number,
  announce?: () => void,
): Attempt<S> {
  const original = problems[index];
  const checkStarts = watchStarts(original);
  const problem = { space: spaceFor(entrant, original.space), start: original.start };
  let outcome: Outcome;
  announce?.();
  try {
    outcome = searchOnce(entrant, problem, original);
  } catch (error) {
    outcome = excuse(error, entrant, problem);
  }
  checkStarts(entrant.kind === "foreign");
  const { name: strategy, row } = entrant;
  const name = original.name?.toString();
  return { problem, result: known({ strategy, row, problem: index, name, ...outcome }) };
}

function searchOnce<S>(entrant: Entrant<S>, problem: Problem<S>, original: Problem<S>): Outcome {
  const { search, kind, options } = entrant;
  const began = performance.now();
  const result: DefinedResult<S> =
    kind === "foreign"
      ? runWithinLimits(search, problem, options)
      : search(problem.space, problem.start, options);
  const medianMs = performance.now() - began;

  const status = (result as typeof result | undefined)?.status;
  const isResult =
    status === "stopped" ||
    status === "unreachable" ||
    (status === "found" && "path" in result && Array.isArray(result.path));
  if (!isResult) {
    return { status: "failed", reason: `it returned ${show(result)}, which is not a SearchResult` };
  }

  const work = { ...workOf(result.stats), medianMs };
  if (result.status === "stopped") return { status: "stopped", reason: result.reason, ...work };
  if (result.status === "unreachable") {
    // "Unreachable" is a promise, whoever makes it.
    return { status: "unreachable", ...work, claim: claimOf(entrant, { bestIn: "cost" }) };
  }
  const sum = priceAnswer(result, original);
  if (typeof sum === "string") {
    const rule = "; its space may change only the heuristics and the key";
    return { status: "failed", reason: problem.space === original.space ? sum : sum + rule };
  }
  const { cost, path, lowerBound } = result;
  const reason = typeof result.reason === "string" ? result.reason : undefined;
  // A search that was cut short promises nothing but its lower bound.
  const promise = reason === undefined ? entrant.promise : undefined;
  const countsMoves = promise === "fewestMoves" && original.space.cost !== undefined;
  const claim = claimOf(entrant, {
    bestIn: promise && (countsMoves ? "moves" : "cost"),
    lowerBound,
    roundings: sum.roundings || undefined,
  });
  return { status: "found", reason, cost, moves: path.length - 1, ...work, claim };
}

function claimOf<S>({ kind, space, options }: Entrant<S>, ofAnswer: Claim): Claim {
  return known({
    maxCost: options.maxCost === Infinity ? undefined : options.maxCost,
    ownSpace: space !== undefined || undefined,
    ownSearch: kind !== "standard" || undefined,
    ...ofAnswer,
  });
}

/** The run for a fault that stops only some strategies. Any other would stop them all, and is thrown. */
function excuse<S>(error: unknown, { kind }: Entrant<S>, { space }: Problem<S>): Outcome {
  if (!(error instanceof SearchError)) throw error;
  if (error.code === "unsupported-space") {
    const missing = kind === "foreign" ? undefined : missingForBackward(space);
    return { status: "skipped", reason: missing ?? error.message };
  }
  if (!error.code.startsWith("inconsistent-")) throw error;
  return { status: "failed", reason: error.message };
}

/** Leaves out a figure that a foreign searcher does not report. */
function workOf(stats: Partial<SearchStats> | undefined): Partial<Outcome> {
  const { expanded, generated, stored } = stats ?? {};
  const figures = Object.entries({ expanded, generated, stored });
  return Object.fromEntries(figures.filter(([, figure]) => Number.isFinite(figure)));
}
