import type { Path } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import type { Ending } from "../../engine/task.js";
import { NO_COST, noiseOf, sumLike, type CostSum } from "../../space/cost-sum.js";
import type { Key } from "../../space/state-space.js";
import { KeyStack } from "../../store/key-stack.js";
import { Heap } from "../../store/heap.js";
import { ValueColumn } from "../../store/value-column.js";
import { coverage, type Coverage } from "../shared/coverage.js";
import type { PathTask } from "../shared/path-list.js";
import { DetourSearch } from "./detour-search.js";
import { LowerBounds } from "./lower-bounds.js";

/** The paths that follow `base` up to the state at `index`, and then avoid the `banned` states. */
interface Detour<S> {
  readonly base: readonly S[];
  /** -1 for paths that share nothing with `base`, and avoid the banned starts. */
  readonly index: number;
  readonly costToIndex: CostSum;
  readonly banned: Set<Key>;
  /** The most expansions that a search of it has made before giving way. */
  spent: number;
  /** Once known, its cheapest path from `index` onwards. */
  rest: S[] | undefined;
  /** What the whole of that path costs. */
  cost: number;
}

const SOLVED_FIRST = 1;

/**
 * Yen's algorithm, with Lawler's partition: the paths not yet given fall into disjoint detours,
 * queued by a lower bound on their cost. A detour's search that runs long is put back with a better
 * bound, and gets twice as long the next time, so one that leads off to infinity cannot hold up the
 * others. Once detours have cost more than the first path did, LowerBounds sharpen their heuristic, and
 * most then give way after one expansion.
 */
export class Detours<S> implements PathTask<S> {
  latest: Path<S> | undefined = undefined;
  private peak = 0;
  private pruned = false;
  private hasReplaced = false;
  private readonly context: SearchContext<S>;
  private readonly detours = new ValueColumn<Detour<S> | undefined>();
  private readonly queue: Heap;
  private nextId = 0;
  /** About the work of one search. */
  private searchWork = 0;
  /** The cost of the latest path. A bound is taken to be rounded as much. */
  private latestSum = NO_COST;
  private active: { detour: Detour<S>; search: DetourSearch<S>; beganAt: number } | undefined;
  private bounds: LowerBounds<S> | undefined = undefined;
  /** The counts of expansions at which the bounds are due to grow, and to have grown. */
  private growFrom = Infinity;
  private growUntil = 0;
  /** The keys of one base path at a time: detours of the same path tend to run in a row. */
  private readonly baseKeys: KeyStack;
  private keyedBase: readonly S[] = [];

  constructor(context: SearchContext<S>) {
    this.context = context;
    this.queue = new Heap(context.scratch);
    this.baseKeys = new KeyStack(context.scratch);
  }

  get stored(): number {
    return Math.max(this.peak, this.active?.search.kernel.stored ?? 0, this.bounds?.stored ?? 0);
  }

  conclude(ending: Ending): Coverage {
    return coverage(ending, this.pruned);
  }

  start(): void {
    this.enqueue([], -1, NO_COST, new Set(), 0);
  }

  advance(budget: number): boolean {
    const { context, queue } = this;
    const pauseAt = context.expanded + budget;
    for (;;) {
      if (this.active === undefined) {
        this.latest = undefined;
        if (queue.size === 0) return true;
        if (this.detours.get(queue.top)?.rest !== undefined) return this.accept(this.dequeue());
        if (!this.growBounds(pauseAt)) return false;
        const detour = this.dequeue();
        this.active = { detour, search: this.search(detour), beganAt: context.expanded };
      }
      const { detour, search, beganAt } = this.active;
      // One at a time, so that the moment of giving way does not depend on the run's slices.
      if (search.isFinished()) this.settle(detour, search);
      else if (!this.giveWay(detour, search, context.expanded - beganAt)) {
        if (context.expanded === pauseAt) return false;
        search.expandNext();
        continue;
      }
      this.peak = this.stored;
      context.scratch.releasePart(search.scratch);
      this.active = undefined;
    }
  }

