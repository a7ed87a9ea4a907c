import type { Closest, FrontierNode } from "../contract/result.js";
import { isCloser } from "../engine/closest.js";
import type { SearchContext } from "../engine/context.js";
import { Kernel, type Outcome } from "../engine/kernel.js";
import { NO_COST } from "../space/cost-sum.js";
import {
  badMoveCost,
  checkedCopy,
  checkInPlace,
  checkMoves,
  strayMove,
} from "../space/in-place.js";
import { costOverflow } from "../space/misuse.js";
import type { InPlaceMoves } from "../space/state-space.js";
import { CostColumn } from "../store/cost-column.js";
import { ValueColumn } from "../store/value-column.js";
import { DeepeningBound } from "./shared/deepening-bound.js";

/** An estimate above this many times the least so far is not worth a closer look. */
const NEARLY = 1 + 1e-9;

/** So many states are taken to fit in memory, whatever their size. */
const SURE_TO_FIT = 8;

/** The states of a path are copies, which the space has yet to give. */
const REPLAY = { given: 1, refuse: strayMove };

/** A path, as the moves from one of the starts. */
interface Trail {
  start: number;
  moves: number[];
}

/**
 * IDA* on one state, which it changes on the way down and restores on the way back. It stores moves,
 * not states, and makes any state that it must show by replaying them on a copy of the start.
 */
export class InPlaceDeepening<S> extends Kernel<S> {
  stored = 0;
  private readonly inPlace: InPlaceMoves<S>;
  private readonly bound = new DeepeningBound(this.context);
  private startIndex = -1;
  private state = undefined as S;
  /** The moves made, or -1 between two starts. */
  private depth = -1;
  private found = false;
  /** The moves still to try, the next on top. Below those of a depth lies the move that led to it. */
  private readonly stack: number[] = [];
  private top = 0;
  /** By depth, where its moves begin in the stack, and the cost so far. */
  private readonly floors = this.context.scratch.ints();
  private readonly costs = new CostColumn(this.context.scratch);
  private admitted = 0;
  /** Copies that keep room for the states of the result, so that the guard sees what those take. */
  private reserved = new ValueColumn<S>();
  private reservedCount = SURE_TO_FIT;
  private nearest: (Trail & { cost: number; heuristic: number }) | undefined = undefined;
  private nearEnough = this.context.space.hasHeuristic ? Infinity : -1;
  /** How many moves `nearest` shares with the path, so that a new one copies only the rest. */
  private sharedDepth = 0;

  constructor(context: SearchContext<S>, inPlace: InPlaceMoves<S>) {
    super(context);
    this.inPlace = inPlace;
  }

  start(): void {
    const { space, starts, moves } = this.context;
    if (starts.length > 0) {
      const start = checkedCopy(this.inPlace, starts[0]);
      const { states, count } = moves.fill(space.source, start, "forward");
      checkInPlace(space, this.inPlace, start, states.slice(0, count));
    }
    this.bound.aimAtStarts();
    this.bound.raise();
    this.enterStart();
  }

  advance(budget: number): boolean {
    const { space } = this.context;
    for (let left = budget; this.depth >= 0; left--) {
      if (space.isGoal(this.state)) return (this.found = true);
      if (left === 0) return false;
      this.expand();
      if (!this.enterNext()) this.enterStart();
    }
    return true;
  }

  private expand(): void {
    const { context, inPlace, stack, depth, state } = this;
    context.expanded++;
    context.onExpand?.(inPlace.copy(state), "forward");
    let { top } = this;
    const moves = checkMoves(state, inPlace.moves(state, depth > 0 ? stack[top - 1] : undefined));
    context.generated += moves.length;
    if (top + moves.length >= this.stored) this.hold(top + moves.length + 1);
    for (let i = moves.length - 1; i >= 0; i--) stack[top++] = moves[i];
    this.top = top;
    context.noteFrontier(top - depth);
  }

  /** Goes on to the next state within the bound, and gives false if this start has none left. */
  private enterNext(): boolean {
    const { inPlace, stack, state, bound } = this;
    const { space } = this.context;
    const floors = this.floors.values;
    const sums = this.costs.sums.values;
    for (let { depth, top } = this; ; inPlace.undo(state, stack[--top])) {
      if (top === floors[depth]) {
        if (--depth < 0) return false;
        if (depth < this.sharedDepth) this.sharedDepth = depth;
        continue;
      }
      const cost = inPlace.apply(state, stack[top - 1]);
      const g = sums[depth] + cost;
      if (typeof cost !== "number" || !(cost > 0 && g < Infinity))
        this.reject(stack[top - 1], cost);
      const h = space.heuristic(state);
      if (g + h >= bound.next && h > this.nearEnough) continue;
      floors[depth + 1] = top;
      this.costs.extend(depth + 1, depth, cost);
      if (h <= this.nearEnough) this.noteIfClosest(depth + 1, h);
      if (!bound.admits(this.costs, depth + 1, h)) {
        if (depth < this.sharedDepth) this.sharedDepth = depth;
        continue;
      }
      this.depth = depth + 1;
      this.top = top;
      return true;
    }
  }

