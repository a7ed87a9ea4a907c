import { Heap } from "../../store/heap.js";
import type { Scratch } from "../../store/scratch.js";

/** One long array would grow by copying, which can overflow the heap between two checks of it. */
const CHUNK_LENGTH = 8192;

/** The states that wait at one distance, each with its slot. */
export class Bucket<S> {
  readonly distance: number;
  size = 0;
  /** A slot, then its state, and so on. */
  private chunk: unknown[] = [];
  private readonly full: unknown[][] = [];

  constructor(distance: number) {
    this.distance = distance;
  }

  push(state: S, slot: number): void {
    if (this.chunk.length === CHUNK_LENGTH) {
      this.full.push(this.chunk);
      this.chunk = [];
    }
    this.chunk.push(state, slot);
    this.size++;
  }

  /** Call `popState` next. The newest comes first, since its slot is likely to be in the cache. */
  popSlot(): number {
    if (this.chunk.length === 0) this.chunk = this.full.pop() as unknown[];
    this.size--;
    return this.chunk.pop() as number;
  }

  popState(): S {
    return this.chunk.pop() as S;
  }
}

/** A queue for very many states at few distances. Only the distances go through a heap. */
export class Buckets<S> {
  private readonly byDistance = new Map<number, Bucket<S>>();
  private readonly distances: Heap;
  private readonly spareIds: number[] = [];
  private recent: Bucket<S> | undefined = undefined;

  constructor(scratch: Scratch) {
    this.distances = new Heap(scratch);
  }

  at(distance: number): Bucket<S> {
    if (this.recent?.distance === distance) return this.recent;
    return (this.recent = this.byDistance.get(distance) ?? this.open(distance));
  }

  /** Takes out the nearest bucket. */
  next(): Bucket<S> | undefined {
    if (this.distances.size === 0) return undefined;
    const distance = this.distances.topPriority;
    const bucket = this.byDistance.get(distance);
    this.spareIds.push(this.distances.pop());
    this.byDistance.delete(distance);
    this.recent = undefined;
    return bucket;
  }

  private open(distance: number): Bucket<S> {
    const id = this.spareIds.pop() ?? this.distances.size;
    this.distances.reserve(id + 1, 1);
    this.distances.introduce(id);
    this.distances.offer(id, distance, 0);
    const bucket = new Bucket<S>(distance);
    this.byDistance.set(distance, bucket);
    return bucket;
  }
}
