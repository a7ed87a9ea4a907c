import type { SearchStats } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import type { Ending, Task } from "../../engine/task.js";
import { NO_COST, type CostSum } from "../../space/cost-sum.js";
import { coverage } from "../shared/coverage.js";
import type { SpaceCheck } from "./findings.js";
import { HeuristicChecks } from "./heuristics.js";
import { InPlaceChecks } from "./in-place.js";
import { MemberChecks } from "./members.js";
import { MoveReader } from "./move-reader.js";
import { hintAtNearMisses } from "./near-misses.js";
import { judgeNegativeCost } from "./negative-costs.js";
import { Probe } from "./probe.js";
import { StateSummary } from "./state-summary.js";
import { Variants, type Group } from "./variants.js";

/** After a timeout, what was seen is judged for this share of the time spent, or for this long. */
const GRACE_SHARE = 0.1;
const MIN_GRACE_MS = 25;
/** A space that has more states may be too large to cover, so the check also heads for a goal. */
const SMALL_SPACE = 32;

interface Visit<S> {
  state: S;
  group: Group<S>;
  sum: CostSum;
}

/**
 * Walks a space breadth-first and checks each state. It cannot use a search kernel, which trusts
 * `key` and throws at the first bad value: this walk follows different states that share a key,
 * since their difference may only show many moves later.
 */
export class Inspection<S> implements Task<S, SpaceCheck<S>> {
  private readonly context: SearchContext<S>;
  private readonly timeoutMs: number;
  private readonly probe: Probe<S>;
  private readonly reader: MoveReader<S>;
  private readonly members: MemberChecks<S>;
  private readonly inPlace: InPlaceChecks<S>;
  private readonly heuristics: HeuristicChecks<S>;
  private readonly variants: Variants<S>;
  private readonly groups = new Map<string, Group<S>>();
  private readonly queue: Visit<S>[] = [];
  private judging: Iterator<void> | undefined = undefined;
  private head = 0;
  private statesChecked = 0;
  private isDescentDue = false;
  private pruned = false;
  /** What has been checked, until that includes a goal. A space without goals has none. */
  private reached: StateSummary<S> | undefined;

  constructor(context: SearchContext<S>, timeoutMs = Infinity) {
    const probe = new Probe(context.space, context.guard);
    this.context = context;
    this.timeoutMs = timeoutMs;
    this.probe = probe;
    this.reader = new MoveReader(probe);
    this.members = new MemberChecks(probe, this.reader);
    this.inPlace = new InPlaceChecks(probe, this.reader);
    this.heuristics = new HeuristicChecks(probe, context.scratch);
    this.variants = new Variants(probe);
    const { goal, goals } = context.space.members;
    this.reached = (goal ?? goals) && new StateSummary(goals);
  }

  get stored(): number {
    return this.groups.size;
  }

  start(): void {
    const { probe, members } = this;
    const { starts, space } = this.context;
    hintAtNearMisses(space, probe.findings);
    members.checkGoals();
    for (const start of starts) this.reach(start, probe.nameNew(start), NO_COST);
    this.heuristics.start(starts, (state, name) =>
      space.members.goal === undefined ? members.isListedGoal(name) : probe.resolved.isGoal(state),
    );
  }

  advance(budget: number): boolean {
    const { context, queue } = this;
    const { findings } = this.probe;
    let left = budget;
    for (this.descend(); this.head < queue.length && !findings.isErratic; left--) {
      if (left === 0) return false;
      this.inspect(queue[this.head]);
      this.head++;
      context.noteFrontier(this.groups.size - this.statesChecked);
      this.isDescentDue = this.statesChecked > SMALL_SPACE && context.maxCost === Infinity;
      this.descend();
    }
    if (findings.isErratic) return true;
    context.maxExpansions = Infinity;
    this.judging ??= this.heuristics.judge(() => false);
    for (; left > 0; left--) if (this.judging.next().done) return true;
    return false;
  }

