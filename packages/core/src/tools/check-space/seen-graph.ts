import type { FloatColumn, IntColumn } from "../../store/columns.js";
import { NONE } from "../../store/parents.js";
import type { Scratch } from "../../store/scratch.js";

/** For each node, a linked list of the moves that have it at one of their ends. */
interface Lists {
  firsts: IntColumn;
  nexts: IntColumn;
  others: IntColumn;
}

/** The moves that a check has seen, between numbered states. A limit leaves no move half added. */
export class SeenGraph {
  size = 0;
  private moveCount = 0;
  private readonly costs: FloatColumn;
  private readonly lists: Record<"out" | "in", Lists>;

  constructor(scratch: Scratch) {
    const lists = (): Lists => ({
      firsts: scratch.ints(),
      nexts: scratch.ints(),
      others: scratch.ints(),
    });
    this.costs = scratch.floats();
    this.lists = { out: lists(), in: lists() };
  }

  addNode(): number {
    this.lists.out.firsts.set(this.size, NONE);
    this.lists.in.firsts.set(this.size, NONE);
    return this.size++;
  }

  addMove(from: number, to: number, cost: number): void {
    const move = this.moveCount++;
    this.costs.set(move, cost);
    link(this.lists.out, move, from, to);
    link(this.lists.in, move, to, from);
  }

  /** Visits the other end of each move, the newest first. */
  forEach(way: "out" | "in", node: number, visit: (other: number, cost: number) => void): void {
    const { firsts, nexts, others } = this.lists[way];
    for (let move = firsts.values[node]; move !== NONE; move = nexts.values[move]) {
      visit(others.values[move], this.costs.values[move]);
    }
  }
}

function link({ firsts, nexts, others }: Lists, move: number, node: number, other: number): void {
  others.set(move, other);
  nexts.set(move, firsts.values[node]);
  firsts.values[node] = move;
}
