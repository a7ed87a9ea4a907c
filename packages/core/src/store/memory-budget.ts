import { MEGABYTE, readCapacity, readUsage, type Capacity, type Usage } from "./host-memory.js";

/** The share of the free memory that a search may fill. */
const SHARE = 0.7;
/** Set aside for each state, since the result may be a path through all of them. */
const PATH_BYTES = 8;
/** Growth between the steps of a search is excused until this share of the heap is in use. */
const MOST_EXCUSED = 0.5;
/** The host's capacity is read anew whenever the process has allocated this much. */
const CAPACITY_STEP = 4 * MEGABYTE;
/** This much counts as free whatever the system says, so that a small search always runs. */
const LEAST_FREE = 32 * MEGABYTE;

/** The last reading of any search, which spares a short one a reading of its own. */
let latest: Capacity | undefined;

/**
 * How much one search may add to the process. It measures from the lowest reading, so that garbage
 * from an earlier search, or data that the program holds anyway, does not count against it.
 */
export class MemoryBudget {
  private last: Usage = readUsage();
  private paused = this.last;
  private heapBase = this.last.heap;
  private buffersBase = this.last.buffers;
  /** One leap in buffers is a table that a callback has loaded. States add to them again and again. */
  private largestLeap = 0;
  /** The lowest total since the capacity was read. */
  private lowestTotal = this.last.total;
  private heapLimit = (latest ??= readCapacity()).heapLimit;
  private residentBase = Infinity;
  private residentLimit = Infinity;
  private residentRoom = Infinity;

  /** Notes how far the search's own growth has come, before the application takes over. */
  pause(): void {
    this.paused = readUsage();
  }

  /** Takes the growth since the last reading, or the pause, to be the application's. */
  excuseGrowth(): void {
    const { last, paused, heapLimit } = this;
    const now = (this.paused = readUsage());
    const heap = Math.max(0, now.heap - paused.heap);
    // A small rise is more likely the search's own, made after the last reading.
    const buffers =
      now.buffers - paused.buffers > heapLimit / 64 ? now.buffers - paused.buffers : 0;
    this.heapBase = Math.min(
      Math.max(this.heapBase, MOST_EXCUSED * heapLimit),
      this.heapBase + heap,
    );
    this.buffersBase += buffers;
    this.last = { ...last, heap: last.heap + heap, buffers: last.buffers + buffers };
  }

  /** How many more states fit, if they are like the `recent` ones since the last reading. */
  statesLeft(held: number, recent: number): number {
    const before = this.last;
    const now = (this.last = this.paused = readUsage());
    this.lowestTotal = Math.min(this.lowestTotal, now.total);
    if (now.total - this.lowestTotal > CAPACITY_STEP) this.measureRoom(now);
    this.heapBase = Math.min(this.heapBase, now.heap);
    this.buffersBase = Math.min(this.buffersBase, now.buffers);
    this.largestLeap = Math.max(this.largestLeap, now.buffers - before.buffers);

    const buffers = Math.max(0, now.buffers - this.buffersBase - this.largestLeap);
    const taken = now.heap - this.heapBase + buffers + PATH_BYTES * held;
    const free = Math.max(this.heapLimit - this.heapBase, this.heapLimit / 20);
    const room = Math.min(SHARE * free - taken, this.residentRoom);
    return room / Math.max(1, (now.heap - before.heap) / recent);
  }

  /** Whether the process can take a table, which lies outside the heap and its limit. */
  hasRoomFor(bytes: number): boolean {
    this.measureRoom(readUsage());
    return bytes < this.residentRoom;
  }

  private measureRoom({ total }: Usage): void {
    latest = readCapacity();
    // A new table is not resident until it has been written to.
    const size = Math.max(latest.resident, total);
    this.lowestTotal = total;
    this.heapLimit = latest.heapLimit;
    this.residentBase = Math.min(this.residentBase, size);
    this.residentLimit = Math.min(this.residentLimit, latest.residentLimit);
    const free = Math.max(this.residentLimit - this.residentBase, LEAST_FREE);
    this.residentRoom = this.residentBase + SHARE * free - size;
  }
}