  /** Goes on to the next start within the bound, in this round or a later one. */
  private enterStart(): void {
    const { context, bound } = this;
    this.depth = -1;
    this.top = 0;
    for (;;) {
      if (++this.startIndex === context.starts.length) {
        if (bound.next === Infinity) return;
        bound.raise();
        this.startIndex = 0;
      }
      if (this.stored === 0) this.hold(1);
      this.floors.values[0] = this.sharedDepth = 0;
      this.costs.set(0, NO_COST);
      const h = context.space.heuristic(context.starts[this.startIndex]);
      if (h <= this.nearEnough) this.noteIfClosest(0, h);
      if (bound.admits(this.costs, 0, h)) break;
    }
    this.state = checkedCopy(this.inPlace, context.starts[this.startIndex]);
    this.depth = 0;
    context.noteFrontier(1);
  }

  private hold(count: number): void {
    if (count > this.admitted) this.admitted = this.context.guard.admit(count - 1);
    this.stored = count;
    this.context.guard.tick();
    this.floors.reserve(count);
    this.costs.reserve(count);
    while (this.stack.length < count) this.stack.push(0);
    for (; this.reservedCount < this.depth; this.reservedCount++) {
      this.reserved.set(this.reservedCount, this.inPlace.copy(this.state));
    }
  }

  private reject(move: number, cost: number): never {
    const isSound = typeof cost === "number" && cost > 0 && cost < Infinity;
    throw isSound ? costOverflow(this.state) : badMoveCost(this.state, move, cost);
  }

  private noteIfClosest(depth: number, heuristic: number): void {
    const { nearest, costs } = this;
    const cost = costs.costOf(depth);
    if (nearest !== undefined && !isCloser(heuristic, cost, nearest.heuristic, nearest.cost))
      return;
    if (this.context.isTooDear(costs.get(depth))) return;
    const moves = nearest?.moves ?? [];
    moves.length = this.sharedDepth;
    while (this.sharedDepth < depth) moves.push(this.moveTo(++this.sharedDepth));
    this.nearest = { start: this.startIndex, moves, cost, heuristic };
    this.nearEnough = heuristic * NEARLY;
  }

  private moveTo(depth: number): number {
    return this.stack[this.floors.values[depth] - 1];
  }

  private trail(): Trail {
    const moves = Array.from({ length: this.depth }, (_, i) => this.moveTo(i + 1));
    return { start: this.startIndex, moves };
  }

  private statesOf({ start, moves }: Trail): S[] {
    this.reserved = new ValueColumn();
    this.reservedCount = SURE_TO_FIT;
    const path = [this.inPlace.copy(this.context.starts[start])];
    for (const move of moves) path.push(this.after(path[path.length - 1], move).state);
    return path;
  }

  private after(from: S, move: number): { state: S; cost: number } {
    const state = this.inPlace.copy(from);
    return { state, cost: this.inPlace.apply(state, move) };
  }

  outcome(): Outcome<S> {
    if (!this.found) return this.bound.pruned ? "maxCost" : "unreachable";
    return this.context.pathThrough(
      this.pathOf(this.trail()),
      this.costs.costOf(this.depth),
      REPLAY,
    );
  }

  override closest(): Closest<S> | undefined {
    const { nearest } = this;
    return nearest && this.context.closestThrough(this.pathOf(nearest), nearest.heuristic, REPLAY);
  }

  private pathOf(trail: Trail): S[] {
    const states = this.statesOf(trail);
    states[0] = this.context.starts[trail.start];
    return states;
  }

  upcoming(): S[] {
    return [];
  }

  frontier(): S[] {
    return this.waiting().map(({ state }) => state);
  }

  saveFrontier(): () => FrontierNode<S>[] {
    const { space } = this.context;
    const nodes = this.waiting();
    return () =>
      nodes.map((node) =>
        space.hasHeuristic ? { ...node, heuristic: space.heuristic(node.state) } : node,
      );
  }

  /** The state in hand, and then those that the untried moves lead to, whatever the bound. */
  private waiting(): FrontierNode<S>[] {
    if (this.depth < 0) return [];
    const { costs, depth: last } = this;
    const floors = this.floors.values;
    const path = this.statesOf(this.trail());
    const nodes: FrontierNode<S>[] = [];
    if (!this.found) {
      const parent = last > 0 && { parent: path[last - 1] };
      nodes.push({ state: path[last], cost: costs.costOf(last), ...parent });
    }
    for (let depth = last - 1; depth >= 0; depth--) {
      for (let at = floors[depth + 1] - 2; at >= floors[depth]; at--) {
        const { state, cost } = this.after(path[depth], this.stack[at]);
        nodes.push({ state, cost: costs.costOf(depth) + cost, parent: path[depth] });
      }
    }
    return nodes;
  }
}
