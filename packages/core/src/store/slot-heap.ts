const FIRST_LENGTH = 16;

/**
 * A binary heap of slots with a total order: the least priority, the least tie-break, and then the oldest.
 * As in the OpenList, one entry may wait ahead of it.
 */
export class SlotHeap {
  size = 0;
  /** By position. The heap begins at 0. */
  private priorities: Float64Array = new Float64Array(FIRST_LENGTH);
  private slots: Int32Array = new Int32Array(FIRST_LENGTH);
  /** Three for each slot: its priority, its tie-break, and its place in the order of pushing. */
  private ranks: Float64Array = new Float64Array(3 * FIRST_LENGTH);
  private length = 0;
  private ahead = -1;
  private pushes = 0;

  /** A slot must be below the greatest size so far, or equal to it. */
  push(slot: number, priority: number, tieBreak: number): void {
    if (++this.size === this.slots.length) this.grow();
    const { ranks } = this;
    ranks[3 * slot] = priority;
    ranks[3 * slot + 1] = tieBreak;
    ranks[3 * slot + 2] = this.pushes++;
    this.place(slot);
  }

  private place(slot: number): void {
    const { ahead } = this;
    const isFirst = this.size === 1 || this.isBefore(slot, ahead >= 0 ? ahead : this.slots[0]);
    if (isFirst) this.ahead = slot;
    if (!isFirst || ahead >= 0) this.siftUp(this.length++, isFirst ? ahead : slot);
  }

  /** Removes the first slot. The heap must not be empty. */
  pop(): number {
    const { ahead, priorities, slots } = this;
    this.size--;
    this.ahead = -1;
    if (ahead >= 0) return ahead;
    const top = slots[0];
    const last = --this.length;
    // Sink the hole to a leaf and let the last entry rise from there, which saves comparisons.
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      const left = priorities[child];
      const right = priorities[child + 1];
      if (left !== right) child += +(right < left);
      else if (this.isBefore(slots[child + 1], slots[child])) child++;
      if (child === last) break;
      priorities[hole] = priorities[child];
      slots[hole] = slots[child];
      hole = child;
    }
    this.siftUp(hole, slots[last]);
    return top;
  }

  priorityOf(slot: number): number {
    return this.ranks[3 * slot];
  }

  clear(): void {
    this.size = this.length = 0;
    this.ahead = -1;
  }

  /** The slots, as they would be popped. */
  sorted(): number[] {
    const slots = [...this.slots.subarray(0, this.length)];
    if (this.ahead >= 0) slots.push(this.ahead);
    return slots.sort((a, b) => (this.isBefore(a, b) ? -1 : 1));
  }

  private isBefore(a: number, b: number): boolean {
    const { ranks } = this;
    const rank = ranks[3 * a] !== ranks[3 * b] ? 0 : ranks[3 * a + 1] !== ranks[3 * b + 1] ? 1 : 2;
    return ranks[3 * a + rank] < ranks[3 * b + rank];
  }

  private siftUp(from: number, slot: number): void {
    const { priorities, slots } = this;
    const priority = this.ranks[3 * slot];
    let hole = from;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      const above = priorities[parent];
      if (above < priority || (above === priority && this.isBefore(slots[parent], slot))) break;
      priorities[hole] = above;
      slots[hole] = slots[parent];
      hole = parent;
    }
    priorities[hole] = priority;
    slots[hole] = slot;
  }

  private grow(): void {
    const { priorities, slots, ranks } = this;
    (this.priorities = new Float64Array(2 * priorities.length)).set(priorities);
    (this.slots = new Int32Array(2 * slots.length)).set(slots);
    (this.ranks = new Float64Array(2 * ranks.length)).set(ranks);
  }
}
