import type { SearchStats } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import type { Ending, Task } from "../../engine/task.js";
import { sumOfUpTo } from "../../space/cost-sum.js";
import { costOverflow } from "../../space/misuse.js";
import type { MoveList } from "../../space/move-list.js";
import { rejectUnlistedGoal } from "../../strategies/shared/both-ends.js";
import { coverage } from "../shared/coverage.js";
import { reprice, type Abstraction } from "./abstraction.js";
import { Bucket, Buckets } from "./buckets.js";
import type { Stored } from "./format.js";
import { Sampler } from "./sampler.js";
import { patternRegistry, Table } from "./table.js";

/** A slot must fit 31 bits. Patterns of a larger range are hashed. */
export const MAX_RANGE = 2 ** 31 - 1;
/** A sample is taken at one expansion in this many, and ever more rarely up to the second figure. */
const FIRST_GAP = 256;
const MAX_GAP = 65_536;

/**
 * Dijkstra's algorithm backwards from the goals, over patterns. The table holds every distance, and
 * a state is kept only while it waits, as the one that stands for its pattern.
 */
export class Build<S, R> implements Task<S, R> {
  stored = 0;
  private readonly context: SearchContext<S>;
  private readonly abstraction: Abstraction<S>;
  private readonly resultOf: (stored: Stored, stats: SearchStats) => R;
  private readonly table: Table;
  private readonly later: Buckets<S>;
  private current = new Bucket<S>(0);
  private waiting = 0;
  private admitted = 0;
  private pruned = false;
  private readonly sampler: Sampler<S> | undefined;
  private readonly firstSample: Iterator<void> | undefined;
  private sampleAt = FIRST_GAP;

  constructor(
    context: SearchContext<S>,
    abstraction: Abstraction<S>,
    range: number,
    isExact: boolean,
    resultOf: Build<S, R>["resultOf"],
  ) {
    const { guard, scratch } = context;
    this.context = context;
    this.abstraction = abstraction;
    this.resultOf = resultOf;
    const entries = range > 0 && range <= MAX_RANGE && guard.tryAllocate(Uint8Array, range);
    this.table = entries
      ? new Table(entries)
      : new Table(new Uint8Array(), patternRegistry(scratch));
    this.later = new Buckets(scratch);
    this.sampler = isExact ? undefined : new Sampler(context, abstraction);
    this.firstSample = this.sampler?.aroundGoals();
  }

  start(): void {
    for (const goal of this.context.starts) this.relax(this.context.moves.hold(goal));
  }

  advance(budget: number): boolean {
    const { context, table } = this;
    for (let left = budget; this.current.size > 0 || this.moveOn();) {
      if (left === 0) return false;
      const slot = this.current.popSlot();
      const state = this.current.popState();
      this.waiting--;
      if (table.get(slot) < table.horizon) continue;
      left--;
      if (this.sampler !== undefined) this.sample(this.sampler, state);
      if (table.horizon > 0) rejectUnlistedGoal(context.space, state);
      this.relax(reprice(this.abstraction, state, "backward", context.expand(state, "backward")));
    }
    while (this.firstSample?.next().done === false);
    return true;
  }

  /** Turns to the next distance, and gives false if the build is over. */
  private moveOn(): boolean {
    const { context, table } = this;
    const bucket = this.later.next();
    table.horizon = bucket?.distance ?? Infinity;
    if (bucket === undefined) return false;
    this.current = bucket;
    // A route has fewer moves than there are patterns.
    const terms = Number.isInteger(table.horizon) ? 0 : this.stored;
    if (!context.isTooDear(sumOfUpTo(terms, table.horizon))) return true;
    this.pruned = this.stored > context.expanded;
    if (!this.pruned) table.horizon = Infinity;
    return false;
  }

  private relax({ states, costs, count }: MoveList<S>): void {
    const { table, current, abstraction } = this;
    const { guard } = this.context;
    for (let i = 0; i < count; i++) {
      const slot = table.slotFor(abstraction.pattern(states[i]), guard);
      const distance = table.horizon + costs[i];
      const known = table.get(slot);
      if (distance === Infinity) throw costOverflow(states[i]);
      if (distance >= known) continue;
      if (known === Infinity) {
        if (this.stored >= this.admitted) this.admitted = guard.admit(this.stored);
        this.stored++;
      }
      table.set(slot, distance, guard);
      (distance === table.horizon ? current : this.later.at(distance)).push(states[i], slot);
      this.waiting++;
    }
    this.context.noteFrontier(this.waiting);
  }

  private sample(sampler: Sampler<S>, state: S): void {
    const { expanded } = this.context;
    if (expanded < MAX_GAP) this.firstSample?.next();
    if (expanded < this.sampleAt) return;
    this.sampleAt += Math.min(MAX_GAP, FIRST_GAP + (expanded >> 6));
    sampler.around(state);
  }

  conclude(ending: Ending, stats: SearchStats): R {
    const { context, table } = this;
    table.patterns?.keep();
    const goals = context.starts.map((goal) => this.abstraction.pattern(goal));
    return this.resultOf(
      { ended: coverage(ending, this.pruned), size: stats.expanded, goals, table },
      stats,
    );
  }
}
