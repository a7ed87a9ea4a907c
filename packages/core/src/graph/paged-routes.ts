import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import { CostSum } from "../space/cost-sum.js";
import { Guard } from "../store/guard.js";
import { OpenList } from "../store/open-list.js";
import { Scratch } from "../store/scratch.js";
import { RouteTable } from "./route-table.js";

const PAGE_BITS = 5;
const PAGE = 1 << PAGE_BITS;
const FIRST_SLOTS = 512;

/**
 * A RouteTable for a range of nodes that may be vast. Each run of 32 nodes gets a page of slots in it
 * when a search first reaches one, so memory follows what was touched, and a look-up is still two
 * reads. All other nodes share the first page, which is never written, so reading needs no branch.
 */
export class PagedRoutes {
  readonly size: number;
  /** By slot. */
  readonly queue = new OpenList(new Scratch(new Guard()));
  readonly table = new RouteTable(new Guard(), FIRST_SLOTS, this.queue);
  /** By slot, the count that makes its distance a CostSum. */
  roundings: Int32Array = new Int32Array(FIRST_SLOTS);
  /** By slot, the cost of its last move, once a search has asked for that. */
  lastMoves: Float64Array = new Float64Array(0);
  /** The slots that `maxCost` has kept out of the queue at some time. */
  readonly pruned = new Set<number>();
  /** The table's, one read nearer. */
  private distances = this.table.distances;
  /** By run of nodes, the first slot of its page. */
  private readonly firstSlots: Int32Array;
  /** By page, its first node. */
  private firstNodes: Int32Array = new Int32Array(FIRST_SLOTS / PAGE);
  private pageCount = 1;

  constructor(size: number) {
    this.size = size;
    this.firstSlots = new Int32Array(Math.ceil(size / PAGE));
  }

  /** A slot to read from. It is NaN for a node far out of range. */
  slotOf(node: number): number {
    return this.firstSlots[node >> PAGE_BITS] + (node & (PAGE - 1));
  }

  /** It is NaN or undefined for a node that has not been reached. */
  distanceOf(node: number): number {
    return this.distances[this.firstSlots[node >> PAGE_BITS] + (node & (PAGE - 1))];
  }

  nodeIn(slot: number): number {
    return this.firstNodes[slot >> PAGE_BITS] + (slot & (PAGE - 1));
  }

  costOf(slot: number): number {
    return this.distances[slot];
  }

  roundingsOf(slot: number): number {
    return this.roundings[slot];
  }

  sumIn(slot: number): CostSum {
    return new CostSum(this.distances[slot], this.roundings[slot]);
  }

  /** Whether `slotOf` has given a node a slot of its own. */
  isWritable(node: number, slot: number): boolean {
    return slot >= PAGE && (node | 0) === node && node < this.size;
  }

  /** A slot to write to. */
  claim(node: number, guard: Guard): number {
    if (node >>> 0 !== node || node >= this.size) throw this.badNode(node);
    if (this.firstSlots[node >> PAGE_BITS] === 0) {
      if (this.pageCount === this.firstNodes.length) this.grow(guard);
      this.firstSlots[node >> PAGE_BITS] = this.pageCount << PAGE_BITS;
      this.firstNodes[this.pageCount++] = node & -PAGE;
    }
    return this.slotOf(node);
  }

  keepLastMoves(): void {
    if (this.lastMoves.length === 0) this.lastMoves = new Float64Array(this.roundings.length);
  }

  wipe(): void {
    const { firstSlots, firstNodes } = this;
    for (let page = 1; page < this.pageCount; page++) firstSlots[firstNodes[page] >> PAGE_BITS] = 0;
    this.pageCount = 1;
    if (this.pruned.size > 0) this.pruned.clear();
    this.table.wipe();
  }

  private grow(guard: Guard): void {
    const pages = Math.min(2 * this.pageCount, this.firstSlots.length + 1);
    const roundings = guard.allocate(Int32Array, pages * PAGE);
    const firstNodes = guard.allocate(Int32Array, pages);
    const lastMoves = guard.allocate(Float64Array, this.lastMoves.length && pages * PAGE);
    this.table.grow(guard, pages * PAGE);
    this.distances = this.table.distances;
    lastMoves.set(this.lastMoves);
    roundings.set(this.roundings);
    firstNodes.set(this.firstNodes);
    [this.roundings, this.firstNodes, this.lastMoves] = [roundings, firstNodes, lastMoves];
  }

  private badNode(node: unknown): SearchError {
    return new SearchError(
      "invalid-argument",
      `The node ${show(node)} is not in the table. Use whole numbers below its size, ${this.size}.`,
    );
  }
}