  private descend(): void {
    if (!this.isDescentDue || this.probe.findings.isErratic) return;
    this.heuristics.descend((state) => this.reader.movesFrom(state));
    this.isDescentDue = false;
  }

  upcoming(count: number): S[] {
    return this.queue.slice(this.head, this.head + count).map(({ state }) => state);
  }

  conclude(ending: Ending, { elapsedMs }: SearchStats): SpaceCheck<S> {
    const { findings } = this.probe;
    if (ending !== "finished" && !findings.isErratic) {
      const timeLeft = ending === "aborted" ? 0 : this.timeoutMs - elapsedMs;
      const deadline =
        performance.now() + Math.max(timeLeft, GRACE_SHARE * elapsedMs, MIN_GRACE_MS);
      Array.from(this.heuristics.judge(() => performance.now() >= deadline));
    }
    judgeNegativeCost(this.probe, this.groups, this.context.scratch);
    const isWhole = ending === "finished" && !this.pruned;
    const { status, ...why } = coverage(
      isWhole && this.variants.hasDropped ? "incomplete" : ending,
      this.pruned,
    );
    const { accuracy } = this.heuristics;
    const { problems, hints } = findings.list();
    return {
      ok: problems.length === 0,
      complete: status === "complete" && !findings.isErratic,
      ...why,
      statesChecked: this.statesChecked,
      problems,
      hints: [...hints, ...this.describeReached(isWhole)],
      ...(accuracy !== undefined && { heuristicAccuracy: accuracy }),
    };
  }

  private describeReached(isWhole: boolean): string[] {
    const { reached, statesChecked: count } = this;
    if (!reached || count === 0 || this.heuristics.hasSeenGoal || this.probe.findings.isErratic)
      return [];
    const states = `${isWhole ? "" : "the first "}${count} ${count === 1 ? "state" : "states"}`;
    const advice = this.context.space.members.goals?.length
      ? []
      : [
          isWhole
            ? "If the goal lies within these, see why goal() is false for it."
            : "One may lie further on.",
        ];
    return [[`No goal among ${states}.`, ...reached.describe(), ...advice].join(" ")];
  }

  private inspect({ state, group, sum }: Visit<S>): void {
    const { probe, reader, context } = this;
    const { name } = group;
    if (probe.name(state) !== name) probe.reportUnstableKey(state);
    const isGoal = probe.resolved.isGoal(state);
    if (context.space.members.goal ? isGoal : this.members.isListedGoal(name))
      this.reached = undefined;
    const neighbors = reader.neighborsOf(state);
    if (probe.findings.isErratic) return;
    const moves = reader.movesFrom(state, neighbors);
    if (group.behaviour === undefined) {
      // These may have to wait for the moves of other states, and are then made again.
      if (context.space.members.undirected)
        context.guard.feed?.expect(neighbors.map((next) => next.state));
      this.members.check(state, name, { isGoal, moves });
      if (!probe.findings.isErratic) this.inPlace.check(state, name, moves);
      group.behaviour = { isGoal, moves };
      this.statesChecked++;
      this.reached?.add(state);
      context.expanded++;
      context.generated += neighbors.length;
      this.heuristics.record(state, name, moves);
    } else {
      this.variants.compare(group, state, { isGoal, moves });
    }
    for (const next of neighbors) {
      const step = moves.get(next.name)?.cost || 0;
      if (step < Infinity) this.reach(next.state, next.name, sum.plus(step));
    }
  }

  private reach(state: S, name: string, sum: CostSum): void {
    this.context.guard.tick();
    let group = this.groups.get(name);
    if (this.context.isTooDear(sum)) {
      this.pruned ||= group === undefined;
      return;
    }
    if (group === undefined) {
      this.probe.admit(this.stored);
      group = { name, variants: [] };
      this.groups.set(name, group);
    }
    if (this.variants.admit(group, state)) this.queue.push({ state, group, sum });
  }
}
