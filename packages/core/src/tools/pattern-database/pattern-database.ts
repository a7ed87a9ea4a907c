import { CALLBACK, checkOptions, FLAG, limitRules } from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import type { SearchStats, StopReason } from "../../contract/result.js";
import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import { callableFrom } from "../../engine/callable.js";
import { Run } from "../../engine/run.js";
import { ResolvedSpace } from "../../space/resolved-space.js";
import { startFrom } from "../../space/starts.js";
import type { ExplorableSpace, Key } from "../../space/state-space.js";
import { checkedGoals, missingForBackward } from "../../strategies/shared/both-ends.js";
import { Build, MAX_RANGE } from "./build.js";
import { EntryCheck } from "./check-entries.js";
import { decode, encode, type Stored } from "./format.js";

/**
 * The options of {@link patternDatabase}.
 *
 * @category Options
 */
export interface PatternOptions<S> extends SearchLimits {
  /**
   * A key that forgets part of the state. States of one pattern must have the same moves between
   * patterns, in and out, at the same cost. The default is the space's `key`.
   */
  pattern?: (state: S) => Key;
  /**
   * A promise that patterns are integers in `[0, patternRange)`. With whole distances up to 254, a
   * pattern then takes a byte. It also lifts the default `maxStates`. If `pattern` is left out, the
   * default is the space's `keyRange`.
   */
  patternRange?: number;
  /** Replaces the space's costs. Tables that share out the cost of each move can be added up. */
  cost?: (from: S, to: S) => number;
}

/**
 * The distance of each pattern to the goals. Its functions work detached from it.
 *
 * @category Tools
 */
export interface PatternDatabase<S> {
  /** `"stopped"` if a limit cut it short. It is then weaker, but still a lower bound. */
  status: "complete" | "stopped";
  /** The limit that stopped it. */
  reason?: StopReason;
  /** How many patterns have their exact distance. */
  size: number;
  /** A lower bound on the cost from a state to a goal, which is `Infinity` if there is no way. */
  heuristic: (state: S) => number;
  /** The same, by pattern. */
  lookup: (pattern: Key) => number;
  /**
   * The table in a versioned and checksummed format, for {@link loadPatternDatabase}. It throws if
   * a pattern is the {@link structuralKey} of something that holds a symbol.
   */
  toBytes: () => Uint8Array;
  /** The work of building it, which is none if it was loaded. */
  stats: SearchStats;
}

const RULES = /* @__PURE__ */ Object.assign({}, limitRules, {
  pattern: CALLBACK,
  cost: CALLBACK,
  patternRange: {
    accepts: (value: unknown) => Number.isSafeInteger(value) && (value as number) > 0,
    expected: "a positive safe integer, one more than the largest pattern",
  },
});

/**
 * Builds a heuristic that never overestimates: the exact distance to `goals` of each pattern, found
 * by searching backwards. The space needs `goals`, and `predecessors` or `undirected`. It expands one
 * state of each pattern.
 *
 * @throws {@link SearchError} if the space lacks those members, or with two states as evidence if
 * the pattern is no true abstraction. That is tested on a sample, which can miss a breach.
 *
 * @example
 * ```ts
 * import { patternDatabase } from "@statespace/core";
 *
 * // Two dials, of which a move turns one. The pattern forgets the second.
 * const dials = {
 *   neighbors: ([a, b]: number[]) => [1, 9].flatMap((d) => [[(a + d) % 10, b], [a, (b + d) % 10]]),
 *   key: String,
 *   goals: [[0, 0]],
 *   undirected: true,
 * };
 * const table = patternDatabase(dials, { pattern: ([a]) => a, patternRange: 10 });
 * console.log(table.size, table.heuristic([7, 5])); // 10 3
 * ```
 *
 * @function
 * @category Tools
 */
export const patternDatabase = /* @__PURE__ */ callableFrom("patternDatabase", openBuild) as <S>(
  space: ExplorableSpace<S>,
  options?: PatternOptions<NoInfer<S>>,
) => PatternDatabase<S>;

