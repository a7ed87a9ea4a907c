import type { SearchContext } from "../../engine/context.js";
import type { Ending } from "../../engine/task.js";
import { isCheaper, roundingOf, toleranceOf } from "../../space/costs.js";
import type { Key } from "../../space/state-space.js";
import { KeyStack } from "../../store/key-stack.js";
import { OpenList } from "../../store/open-list.js";
import { ValueColumn } from "../../store/value-column.js";
import { coverage, type Coverage } from "../shared/coverage.js";
import { BarredAStar } from "./barred-a-star.js";
import type { PathTask, PricedPath } from "../shared/path-list.js";
import { Survey } from "./lower-bounds.js";

/** The paths that follow `base` up to the state at `index`, and then avoid the `banned` states. */
interface Detour<S> {
  readonly base: readonly S[];
  /** -1 for paths that share nothing with `base`, and avoid the banned starts. */
  readonly index: number;
  readonly costToIndex: number;
  readonly roundingsToIndex: number;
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
 * others. Once detours have cost more than the first path did, a survey sharpens their heuristic, and
 * most then give way after one expansion.
 */
export class Detours<S> implements PathTask<S> {
  latest: PricedPath<S> | undefined = undefined;
  private peak = 0;
  private pruned = false;
  private readonly context: SearchContext<S>;
  private readonly detours = new ValueColumn<Detour<S> | undefined>();
  private readonly queue: OpenList;
  private nextId = 0;
  /** About the work of one search, and how many roundings a bound is allowed. */
  private searchWork = 0;
  private roundings = 0;
  private active: { detour: Detour<S>; search: BarredAStar<S>; beganAt: number } | undefined;
  private survey: Survey<S> | undefined = undefined;
  /** The counts of expansions at which the survey is due to grow, and to have grown. */
  private surveyFrom = Infinity;
  private surveyUntil = 0;
  /** The keys of one base path at a time: detours of the same path tend to run in a row. */
  private readonly baseKeys: KeyStack;
  private keyedBase: readonly S[] = [];

  constructor(context: SearchContext<S>) {
    this.context = context;
    this.queue = new OpenList(context.scratch);
    this.baseKeys = new KeyStack(context.scratch);
  }

  get stored(): number {
    return Math.max(this.peak, this.active?.search.stored ?? 0, this.survey?.stored ?? 0);
  }

  conclude(ending: Ending): Coverage {
    if (ending === "finished") this.context.vouchForAll();
    return coverage(ending, this.pruned);
  }

  start(): void {
    this.enqueue([], -1, 0, 0, new Set(), 0);
  }

  advance(budget: number): boolean {
    const { context, queue } = this;
    const pauseAt = context.expanded + budget;
    for (;;) {
      if (this.active === undefined) {
        this.latest = undefined;
        if (queue.size === 0) return true;
        if (this.detours.get(queue.top)?.rest !== undefined) return this.accept(this.dequeue());
        if (!this.growSurvey(pauseAt)) return false;
        const detour = this.dequeue();
        this.active = { detour, search: this.search(detour), beganAt: context.expanded };
      }
      const { detour, search, beganAt } = this.active;
      // One at a time, so that the moment of giving way does not depend on the run's slices.
      if (search.advance(Math.min(1, pauseAt - context.expanded))) this.settle(detour, search);
      else if (!this.giveWay(detour, search, context.expanded - beganAt)) {
        if (context.expanded === pauseAt) return false;
        continue;
      }
      this.peak = this.stored;
      context.scratch.releasePart(search.scratch);
      this.active = undefined;
    }
  }

  /** Gives false if it has to pause. The survey gets at most half of all the work. */
  private growSurvey(pauseAt: number): boolean {
    const { context } = this;
    if (context.expanded < this.surveyFrom) return true;
    if (this.survey === undefined) (this.survey = new Survey(context)).start();
    this.surveyUntil ||= 2 * context.expanded;
    let canGrow = true;
    while (canGrow && context.expanded < this.surveyUntil) {
      if (context.expanded === pauseAt) return false;
      canGrow = this.survey.grow();
    }
    this.survey.measure();
    this.surveyFrom = canGrow ? 2 * context.expanded : Infinity;
    this.surveyUntil = 0;
    return true;
  }

  private giveWay(detour: Detour<S>, search: BarredAStar<S>, spent: number): boolean {
    const { queue, roundings } = this;
    const isDue =
      (spent === 1 && this.survey !== undefined) ||
      spent >= Math.max(this.searchWork, 2 * detour.spent);
    if (!isDue || queue.size === 0) return false;
    const bound = search.tree.open.topPriority;
    const isBehind =
      this.detours.get(queue.top)?.rest === undefined
        ? isCheaper(queue.topPriority, bound, roundings)
        : !isCheaper(bound, queue.topPriority, roundings);
    if (!isBehind) return false;
    detour.spent = Math.max(detour.spent, spent);
    this.requeue(detour, Math.max(bound, queue.topPriority));
    return true;
  }

  private search({
    base,
    index,
    costToIndex,
    roundingsToIndex,
    banned,
  }: Detour<S>): BarredAStar<S> {
    const { context, survey } = this;
    if (index < 0) {
      const search = new BarredAStar(context, () => true, survey);
      for (const start of context.starts) {
        if (!banned.has(context.space.key(start))) search.addStart(start);
      }
      return search;
    }
    const baseKeys = this.keysOf(base);
    const allows = (fromId: number, next: S): boolean => {
      const key = context.space.key(next);
      const position = baseKeys.indexOf(key);
      return (position < 0 || position > index) && !(fromId === 0 && banned.has(key));
    };
    const search = new BarredAStar(context, allows, survey);
    search.addStart(base[index], costToIndex, roundingsToIndex);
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
    const { tree } = search;
    if (this.searchWork === 0) {
      this.searchWork = this.context.expanded + 64;
      this.surveyFrom = 2 * this.searchWork;
    }
    if (tree.open.size === 0) this.pruned ||= search.hasPruned();
    else {
      detour.rest = tree.traceBack(tree.open.top).reverse();
      detour.cost = tree.costOf(tree.open.top);
      // It goes ahead of bounds that are lower only by rounding.
      this.requeue(detour, detour.cost - toleranceOf(detour.cost, this.roundings));
    }
  }

  /** Makes a detour's path the latest, and splits its other paths into new detours. */
  private accept(detour: Detour<S>): true {
    const { context } = this;
    const { base, index, banned, rest = [] } = detour;
    const path = base.slice(0, Math.max(0, index)).concat(rest);
    context.vouchForPath(path);
    const cost = context.confirmCost(path, detour.cost);
    let [sum, roundings] = [detour.costToIndex, detour.roundingsToIndex];
    for (let i = index; i < path.length - 1; i++) {
      const avoided = (i === index ? banned : new Set<Key>()).add(context.space.key(path[i + 1]));
      this.enqueue(path, i, sum, roundings, avoided, cost);
      const step = i < 0 ? 0 : context.space.cost(path[i], path[i + 1]);
      roundings += roundingOf(sum, step);
      sum += step;
    }
    this.roundings = 2 * roundings;
    this.latest = { path: [...path], cost };
    return true;
  }

  private enqueue(
    base: S[],
    index: number,
    costToIndex: number,
    roundingsToIndex: number,
    banned: Set<Key>,
    cost: number,
  ): void {
    this.requeue(
      { base, index, costToIndex, roundingsToIndex, banned, cost, spent: 0, rest: undefined },
      cost,
    );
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
