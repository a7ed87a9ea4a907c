// Two bits for each key say whether its state is unseen, in the current layer, in the next, or in an
// earlier one. The two layers swap codes at each depth, so the next becomes current without a write.
//
// Keys come in blocks, and each layer lists the blocks that it touches. So a thin layer costs what it
// holds, not the whole range. Any thread may mark a key, and only the leader descends.
const KEYS_PER_WORD = 16;
export const WORDS_PER_BLOCK = 64;
const KEYS_PER_BLOCK = KEYS_PER_WORD * WORDS_PER_BLOCK;
const LOW_BITS = 0x55555555;
export const UNSEEN = 0;
const EARLIER = 3;

/** The places of the first integers: the depth, and the length of the list for each of two codes. */
const DEPTH = 0;
const HEAD_LENGTH = 3;

export class Marks {
  readonly blockCount: number;
  private readonly head: Int32Array;
  private readonly words: Int32Array;
  /** By block, the last depth at which it was listed. */
  private readonly listedAt: Int32Array;
  /** The blocks of the layer with code 1, and then those of the layer with code 2. */
  private readonly lists: Int32Array;

  /** How many integers the marks of a range take. */
  static lengthFor(keyRange: number): number {
    return HEAD_LENGTH + (WORDS_PER_BLOCK + 3) * Math.ceil(keyRange / KEYS_PER_BLOCK);
  }

  /** Memory that is all zeros has every key unseen. */
  constructor(memory: Int32Array, keyRange: number) {
    const blocks = (this.blockCount = Math.ceil(keyRange / KEYS_PER_BLOCK));
    this.head = memory.subarray(0, HEAD_LENGTH);
    this.listedAt = memory.subarray(HEAD_LENGTH, HEAD_LENGTH + blocks);
    this.lists = memory.subarray(HEAD_LENGTH + blocks, HEAD_LENGTH + 3 * blocks);
    this.words = memory.subarray(HEAD_LENGTH + 3 * blocks);
  }

  /** The code of the current layer. */
  get current(): number {
    return 1 + (this.head[DEPTH] & 1);
  }

  /** How many blocks the current layer touches. */
  get listLength(): number {
    return this.head[this.current];
  }

  listedBlock(index: number): number {
    return this.lists[(this.current - 1) * this.blockCount + index];
  }

  codeOf(key: number): number {
    return (this.words[(key / KEYS_PER_WORD) >>> 0] >> ((key & 15) << 1)) & 3;
  }

  /** Puts a key that was unseen in the next layer. It gives 0 if another thread was first, or else 1. */
  mark(key: number): number {
    const { head, listedAt } = this;
    const word = (key / KEYS_PER_WORD) >>> 0;
    const next = EARLIER - this.current;
    const bit = next << ((key & 15) << 1);
    if ((Atomics.or(this.words, word, bit) & bit) !== 0) return 0;
    const block = (word / WORDS_PER_BLOCK) | 0;
    const depth = head[DEPTH] + 1;
    if (listedAt[block] !== depth && Atomics.exchange(listedAt, block, depth) !== depth) {
      this.lists[(next - 1) * this.blockCount + Atomics.add(head, next, 1)] = block;
    }
    return 1;
  }

  /** A bit for each key of a word that has this code, for `firstKey`. */
  matches(word: number, code: number): number {
    const differences = this.words[word] ^ Math.imul(code, LOW_BITS);
    return ~(differences | (differences >>> 1)) & LOW_BITS;
  }

  /** Makes the next layer the current one. No other thread may be at work. */
  descend(): void {
    const { head, words, current } = this;
    for (let i = 0; i < head[current]; i++) {
      const first = this.listedBlock(i) * WORDS_PER_BLOCK;
      for (let word = first; word < first + WORDS_PER_BLOCK; word++) {
        words[word] |= Math.imul(this.matches(word, current), EARLIER);
      }
    }
    head[current] = 0;
    head[DEPTH]++;
    // In order, blocks are kinder to the cache, and the first keys do not depend on the threads.
    const first = (this.current - 1) * this.blockCount;
    if (this.listLength > 1) this.lists.subarray(first, first + this.listLength).sort();
  }

  /** The keys of the current layer, in order. */
  *keys(): Generator<number> {
    for (let i = 0; i < this.listLength; i++) {
      const first = this.listedBlock(i) * KEYS_PER_BLOCK;
      for (let key = first; key < first + KEYS_PER_BLOCK; key++) {
        if (this.codeOf(key) === this.current) yield key;
      }
    }
  }
}

/** The least of the keys that `matches` has found in a word. */
export function firstKey(word: number, matches: number): number {
  return word * KEYS_PER_WORD + ((31 - Math.clz32(matches & -matches)) >> 1);
}