function openBuild<S>(
  space: ExplorableSpace<S>,
  options: PatternOptions<S> = {},
): Run<S, PatternOptions<S>, PatternDatabase<S>> {
  const resolved = new ResolvedSpace(space, "optional");
  checkOptions(options, RULES);
  const missing = missingForBackward(resolved.members);
  if (missing !== undefined) throw unsupported(`patternDatabase ${missing}.`);
  if (resolved.members.goal !== undefined) checkedGoals(resolved);
  const { pattern = keyOf(resolved), cost } = options;
  const isExact = options.pattern === undefined;
  const range = options.patternRange ?? (isExact ? resolved.keyRange : 0);
  return new Run<S, PatternOptions<S>, PatternDatabase<S>>(
    {
      rules: RULES,
      goal: "optional",
      defaultMaxStates: range > 0 && range <= MAX_RANGE ? range : undefined,
      // The run's own space sees the keys, and so can tell if they leave something out.
      task: (context) =>
        new Build(
          context,
          { pattern: options.pattern ?? keyOf(context.space), cost },
          range,
          isExact,
          (stored, stats) => databaseOf(stored, pattern, stats),
        ),
    },
    space,
    startFrom(resolved.members.goals ?? []),
    options,
  );
}

/**
 * The table that `toBytes` has stored. Give it the same space and `pattern` as it was built with.
 *
 * Every entry is checked against the moves, so a table that overestimates is refused. The costs are
 * the space's own, unless you pass `cost`, and then each entry must be exact. The check expands one
 * state of each pattern, as building does, and needs `predecessors` or `undirected`.
 *
 * @throws {@link SearchError} if the bytes are truncated or damaged, if the patterns of the space's
 * goals are not those stored, or if an entry contradicts the moves.
 *
 * @example
 * ```ts
 * import { loadPatternDatabase, patternDatabase } from "@statespace/core";
 *
 * const ring = { neighbors: (n: number) => [(n + 1) % 9, (n + 8) % 9], key: Number, goals: [0], undirected: true };
 * const bytes = patternDatabase(ring).toBytes();
 * console.log(loadPatternDatabase(ring, bytes).heuristic(6)); // 3
 * ```
 *
 * @category Tools
 */
export function loadPatternDatabase<S>(
  space: ExplorableSpace<S>,
  bytes: Uint8Array,
  options: Pick<PatternOptions<NoInfer<S>>, "pattern" | "cost"> & {
    /** Skips the check of the entries. It is your promise that the table is of this very space. */
    trusted?: boolean;
  } = {},
): PatternDatabase<S> {
  const resolved = new ResolvedSpace(space, "optional");
  // The options of the build may be passed as they are.
  checkOptions(options, { ...RULES, trusted: FLAG });
  const { pattern = keyOf(resolved), cost, trusted = false } = options;
  const { goals } = resolved.members;
  if (goals === undefined) throw unsupported("loadPatternDatabase needs `goals`.");
  const stored = decode(bytes);
  const [mine, theirs] = [new Set(goals.map((goal) => pattern(goal))), new Set(stored.goals)];
  if (mine.size !== theirs.size || [...mine].some((each) => !theirs.has(each))) {
    throw new SearchError(
      "invalid-argument",
      `The table was built for goals with the patterns ${show([...theirs])}, but these have ` +
        `${show([...mine])}. Pass the space and the pattern that it was built with, or build it again.`,
    );
  }
  if (!trusted) {
    const missing = missingForBackward(resolved.members);
    if (missing !== undefined) {
      throw unsupported(`Without trusted: true, loadPatternDatabase ${missing}.`);
    }
    new Run<S, SearchLimits, void>(
      {
        rules: {},
        goal: "ignored",
        task: (context) => new EntryCheck(context, { pattern, cost }, stored.table),
      },
      space,
      startFrom(goals),
    ).finish();
  }
  const stats = { expanded: 0, generated: 0, stored: stored.size, peakFrontier: 0, elapsedMs: 0 };
  return databaseOf(stored, pattern, stats);
}

function keyOf<S>(space: ResolvedSpace<S>): (state: S) => Key {
  return (state) => space.key(state);
}

function databaseOf<S>(
  stored: Stored,
  pattern: (state: S) => Key,
  stats: SearchStats,
): PatternDatabase<S> {
  const lookup = stored.table.reader();
  return {
    ...stored.ended,
    size: stored.size,
    heuristic: (state) => lookup(pattern(state)),
    lookup,
    toBytes: () => encode(stored),
    stats,
  };
}

function unsupported(need: string): SearchError {
  return new SearchError("unsupported-space", `${need} Add that to the space.`);
}
