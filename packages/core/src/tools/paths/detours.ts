import { A_STAR, BestFirst } from "../../kernels/best-first.js";
import type { SearchContext } from "../../kernels/context.js";
import type { Task } from "../../kernels/kernel.js";
import { denoise, isCheaper } from "../../space/costs.js";
import type { Key } from "../../space/state-space.js";
import { KeyStack } from "../../store/key-stack.js";
import { OpenList } from "../../store/open-list.js";
import { ValueColumn } from "../../store/value-column.js";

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
export class Detours<S> implements Task {
  stored = 0;
  pruned = false;
  /** The path that made `advance` finish, or undefined if there are no more. */
  latest: { path: S[]; cost: number } | undefined = undefined;
  private readonly context: SearchContext<S>;
  private readonly detours = new ValueColumn<Detour<S> | undefined>();
  private readonly queue = new OpenList();
  private nextId = 0;
  private firstAllowance = 0;
  private active: { detour: Detour<S>; search: BestFirst<S>; giveWayAt: number } | undefined;
  /** The keys of one base path at a time: detours of the same path tend to run in a row. */
  private baseKeys = new KeyStack();
  private keyedBase: readonly S[] = [];

  constructor(context: SearchContext<S>) {
    this.context = context;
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
        isCheaper(queue.topPriority, open.topPriority);
      if (isOver) {
        this.settle(detour, search);
      } else if (givesWay) {
        detour.allowance = 2 * (detour.allowance + context.expanded - giveWayAt);
        this.enqueue(detour, open.topPriority);
      } else if (context.expanded === pauseAt) return false;
      else continue;
      search.release();
      this.active = undefined;
    }
  }

  private advanceSearch(search: BestFirst<S>, budget: number): boolean {
    try {
      // One at a time, so that the moment of giving way does not depend on the driver's slices.
      return search.advance(Math.min(1, budget));
    } finally {
      this.stored = Math.max(this.stored, search.stored);
    }
  }

  private search({ base, index, costToIndex, banned }: Detour<S>): BestFirst<S> {
    const { context } = this;
    if (index < 0) {
      const search = new BestFirst(context, A_STAR);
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
    const search = new BestFirst(context, A_STAR, { allows });
    search.addStart(base[index], costToIndex);
    return search;
  }

  private keysOf(base: readonly S[]): KeyStack {
    if (base !== this.keyedBase) {
      this.baseKeys.release();
      this.baseKeys = new KeyStack();
      this.keyedBase = base;
      for (const state of base) this.baseKeys.push(this.context.space.key(state));
    }
    return this.baseKeys;
  }

  private settle(detour: Detour<S>, search: BestFirst<S>): void {
    const outcome = search.outcome();
    this.firstAllowance ||= 2 * this.context.expanded + 64;
    this.pruned ||= outcome === "pruned";
    if (typeof outcome !== "object") return;
    detour.rest = outcome.path;
    this.enqueue(detour, denoise(detour.costToIndex + outcome.cost));
  }

  /** Makes a detour's path the latest, and splits its other paths into new detours. */
  private accept({ base, index, costToIndex, banned }: Detour<S>, rest: S[]): void {
    const { space } = this.context;
    const path = base.slice(0, Math.max(0, index)).concat(rest);
    const cost = space.pathCost(path);
    let costSoFar = costToIndex;
    for (let i = index; i < path.length - 1; i++) {
      const avoided = (i === index ? banned : new Set<Key>()).add(space.key(path[i + 1]));
      this.enqueue(this.detour(path, i, costSoFar, avoided), denoise(cost));
      if (i >= 0) costSoFar += space.cost(path[i], path[i + 1]);
    }
    this.latest = { path: [...path], cost };
  }

  private detour(base: S[], index: number, costToIndex: number, banned: Set<Key>): Detour<S> {
    return { base, index, costToIndex, banned, allowance: this.firstAllowance, rest: undefined };
  }

  private enqueue(detour: Detour<S>, bound: number): void {
    const id = this.nextId++;
    if (id % 256 === 255) this.context.guard.checkHeap(this.queue.size);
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
