import type { SearchContext } from "../../engine/context.js";
import type { Ending, Task } from "../../engine/task.js";
import { isCheaper } from "../../space/costs.js";
import type { MoveList } from "../../space/move-list.js";
import type { Key } from "../../space/state-space.js";
import { KeyStack } from "../../store/key-stack.js";
import { OpenList } from "../../store/open-list.js";
import { NONE } from "../../store/parents.js";
import type { Scratch } from "../../store/scratch.js";
import { ValueColumn } from "../../store/value-column.js";
import { AStar } from "../../strategies/a-star.js";
import { coverage, type Coverage } from "../shared/coverage.js";

/** An A* in memory of its own, which does not see the moves that `allows` refuses. */
class BarredAStar<S> extends AStar<S> {
  readonly scratch: Scratch;
  private readonly allows: (fromId: number, next: S) => boolean;

  constructor(context: SearchContext<S>, allows: BarredAStar<S>["allows"]) {
    const scratch = context.scratch.part();
    super(context, { scratch });
    this.scratch = scratch;
    this.allows = allows;
  }

  protected override relax(parent: number, moves: MoveList<S>): void {
    super.relax(
      parent,
      parent === NONE ? moves : moves.filter((next) => this.allows(parent, next)),
    );
  }
}

/** The paths that follow `base` up to the state at `index`, and then avoid the `banned` states. */
interface Detour<S> {
  readonly base: readonly S[];
  /** -1 for paths that share nothing with `base`, and avoid the banned starts. */
  readonly index: number;
  readonly costToIndex: number;
  readonly banned: Set<Key>;
  /** How many expansions its search gets before it must give way to a more promising detour. */
  allowance: number;
  /** Once known, its cheapest path from `index` onwards. */
  rest: S[] | undefined;
}

const SOLVED_FIRST = 1;

/**
 * Yen's algorithm, with Lawler's partition: the paths not yet given fall into disjoint detours,
 * queued by a lower bound on their cost. A detour's search that runs long is put back with a better
 * bound and twice the allowance, so one that leads off to infinity cannot hold up the others.
 */
export class Detours<S> implements Task<S, Coverage> {
  stored = 0;
  pruned = false;
  /** The path that made `advance` finish, or undefined if there are no more. */
  latest: { path: S[]; cost: number } | undefined = undefined;
  private readonly context: SearchContext<S>;
  private readonly detours = new ValueColumn<Detour<S> | undefined>();
  private readonly queue: OpenList;
  private nextId = 0;
  private firstAllowance = 0;
  private active: { detour: Detour<S>; search: BarredAStar<S>; giveWayAt: number } | undefined;
  /** The keys of one base path at a time: detours of the same path tend to run in a row. */
  private baseKeys: KeyStack;
  private keyedBase: readonly S[] = [];

  constructor(context: SearchContext<S>) {
    this.context = context;
    this.queue = new OpenList(context.scratch);
    this.baseKeys = new KeyStack(context.scratch);
  }

  conclude(ending: Ending): Coverage {
    return coverage(ending, this.pruned);
  }

  start(): void {
    this.enqueue(this.detour([], -1, 0, new Set()), 0);
  }

  advance(budget: number): boolean {
    const { context, queue } = this;
    const pauseAt = context.expanded + budget;
    for (;;) {
      if (this.active === undefined) {
        this.latest = undefined;
        if (queue.size === 0) return true;
        const detour = this.dequeue();
        if (detour.rest !== undefined) {
          this.accept(detour, detour.rest);
          return true;
        }
        this.active = {
          detour,
          search: this.search(detour),
          giveWayAt: context.expanded + detour.allowance,
        };
      }
      const { detour, search, giveWayAt } = this.active;
      const isOver = this.advanceSearch(search, pauseAt - context.expanded);
      const { open } = search.tree;
      const givesWay =
        context.expanded >= giveWayAt &&
        queue.size > 0 &&
        isCheaper(queue.topPriority, open.topPriority, 0);
      if (isOver) {
        this.settle(detour, search);
      } else if (givesWay) {
        detour.allowance = 2 * (detour.allowance + context.expanded - giveWayAt);
        this.enqueue(detour, open.topPriority);
      } else if (context.expanded === pauseAt) return false;
      else continue;
      context.scratch.releasePart(search.scratch);
      this.active = undefined;
    }
  }

  private advanceSearch(search: BarredAStar<S>, budget: number): boolean {
    try {
      // One at a time, so that the moment of giving way does not depend on the driver's slices.
      return search.advance(Math.min(1, budget));
    } finally {
      this.stored = Math.max(this.stored, search.stored);
    }
  }

  private search({ base, index, costToIndex, banned }: Detour<S>): BarredAStar<S> {
    const { context } = this;
    if (index < 0) {
      const search = new BarredAStar(context, () => true);
      for (const start of context.starts) {
        if (!banned.has(context.space.key(start))) search.addStart(start, 0);
      }
      return search;
    }
    const baseKeys = this.keysOf(base);
    const allows = (fromId: number, next: S): boolean => {
      const key = context.space.key(next);
      const position = baseKeys.indexOf(key);
      return (position < 0 || position > index) && !(fromId === 0 && banned.has(key));
    };
    const search = new BarredAStar(context, allows);
    search.addStart(base[index], costToIndex);
    return search;
  }

  private keysOf(base: readonly S[]): KeyStack {
    if (base !== this.keyedBase) {
      for (let i = 0; i < this.keyedBase.length; i++) this.baseKeys.pop();
      this.keyedBase = base;
      for (const state of base) this.baseKeys.push(this.context.space.key(state));
    }
    return this.baseKeys;
  }

  private settle(detour: Detour<S>, search: BarredAStar<S>): void {
    const outcome = search.outcome();
    this.firstAllowance ||= 2 * this.context.expanded + 64;
    this.pruned ||= outcome === "maxCost";
    if (typeof outcome !== "object") return;
    detour.rest = outcome.path;
    this.enqueue(detour, detour.costToIndex + outcome.cost);
  }

  /** Makes a detour's path the latest, and splits its other paths into new detours. */
  private accept({ base, index, costToIndex, banned }: Detour<S>, rest: S[]): void {
    const { space } = this.context;
    const path = base.slice(0, Math.max(0, index)).concat(rest);
    const cost = space.pathCost(path);
    let costSoFar = costToIndex;
    for (let i = index; i < path.length - 1; i++) {
      const avoided = (i === index ? banned : new Set<Key>()).add(space.key(path[i + 1]));
      this.enqueue(this.detour(path, i, costSoFar, avoided), cost);
      if (i >= 0) costSoFar += space.cost(path[i], path[i + 1]);
    }
    this.latest = { path: [...path], cost };
  }

  private detour(base: S[], index: number, costToIndex: number, banned: Set<Key>): Detour<S> {
    return { base, index, costToIndex, banned, allowance: this.firstAllowance, rest: undefined };
  }

  private enqueue(detour: Detour<S>, bound: number): void {
    const id = this.nextId++;
    this.context.guard.tick();
    this.detours.set(id, detour);
    this.queue.reserve(id + 1, 1);
    this.queue.introduce(id);
    this.queue.offer(id, bound, detour.rest === undefined ? 0 : SOLVED_FIRST);
  }

  private dequeue(): Detour<S> {
    const id = this.queue.pop();
    const detour = this.detours.get(id) as Detour<S>;
    this.detours.set(id, undefined);
    return detour;
  }
}
