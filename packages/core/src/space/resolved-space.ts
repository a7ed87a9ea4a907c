import { rejectBlankKey } from "./blank-key.js";
import { isCost } from "./costs.js";
import { readSpace, type Members, type Ticker } from "./members.js";
import * as misuse from "./misuse.js";
import { MoveSource } from "./move-source.js";
import type { ExplorableSpace, Key } from "./state-space.js";

/** With the bit 32 set, "]" becomes this too. */
const CLOSING_BRACE = 125;

/** What a call does with `goal`. Where it is ignored, so is the heuristic. */
export type GoalUse = "needed" | "optional" | "ignored";

/**
 * A user's space in one fixed shape, with every default filled in and every answer checked, so that
 * no algorithm asks which optional members exist. Methods are looked up once and run with `call`,
 * which stays fast however many other spaces the process has seen.
 */
export class ResolvedSpace<S> {
  readonly hasCosts: boolean;
  readonly hasHeuristic: boolean;
  /** 0 if the space declares none. */
  readonly keyRange: number;
  readonly members: Members<S>;
  /** The space as the user gave it. */
  readonly space: ExplorableSpace<S>;
  readonly source: MoveSource<S>;
  private hasSeenText = false;

  constructor(space: ExplorableSpace<S>, goal: GoalUse = "needed", run?: Ticker) {
    const members = readSpace(
      space,
      goal === "needed" || (goal === "optional" && space?.goal !== undefined),
      run,
    );
    if (goal === "ignored") members.goal = members.heuristic = undefined;
    this.space = space;
    this.members = members;
    this.source = new MoveSource(space, members, run);
    this.hasCosts = members.cost !== undefined;
    this.hasHeuristic = members.heuristic !== undefined;
    this.keyRange = members.keyRange ?? 0;
  }

  /** For callers that tell key types apart anyway, and pass the unusual ones to `checkKey`. */
  uncheckedKey(state: S): Key {
    return this.members.key.call(this.space, state);
  }

  key(state: S): Key {
    return this.checkKey(state, this.uncheckedKey(state));
  }

  checkKey(state: S, key: Key): Key {
    if (!isKey(key)) throw misuse.badKey(state, key);
    if (typeof state === "object" && typeof key === "string") this.checkText(state, key);
    if (this.keyRange > 0 && !this.isInRange(key)) {
      throw misuse.keyOutOfRange(state, key, this.keyRange);
    }
    return key;
  }

  /** A key that ends in a bracket may be JSON, or hold an object as text. Others are seen to once. */
  private checkText(state: S, key: string): void {
    const mayBeBlank = (key.charCodeAt(key.length - 1) | 32) === CLOSING_BRACE;
    if (this.hasSeenText && !(mayBeBlank && (key.includes("{}") || key.includes("[object "))))
      return;
    this.hasSeenText = true;
    rejectBlankKey(state, key);
  }

  private isInRange(key: Key): boolean {
    return typeof key === "number" && Number.isInteger(key) && key >= 0 && key < this.keyRange;
  }

  isGoal(state: S): boolean {
    const { goal } = this.members;
    const answer: unknown = goal !== undefined && goal.call(this.space, state);
    return answer !== false && (answer === true || misuse.checkVerdict("goal", state, answer));
  }

  heuristic(state: S): number {
    const { heuristic } = this.members;
    if (heuristic === undefined) return 0;
    return checkEstimate("heuristic", state, heuristic.call(this.space, state));
  }

  cost(from: S, to: S): number {
    const cost = this.source.cost(from, to);
    if (!isCost(cost)) throw misuse.badCost(from, to, cost);
    return cost;
  }
}

/** A lower bound on the cost from the nearest of `starts`. The space must have `reverseHeuristic`. */
export function reverseEstimate<S>(
  { space, members }: ResolvedSpace<S>,
  state: S,
  starts: readonly S[],
): number {
  let least = Infinity;
  for (let i = 0; i < starts.length; i++) {
    const estimate = members.reverseHeuristic?.call(space, state, starts[i]) as number;
    least = Math.min(least, checkEstimate("reverseHeuristic", state, estimate));
  }
  return least;
}

export function isKey(key: unknown): boolean {
  if (typeof key === "number") return Math.abs(key) <= Number.MAX_SAFE_INTEGER;
  return typeof key === "string" || typeof key === "bigint";
}

function checkEstimate(method: string, state: unknown, estimate: number): number {
  if (typeof estimate === "number") {
    if (estimate >= 0) return estimate;
    // No path costs less than 0, and A* is only optimal if a goal's estimate is not negative.
    if (estimate < 0) return 0;
  }
  throw misuse.badEstimate(method, state, estimate);
}
