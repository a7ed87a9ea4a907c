import type { SearchStats } from "../../contract/result.js";
import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import type { Awaited, Awaiter } from "../../engine/callable.js";
import { sumOfUpTo, type CostSum } from "../../space/cost-sum.js";
import { WAITING } from "../../space/feed.js";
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

const CANNOT_WAIT: Outcome = {
  status: "skipped",
  reason: "cannot wait for moves; write it with defineStrategy",
};

/** A piece of work that yields promises, and is resumed with their values. Without an awaiter it yields none. */
export type Waiting<R> = Generator<Promise<unknown>, R>;

/** Runs one entrant once on one problem. `announce` is called when its space is ready. */
export function* attempt<S>(
  entrant: Entrant<S>,
  problems: readonly Problem<S>[],
  index: number,
  awaiter: Awaiter | undefined,
  announce?: () => void,
): Waiting<Attempt<S>> {
  const original = problems[index];
  const checkStarts = watchStarts(original);
  const problem = { space: spaceFor(entrant, original.space), start: original.start };
  let outcome: Outcome;
  announce?.();
  try {
    outcome = yield* searchOnce(entrant, problem, original, awaiter);
  } catch (error) {
    const cannotWait =
      awaiter !== undefined && entrant.kind === "foreign" && WAITING in Object(error);
    outcome = cannotWait ? CANNOT_WAIT : excuse(error, entrant, problem);
  }
  checkStarts(entrant.kind === "foreign");
  const { name: strategy, row } = entrant;
  const name = original.name?.toString();
  return { problem, result: known({ strategy, row, problem: index, name, ...outcome }) };
}

function* searchOnce<S>(
  entrant: Entrant<S>,
  problem: Problem<S>,
  original: Problem<S>,
  awaiter: Awaiter | undefined,
): Waiting<Outcome> {
  const { search, kind, options } = entrant;
  const began = performance.now();
  const {
    result: given,
    requests,
    rounds,
  } = kind === "foreign"
    ? { result: runWithinLimits(search, problem, options), requests: 0, rounds: 0 }
    : yield* call(awaiter, search, problem.space, problem.start, options);
  const medianMs = performance.now() - began;

  const result = given as DefinedResult<S>;
  const status = (result as typeof result | undefined)?.status;
  const isResult =
    status === "stopped" ||
    status === "unreachable" ||
    (status === "found" && "path" in result && Array.isArray(result.path));
  if (!isResult) {
    return { status: "failed", reason: `it returned ${show(result)}, which is not a SearchResult` };
  }

  const work = { ...workOf(result.stats), ...(requests > 0 && { requests, rounds }), medianMs };
  if (result.status === "stopped") return { status: "stopped", reason: result.reason, ...work };
  if (result.status === "unreachable") {
    // "Unreachable" is a promise, whoever makes it.
    return { status: "unreachable", ...work, claim: claimOf(entrant, { bestIn: "cost" }) };
  }
  const { cost, path, lowerBound } = result;
  // The engine has replayed this path, and to do so again would repeat its requests.
  const isReplayed = requests > 0 && problem.space === original.space;
  const priced = isReplayed
    ? undefined
    : yield* call(awaiter, priceAnswer, original.space, original.start, {
        answer: result,
        ...(requests > 0 && { signal: options.signal, timeoutMs: options.timeoutMs }),
      });
  const sum = priced
    ? (priced.result as CostSum | string)
    : sumOfUpTo(Number.isSafeInteger(cost) ? 0 : path.length, cost);
  if (typeof sum === "string") {
    const rule = "; its space may change only the heuristics and the key";
    return { status: "failed", reason: problem.space === original.space ? sum : sum + rule };
  }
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

function* call(
  awaiter: Awaiter | undefined,
  search: unknown,
  ...args: unknown[]
): Waiting<Awaited> {
  if (awaiter !== undefined) return (yield awaiter(search, ...args)) as Awaited;
  return { result: (search as (...args: unknown[]) => unknown)(...args), requests: 0, rounds: 0 };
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
