// Growable typed arrays, indexed by state id. One that a Scratch lends holds leftovers, so write an
// entry before reading it.
import type { Guard, TableType } from "./guard.js";

const FIRST_LENGTH = 1024;

export const NO_INTS: Int32Array = /* @__PURE__ */ new Int32Array(0);
export const NO_FLOATS: Float64Array = /* @__PURE__ */ new Float64Array(0);

function enlarge<A extends Int32Array | Float64Array>(
  Type: TableType<A>,
  values: A,
  index: number,
  guard: Guard | undefined,
): A {
  let length = Math.max(FIRST_LENGTH, values.length * 2);
  while (length <= index) length *= 2;
  const larger = guard === undefined ? new Type(length) : guard.allocate(Type, length);
  larger.set(values);
  return larger;
}

// Two classes, not one generic class: V8 compiles each array access for the types it has seen.

export class IntColumn {
  values: Int32Array;
  private readonly guard: Guard | undefined;

  constructor(guard?: Guard, values = NO_INTS) {
    this.values = values;
    this.guard = guard;
  }

  set(index: number, value: number): void {
    this.reserve(index);
    this.values[index] = value;
  }

  /** Makes `values[index]` exist, which may replace `values`. */
  reserve(index: number): void {
    if (index >= this.values.length)
      this.values = enlarge(Int32Array, this.values, index, this.guard);
  }
}

export class FloatColumn {
  values: Float64Array;
  private readonly guard: Guard | undefined;

  constructor(guard?: Guard, values = NO_FLOATS) {
    this.values = values;
    this.guard = guard;
  }

  set(index: number, value: number): void {
    this.reserve(index);
    this.values[index] = value;
  }

  /** Makes `values[index]` exist, which may replace `values`. */
  reserve(index: number): void {
    if (index >= this.values.length)
      this.values = enlarge(Float64Array, this.values, index, this.guard);
  }
}
