import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";

/** 19! is beyond the safe integers. */
const MAX_LENGTH = 18;

/**
 * What {@link permutationKeys} gives, to spread into a space.
 *
 * @category Spaces
 */
export interface PermutationKeys {
  /** The number of an order. That of the ascending one is 0. */
  key: (state: readonly number[]) => number;
  /** The order with this number, as a new array. */
  stateOf: (key: number) => number[];
  /** How many orders there are. */
  keyRange: number;
}

/**
 * Numbers the arrays that hold each of 0 to `n` − 1 once, without gaps. That lets any search use a
 * table in place of hashing, and lets {@link census} keep no states.
 *
 * @param n - At most 18.
 * @throws {@link SearchError} for a bad `n`. So does `key` for any other array, and `stateOf` for
 * a key out of range.
 *
 * @example
 * ```ts
 * import { permutationKeys } from "@statespace/core";
 *
 * const { key, stateOf, keyRange } = permutationKeys(4);
 * console.log(keyRange, key([0, 1, 2, 3])); // 24 0
 * console.log(stateOf(key([2, 0, 3, 1]))); // [ 2, 0, 3, 1 ]
 * ```
 *
 * @category Spaces
 */
export function permutationKeys(n: number): PermutationKeys {
  if (!Number.isInteger(n) || n < 0 || n > MAX_LENGTH) {
    throw new SearchError(
      "invalid-argument",
      `permutationKeys got ${show(n)}. Pass the length of the arrays, a whole number up to ` +
        `${MAX_LENGTH}. Longer ones have too many orders to number, so use structuralKey.`,
    );
  }
  const ascending: number[] = [];
  const factorials = [1];
  for (let i = 0; i < n; i++) factorials.push(factorials[i] * ascending.push(i));
  const keyRange = factorials[n];
  const bitCounts = new Uint8Array(2 ** n);
  for (let bits = 1; bits < 2 ** n; bits++) bitCounts[bits] = bitCounts[bits >> 1] + (bits & 1);

  // The digit of place i, which is worth i!, is how many larger items come before it.
  function key(state: readonly number[]): number {
    if ((state as typeof state | undefined)?.length !== n) throw notAnOrder(state, n);
    let sum = 0;
    let seen = 0;
    for (let i = 0; i < n; i++) {
      const item = state[i];
      if ((item & 31) !== item) throw notAnOrder(state, n);
      sum += bitCounts[seen >> item] * factorials[i];
      seen |= 1 << item;
    }
    if (seen !== (1 << n) - 1) throw notAnOrder(state, n);
    return sum;
  }

  function stateOf(key: number): number[] {
    if (!(Number.isInteger(key) && key >= 0 && key < keyRange)) {
      throw new SearchError(
        "key-out-of-range",
        `stateOf got ${show(key)}. Pass an integer from 0 to ${keyRange - 1}.`,
      );
    }
    const state = ascending.slice();
    for (let i = n - 1, rest = key; rest > 0; i--) {
      const digit = Math.floor(rest / factorials[i]);
      rest -= digit * factorials[i];
      const item = state[i - digit];
      for (let place = i - digit; place < i; place++) state[place] = state[place + 1];
      state[i] = item;
    }
    return state;
  }

  return { key, stateOf, keyRange };
}

function notAnOrder(state: unknown, n: number): SearchError {
  return new SearchError(
    "invalid-key",
    `permutationKeys(${n}) has no key for ${show(state)}. A state must be an array that holds ` +
      `each number from 0 to ${n - 1} once.`,
  );
}
