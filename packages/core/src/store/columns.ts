// Growable typed arrays, indexed by state id. Allocating a typed array takes longer than a short
// search, so released ones are kept for the next. An array has one owner at a time, which lets
// searches nest and interleave. A fresh column holds leftovers: write an entry before reading it.
import { StorageRefused } from "./storage-guard.js";

const FIRST_LENGTH = 1024;
const MAX_POOLED_LENGTH = 2 ** 19;
const MAX_POOLED_ARRAYS = 12;

const spareInts: Int32Array[] = [];
const spareFloats: Float64Array[] = [];
const NO_INTS = /* @__PURE__ */ new Int32Array(0);
const NO_FLOATS = /* @__PURE__ */ new Float64Array(0);

export function allocate<A>(Type: new (length: number) => A, length: number): A {
  try {
    return new Type(length);
  } catch {
    throw new StorageRefused("memory");
  }
}

function enlarge<A extends Int32Array | Float64Array>(
  Type: new (length: number) => A,
  values: A,
  index: number,
): A {
  let length = Math.max(FIRST_LENGTH, values.length * 2);
  while (length <= index) length *= 2;
  const larger = allocate(Type, length);
  larger.set(values);
  return larger;
}

function keep<A extends { length: number }>(spares: A[], values: A): void {
  const isWorthKeeping = values.length > 0 && values.length <= MAX_POOLED_LENGTH;
  if (isWorthKeeping && spares.length < MAX_POOLED_ARRAYS) spares.push(values);
}

// Two classes, not one generic class: V8 compiles each array access for the types it has seen.

export class IntColumn {
  values: Int32Array = spareInts.pop() ?? NO_INTS;

  set(index: number, value: number): void {
    this.reserve(index);
    this.values[index] = value;
  }

  /** Makes `values[index]` exist, which may replace `values`. */
  reserve(index: number): void {
    if (index >= this.values.length) this.values = enlarge(Int32Array, this.values, index);
  }

  release(): void {
    keep(spareInts, this.values);
    this.values = NO_INTS;
  }
}

export class FloatColumn {
  values: Float64Array = spareFloats.pop() ?? NO_FLOATS;

  set(index: number, value: number): void {
    this.reserve(index);
    this.values[index] = value;
  }

  /** Makes `values[index]` exist, which may replace `values`. */
  reserve(index: number): void {
    if (index >= this.values.length) this.values = enlarge(Float64Array, this.values, index);
  }

  release(): void {
    keep(spareFloats, this.values);
    this.values = NO_FLOATS;
  }
}
