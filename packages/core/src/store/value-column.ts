const CHUNK_BITS = 8;
const CHUNK_MASK = 255;
const BLANK_CHUNK: readonly unknown[] = /* @__PURE__ */ Array.from({ length: CHUNK_MASK + 1 });
const BLANK_START: readonly unknown[] = /* @__PURE__ */ Array.from({ length: 32 });

/**
 * A column of arbitrary values, in small chunks. One array would grow by copying, and a single
 * large allocation can overflow the heap between two checks of it.
 */
export class ValueColumn<T> {
  /** The first chunk starts short, for the sake of short searches, and grows as any array does. */
  private chunks: T[][] = [BLANK_START.slice() as T[]];

  get(index: number): T {
    return this.chunks[index >> CHUNK_BITS][index & CHUNK_MASK];
  }

  /** The same for an index that may never have been set. */
  at(index: number): T | undefined {
    return this.chunks[index >> CHUNK_BITS]?.[index & CHUNK_MASK];
  }

  set(index: number, value: T): void {
    const { chunks } = this;
    const chunk = index >> CHUNK_BITS;
    while (chunk >= chunks.length) this.grow();
    chunks[chunk][index & CHUNK_MASK] = value;
  }

  copy(): ValueColumn<T> {
    const copy = new ValueColumn<T>();
    copy.chunks = this.chunks.map((chunk) => chunk.slice());
    return copy;
  }

  private grow(): void {
    this.chunks.push(BLANK_CHUNK.slice() as T[]);
  }
}
