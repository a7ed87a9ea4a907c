import type { MoveList } from "../space/move-list.js";
import type { FloatColumn, IntColumn } from "../store/columns.js";
import { NONE } from "../store/parents.js";
import type { Scratch } from "../store/scratch.js";

/**
 * Moves between numbered nodes, parallel ones included. The moves are numbered too, and those of one
 * node are a range: from `firsts` up to `ends`.
 */
export class Graph {
  size = 0;
  moveCount = 0;
  readonly firsts: IntColumn;
  readonly ends: IntColumn;
  readonly targets: IntColumn;
  private readonly costs: FloatColumn | undefined;
  private readonly scratch: Scratch;
  private current = NONE;

  /** Without costs, a move takes a third of the memory, and is reported to cost 1. */
  constructor(scratch: Scratch, { withCosts }: { withCosts: boolean }) {
    this.scratch = scratch;
    this.firsts = scratch.ints();
    this.ends = scratch.ints();
    this.targets = scratch.ints();
    this.costs = withCosts ? scratch.floats() : undefined;
  }

  /** Adds nodes, whose moves are not known, until there are so many. */
  grow(size: number): void {
    this.firsts.reserve(size);
    this.ends.reserve(size);
    for (; this.size < size; this.size++) {
      this.firsts.values[this.size] = this.ends.values[this.size] = NONE;
    }
  }

  /** Begins the moves of a node, in place of any that it had. */
  begin(node: number): void {
    this.current = node;
    this.firsts.values[node] = this.ends.values[node] = this.moveCount;
  }

  add(target: number, cost: number): void {
    this.targets.set(this.moveCount, target);
    this.costs?.set(this.moveCount, cost);
    this.ends.values[this.current] = ++this.moveCount;
  }

  /** Gives a node the moves of a list, in which a kernel has noted ids below `size`. */
  record<S>(node: number, { count, ids, costs }: MoveList<S>, size: number): void {
    this.grow(size);
    const first = this.moveCount;
    this.targets.reserve(first + count);
    this.costs?.reserve(first + count);
    const targets = this.targets.values;
    const ownCosts = this.costs?.values;
    for (let i = 0; i < count; i++) targets[first + i] = ids[i];
    for (let i = 0; ownCosts !== undefined && i < count; i++) ownCosts[first + i] = costs[i];
    this.firsts.values[node] = first;
    this.ends.values[node] = this.moveCount = first + count;
  }

  /** Whether the moves of a node are known, even if there are none. */
  has(node: number): boolean {
    return node < this.size && this.firsts.values[node] !== NONE;
  }

  costOf(move: number): number {
    return this.costs === undefined ? 1 : this.costs.values[move];
  }

  forEach(node: number, visit: (target: number, cost: number, move: number) => void): void {
    if (node >= this.size) return;
    for (let move = this.firsts.values[node]; move < this.ends.values[node]; move++) {
      visit(this.targets.values[move], this.costOf(move), move);
    }
  }

  /** A copy with every move turned round. The moves of a node come highest target first. */
  reversed(scratch = this.scratch): Graph {
    const { size } = this;
    const other = new Graph(scratch, { withCosts: this.costs !== undefined });
    other.grow(size);
    other.targets.reserve(this.moveCount);
    other.costs?.reserve(this.moveCount);
    const firsts = other.firsts.values;
    const ends = other.ends.values.fill(0, 0, size);
    const targets = this.targets.values;
    for (let node = 0; node < size; node++) {
      for (let move = this.firsts.values[node]; move < this.ends.values[node]; move++)
        ends[targets[move]]++;
    }
    for (let node = 0; node < size; node++)
      firsts[node] = ends[node] = other.moveCount += ends[node];
    for (let node = 0; node < size; node++) {
      scratch.guard.tick();
      for (let move = this.firsts.values[node]; move < this.ends.values[node]; move++) {
        const place = --firsts[targets[move]];
        other.targets.values[place] = node;
        if (other.costs !== undefined) other.costs.values[place] = this.costOf(move);
      }
    }
    return other;
  }

  /** Takes it out of the scratch memory, for a result that goes on reading it. */
  keep(): void {
    this.scratch.keep(this.firsts, this.size);
    this.scratch.keep(this.ends, this.size);
    this.scratch.keep(this.targets, this.moveCount);
    if (this.costs !== undefined) this.scratch.keep(this.costs, this.moveCount);
  }
}