  /** Gives false if it has to pause. The bounds get at most half of all the work. */
  private growBounds(pauseAt: number): boolean {
    const { context } = this;
    if (context.expanded < this.growFrom) return true;
    this.bounds ??= new LowerBounds(context);
    this.growUntil ||= 2 * context.expanded;
    let canGrow = true;
    while (canGrow && context.expanded < this.growUntil) {
      if (context.expanded === pauseAt) return false;
      canGrow = this.bounds.grow();
    }
    this.bounds.measure();
    this.growFrom = canGrow ? 2 * context.expanded : Infinity;
    this.growUntil = 0;
    return true;
  }

  private giveWay(detour: Detour<S>, search: DetourSearch<S>, spent: number): boolean {
    const { queue, latestSum } = this;
    const isDue =
      (spent === 1 && this.bounds !== undefined) ||
      spent >= Math.max(this.searchWork, 2 * detour.spent);
    if (!isDue || queue.size === 0) return false;
    const bound = search.kernel.tree.open.topPriority;
    const [own, rival] = [sumLike(latestSum, bound), sumLike(latestSum, queue.topPriority)];
    const isBehind =
      this.detours.get(queue.top)?.rest === undefined ? rival.isBelow(own) : !own.isBelow(rival);
    if (!isBehind) return false;
    detour.spent = Math.max(detour.spent, spent);
    this.requeue(detour, Math.max(bound, queue.topPriority));
    return true;
  }

  private search({ base, index, costToIndex, banned }: Detour<S>): DetourSearch<S> {
    const { context, bounds } = this;
    if (index < 0) {
      const search = new DetourSearch(context, () => true, bounds);
      for (const start of context.starts) {
        if (!banned.has(context.space.key(start))) search.kernel.addStart(start);
      }
      return search;
    }
    const baseKeys = this.keysOf(base);
    const allows = (fromId: number, next: S): boolean => {
      const key = context.space.key(next);
      const position = baseKeys.indexOf(key);
      return (position < 0 || position > index) && !(fromId === 0 && banned.has(key));
    };
    const search = new DetourSearch(context, allows, bounds);
    search.kernel.addStart(base[index], costToIndex);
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

  private settle(detour: Detour<S>, search: DetourSearch<S>): void {
    const { tree } = search.kernel;
    if (this.searchWork === 0) {
      this.searchWork = this.context.expanded + 64;
      this.growFrom = 2 * this.searchWork;
    }
    if (tree.open.size === 0) this.pruned ||= search.kernel.hasPruned();
    else {
      this.hasReplaced ||= search.kernel.registry.hasReplaced;
      detour.rest = tree.traceBack(tree.open.top).reverse();
      detour.cost = tree.costOf(tree.open.top);
      // It goes ahead of bounds that are lower only by rounding.
      this.requeue(detour, detour.cost - noiseOf(this.latestSum, detour.cost));
    }
  }

  /** Makes a detour's path the latest, and splits its other paths into new detours. */
  private accept(detour: Detour<S>): true {
    const { context } = this;
    const { base, index, banned, rest = [] } = detour;
    const path = base.slice(0, Math.max(0, index)).concat(rest);
    const found = context.pathThrough(path, detour.cost, {
      given: this.hasReplaced ? 1 : Infinity,
    });
    let sum = detour.costToIndex;
    for (let i = index; i < path.length - 1; i++) {
      const avoided = (i === index ? banned : new Set<Key>()).add(context.space.key(path[i + 1]));
      this.enqueue(path, i, sum, avoided, found.cost);
      if (i >= 0) sum = sum.plus(context.space.cost(path[i], path[i + 1]));
    }
    this.latestSum = sum;
    this.latest = { ...found, path: [...path] };
    return true;
  }

  private enqueue(
    base: S[],
    index: number,
    costToIndex: CostSum,
    banned: Set<Key>,
    cost: number,
  ): void {
    this.requeue({ base, index, costToIndex, banned, cost, spent: 0, rest: undefined }, cost);
  }

  private requeue(detour: Detour<S>, bound: number): void {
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
