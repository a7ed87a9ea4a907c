/** Registered, so that a key from one copy of this package is as fast in another. */
export const COMPARER: unique symbol = /* @__PURE__ */ Symbol.for("statespace.comparer");

/** Tells states apart exactly as a key function does, without the cost of building the key. */
export interface Comparer {
  /** Equal states have the same hash. It throws where the key function would. */
  hash(state: unknown): number;
  equals(a: unknown, b: unknown): boolean;
}

export function comparerOf(key: object): Comparer | undefined {
  return (key as { [COMPARER]?: Comparer })[COMPARER];
}
