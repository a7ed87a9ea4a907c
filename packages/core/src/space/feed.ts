// Under searchAsync, the methods that list moves are called through a feed. Where an answer has yet to come
// it throws WAITING, and the step is taken again later. So a task asks before it changes anything.

/** Registered, since a space and its search may come from different copies of this package. */
export const WAITING: unique symbol = /* @__PURE__ */ Symbol.for("statespace.waiting");

export type ListerName = "neighbors" | "predecessors" | "moves";

/** Gives up the step. It is no Error, since a stack trace for each wait would be slow. */
export function wait(): never {
  throw WAITING as unknown as Error;
}

export interface Feed {
  /** Set once time has run out, or the search has been aborted. */
  readonly isFinal: boolean;
  /** What a method of `owner` gives for a state, or has resolved to. */
  answer(owner: object, name: ListerName, method: object, state: unknown): unknown;
  /** Names states whose moves will be needed, besides those that the task would expand next. */
  expect(states: readonly unknown[]): void;
}
