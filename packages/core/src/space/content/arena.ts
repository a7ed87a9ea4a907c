import { hashWords } from "./encoder.js";
import type { Lender, Words } from "./hook.js";

const PAGE_BITS = 13;
const PAGE_ROWS = 1 << PAGE_BITS;

/**
 * Rows of words, each padded with zeros to the widest of its page. The last page is filled in scratch
 * memory, and then copied to an array of its exact size, so that growing leaves no garbage.
 */
export class Arena {
  rows = 0;
  private readonly scratch: Lender;
  private readonly fullPages: Int32Array[] = [];
  private readonly lastPage: Words;
  private lastWidth = 1;

  constructor(scratch: Lender) {
    this.scratch = scratch;
    this.lastPage = scratch.ints();
  }

  /** Whether a row begins with the first `length` of `words`. */
  beginsWith(row: number, words: Int32Array, length: number): boolean {
    const width = this.widthOf(row);
    if (length > width) return false;
    return liesAt(this.pageOf(row), (row & (PAGE_ROWS - 1)) * width, words, length);
  }

  firstWordOf(row: number): number {
    return this.pageOf(row)[(row & (PAGE_ROWS - 1)) * this.widthOf(row)];
  }

  hashOf(row: number): number {
    const width = this.widthOf(row);
    return hashWords(this.pageOf(row), (row & (PAGE_ROWS - 1)) * width, width);
  }

  add(words: Int32Array, length: number): void {
    if (this.lastRows === PAGE_ROWS) this.turnPage();
    if (length > this.lastWidth) this.widen(length);
    const width = this.lastWidth;
    const start = this.lastRows * width;
    this.lastPage.reserve(start + width - 1);
    const { values } = this.lastPage;
    for (let i = 0; i < width; i++) values[start + i] = i < length ? words[i] : 0;
    this.rows++;
  }

  keep(): void {
    this.scratch.keep(this.lastPage, this.lastRows * this.lastWidth);
  }

  private get lastRows(): number {
    return this.rows - (this.fullPages.length << PAGE_BITS);
  }

  private pageOf(row: number): Int32Array {
    const page = row >> PAGE_BITS;
    return page < this.fullPages.length ? this.fullPages[page] : this.lastPage.values;
  }

  private widthOf(row: number): number {
    const page = row >> PAGE_BITS;
    return page < this.fullPages.length ? this.fullPages[page].length >> PAGE_BITS : this.lastWidth;
  }

  private turnPage(): void {
    const page = this.scratch.guard.allocate(Int32Array, PAGE_ROWS * this.lastWidth);
    page.set(this.lastPage.values.subarray(0, page.length));
    this.fullPages.push(page);
    this.lastWidth = 1;
  }

  private widen(width: number): void {
    const { lastRows, lastWidth: old } = this;
    this.lastPage.reserve(lastRows * width);
    const { values } = this.lastPage;
    for (let row = lastRows - 1; row >= 0; row--) {
      for (let i = width - 1; i >= 0; i--) {
        values[row * width + i] = i < old ? values[row * old + i] : 0;
      }
    }
    this.lastWidth = width;
  }
}

/** No encoding is the beginning of another, so the length of the stored one need not be known. */
export function liesAt(
  stored: Int32Array,
  start: number,
  words: Int32Array,
  length: number,
): boolean {
  for (let i = 0; i < length; i++) if (stored[start + i] !== words[i]) return false;
  return true;
}
