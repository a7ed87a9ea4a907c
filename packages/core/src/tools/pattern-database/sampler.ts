import type { SearchSide } from "../../contract/options.js";
import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import type { SearchContext } from "../../engine/context.js";
import { disagree } from "../../space/costs.js";
import type { MoveList } from "../../space/move-list.js";
import type { Key } from "../../space/state-space.js";
import { reprice, type Abstraction } from "./abstraction.js";

const AROUND_GOALS = 5000;
const AROUND_OTHERS = 40;

/**
 * Tests that a pattern is a true abstraction. The build expands one state of each pattern, which is
 * right only if every other state of it has the same moves. So this looks at whole states, all that
 * lie near the goals or near some states of the build, and compares those that share a pattern.
 */
export class Sampler<S> {
  private readonly context: SearchContext<S>;
  private readonly abstraction: Abstraction<S>;
  private readonly moves: MoveList<S>;
  /** The first state of each pattern around the goals. */
  private readonly known = new Map<Key, S>();

  constructor(context: SearchContext<S>, abstraction: Abstraction<S>) {
    this.context = context;
    this.abstraction = abstraction;
    this.moves = context.scratch.moveList(context.space.hasCosts);
  }

  /** Makes one step each time that it is resumed. */
  aroundGoals(): Iterator<void> {
    return this.spread(this.context.starts, AROUND_GOALS, this.known);
  }

  around(state: S): void {
    Array.from(this.spread([state], AROUND_OTHERS, new Map()));
  }

  private *spread(origins: readonly S[], most: number, firsts: Map<Key, S>): Generator<void> {
    const { space, guard } = this.context;
    const seen = new Map(origins.map((state) => [space.key(state), state]));
    for (const state of seen.values()) {
      guard.tick();
      const pattern = this.abstraction.pattern(state);
      const twins = this.known.has(pattern) ? this.known : firsts;
      if (twins.has(pattern)) this.compare(twins.get(pattern) as S, state, pattern);
      else firsts.set(pattern, state);
      const { states, count } = this.list(state, "backward");
      for (let i = 0; i < count && seen.size < most; i++) {
        const key = space.key(states[i]);
        if (!seen.has(key)) seen.set(key, states[i]);
      }
      yield;
    }
  }

  private compare(a: S, b: S, pattern: Key): void {
    for (const side of ["backward", "forward"] as const) {
      const [first, second] = [a, b].map((state) => this.costsByPattern(state, side));
      for (const other of [...first.keys(), ...second.keys()]) {
        const costs = [first.get(other) ?? Infinity, second.get(other) ?? Infinity];
        if (other === pattern || !disagree(costs[0], costs[1])) continue;
        const [one, two] = costs.map((cost) =>
          cost < Infinity ? `a move of cost ${cost}` : "none",
        );
        throw new SearchError(
          "inconsistent-space",
          `${show(a)} and ${show(b)} have the same pattern, ${show(pattern)}, but different moves ` +
            `${side === "forward" ? "to" : "from"} the pattern ${show(other)}: the first has ${one}, ` +
            `and the second ${two}. Keep in the pattern all that decides its moves and their costs.`,
        );
      }
    }
  }

  private costsByPattern(state: S, side: SearchSide): Map<Key, number> {
    const { states, costs, count } = reprice(this.abstraction, state, side, this.list(state, side));
    const least = new Map<Key, number>();
    for (let i = 0; i < count; i++) {
      const pattern = this.abstraction.pattern(states[i]);
      least.set(pattern, Math.min(costs[i], least.get(pattern) ?? Infinity));
    }
    return least;
  }

  private list(state: S, side: SearchSide): MoveList<S> {
    return this.moves.fill(this.context.space.source, state, side);
  }
}
