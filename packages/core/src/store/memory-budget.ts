import { CAN_READ_MEMORY, readMemory, type MemoryReading } from "./host-memory.js";

/** The share of the free memory that a search may fill. */
const SHARE = 0.7;
/** Set aside for each state, since the result may be a path through all of them. */
const PATH_BYTES = 8;
/** Growth between the steps of a search is excused until this share of the heap is in use. */
const MOST_EXCUSED = 0.5;

export function newBudget(): MemoryBudget | undefined {
  return CAN_READ_MEMORY ? new MemoryBudget() : undefined;
}

/**
 * How much one search may add to the process. It measures from the lowest reading, so that garbage
 * from an earlier search, or data that the program holds anyway, does not count against it.
 */
export class MemoryBudget {
  private last: MemoryReading = readMemory();
  private paused = this.last;
  private heapBase = this.last.heap;
  private buffersBase = this.last.buffers;
  private residentBase = this.last.resident;
  /** One leap in buffers is a table that a callback has loaded. States add to them again and again. */
  private largestLeap = 0;

  /** Notes how far the search's own growth has come, before the application takes over. */
  pause(): void {
    this.paused = readMemory();
  }

  /** Takes the growth since the last reading, or the pause, to be the application's. */
  excuseGrowth(): void {
    const { last, paused } = this;
    const now = (this.paused = readMemory());
    const heap = Math.max(0, now.heap - paused.heap);
    // A small rise is more likely the search's own, made after the last reading.
    const buffers =
      now.buffers - paused.buffers > now.heapLimit / 64 ? now.buffers - paused.buffers : 0;
    this.heapBase = Math.min(
      Math.max(this.heapBase, MOST_EXCUSED * now.heapLimit),
      this.heapBase + heap,
    );
    this.buffersBase += buffers;
    this.last = { ...last, heap: last.heap + heap, buffers: last.buffers + buffers };
  }

  /** How many more states fit, if they are like the `recent` ones since the last reading. */
  statesLeft(held: number, recent: number): number {
    const before = this.last;
    const now = (this.last = this.paused = readMemory());
    this.heapBase = Math.min(this.heapBase, now.heap);
    this.buffersBase = Math.min(this.buffersBase, now.buffers);
    this.largestLeap = Math.max(this.largestLeap, now.buffers - before.buffers);

    const buffers = Math.max(0, now.buffers - this.buffersBase - this.largestLeap);
    const taken = now.heap - this.heapBase + buffers + PATH_BYTES * held;
    const free = Math.max(now.heapLimit - this.heapBase, now.heapLimit / 20);
    const room = Math.min(SHARE * free - taken, this.residentRoom(now));
    return room / Math.max(1, (now.heap - before.heap) / recent);
  }

  /** Whether the process can take a table, which lies outside the heap and its limit. */
  hasRoomFor(bytes: number): boolean {
    return bytes < this.residentRoom(readMemory());
  }

  private residentRoom({ resident, residentLimit }: MemoryReading): number {
    this.residentBase = Math.min(this.residentBase, resident);
    const free = Math.max(residentLimit - this.residentBase, residentLimit / 50);
    return this.residentBase + SHARE * free - resident;
  }
}
