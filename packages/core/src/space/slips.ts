// defineSpace and deriveSpace hide the user's own functions from checkSpace, so a space that they
// have made carries a way to look for slips in those.

/** Registered, so that every copy of this package in a process finds it. */
export const SLIPS: unique symbol = /* @__PURE__ */ Symbol.for("statespace.slips");

/** Describes what looks like a slip in the moves at a state. */
export type SlipFinder<S> = (state: S) => string[];

export function slipsOf<S>(space: object): SlipFinder<S> {
  return (space as { [SLIPS]?: SlipFinder<S> })[SLIPS] ?? (() => []);
}
