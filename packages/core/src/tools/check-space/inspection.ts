import { show } from "../../contract/show.js";
import type { SearchContext } from "../../engine/context.js";
import type { Ending, Task } from "../../engine/task.js";
import { disagree } from "../../space/costs.js";
import type { StateSpace } from "../../space/state-space.js";
import type { SpaceCheck } from "../check-space.js";
import { coverage } from "../shared/coverage.js";
import { Findings } from "./findings.js";
import { HeuristicChecks } from "./heuristics.js";
import { MemberChecks } from "./members.js";
import { Probe, type Moves } from "./probe.js";
import { isSameData } from "./snapshot.js";

/** How many states of one key are always followed. A search would follow only the first. */
const MAX_VARIANTS = 4;
/** How many further ones are followed over all keys. States that carry their history never end. */
const MAX_EXTRA_VARIANTS = 10_000;

/** The states that share a key. */
interface Group<S> {
  name: string;
  variants: S[];
  /** How the first of them behaves, once it has been checked. */
  behaviour?: { isGoal: boolean; moves: Moves<S> };
}

/**
 * Walks a space breadth-first and checks each state. It cannot use a search kernel, which trusts
 * `key` and throws at the first bad value: this walk follows different states that share a key,
 * since their difference may only show many moves later.
 */
export class Inspection<S> implements Task<S, SpaceCheck<S>> {
  statesChecked = 0;
  pruned = false;
  readonly heuristics: HeuristicChecks<S>;
  private readonly context: SearchContext<S>;
  private readonly probe: Probe<S>;
  private readonly members: MemberChecks<S>;
  private readonly groups = new Map<string, Group<S>>();
  private readonly queue: { state: S; group: Group<S>; cost: number }[] = [];
  /** The extra variants followed so far, as text, which spares comparing each with all others. */
  private readonly extras = new Set<string>();
  private head = 0;
  private nextCheck = 0;

  constructor(context: SearchContext<S>) {
    const probe = new Probe(context.space.space as StateSpace<S>, context.space, new Findings<S>());
    this.context = context;
    this.probe = probe;
    this.members = new MemberChecks(probe);
    this.heuristics = new HeuristicChecks(probe);
  }

  get stored(): number {
    return this.groups.size;
  }

  start(): void {
    for (const start of this.context.starts) this.reach(start, this.probe.nameNew(start), 0);
  }

  advance(budget: number): boolean {
    const { context, queue, probe } = this;
    for (let left = budget; this.head < queue.length && !probe.findings.isErratic; left--) {
      if (left === 0) return false;
      const { state, group, cost } = queue[this.head++];
      if (group.behaviour === undefined) context.expanded++;
      this.inspect(state, group, cost);
      context.noteFrontier(this.groups.size - this.statesChecked);
    }
    return true;
  }

  conclude(ending: Ending): SpaceCheck<S> {
    const { findings } = this.probe;
    const { status, ...why } = coverage(ending, this.pruned);
    if (!findings.isErratic) this.heuristics.check(this.context.starts);
    const problems = findings.list();
    return {
      ok: problems.length === 0,
      complete: status === "complete" && !findings.isErratic,
      ...why,
      statesChecked: this.statesChecked,
      problems,
    };
  }

  private inspect(state: S, group: Group<S>, cost: number): void {
    const { probe } = this;
    if (probe.name(state) !== group.name) probe.reportUnstableKey(state);
    const isGoal = probe.resolved.isGoal(state);
    const neighbors = probe.neighborsOf(state);
    if (probe.findings.isErratic) return;
    const moves = probe.movesFrom(state, neighbors);
    if (group.behaviour === undefined) {
      group.behaviour = { isGoal, moves };
      this.statesChecked++;
      this.context.generated += neighbors.length;
      this.members.check(state, group.name, isGoal, moves);
      this.heuristics.record(state, group.name, moves);
    } else {
      this.compareVariant(group.variants[0], group.behaviour, state, { isGoal, moves });
    }
    for (const next of neighbors) {
      this.reach(next.state, next.name, cost + (moves.get(next.name)?.cost || 0));
    }
  }

  private reach(state: S, name: string, cost: number): void {
    this.context.guard.tick();
    let group = this.groups.get(name);
    if (this.context.isTooDear(cost, 0)) {
      this.pruned ||= group === undefined;
      return;
    }
    if (group === undefined) {
      if (this.stored >= this.nextCheck) this.nextCheck = this.context.guard.admit(this.stored);
      group = { name, variants: [] };
      this.groups.set(name, group);
    }
    if (this.admitVariant(group, state)) this.queue.push({ state, group, cost });
  }

  private admitVariant({ name, variants }: Group<S>, state: S): boolean {
    if (variants.some((known) => isSameData(known, state))) return false;
    if (variants.length < MAX_VARIANTS) {
      variants.push(state);
      return true;
    }
    const { extras } = this;
    const before = extras.size;
    if (before < MAX_EXTRA_VARIANTS) extras.add(`${name} ${show(state)}`);
    return extras.size > before;
  }

  private compareVariant(
    first: S,
    expected: NonNullable<Group<S>["behaviour"]>,
    other: S,
    actual: NonNullable<Group<S>["behaviour"]>,
  ): void {
    const odd = [...expected.moves, ...actual.moves].find(([name]) => {
      const [a, b] = [expected.moves.get(name), actual.moves.get(name)];
      return a === undefined || b === undefined || disagree(a.cost, b.cost);
    });
    if (expected.isGoal === actual.isGoal && odd === undefined) return;
    const difference =
      expected.isGoal === actual.isGoal
        ? `they differ in their move to ${show(odd?.[1].state)}`
        : "only one is a goal";
    this.probe.findings.add(
      "key-merges-states",
      [first, other],
      () =>
        `${show(first)} and ${show(other)} share the key ${show(this.probe.space.key(first))}, but ` +
        `${difference}. Put everything that affects moves, costs or the goal into the key.`,
    );
  }
}
