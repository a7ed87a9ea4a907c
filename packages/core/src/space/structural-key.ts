import { among, ContentIndex } from "./content/content-index.js";
import { textOf } from "./content/text.js";
import { CONTENT_TOOLS, type ContentTools } from "./content/hook.js";
import type { Key } from "./state-space.js";

/**
 * A key for plain data: two values get the same key exactly if they have the same content. It takes
 * primitives, arrays, typed arrays, plain objects, Sets and Maps, nested up to 500 deep. The order
 * of properties, and of the members of a Set or a Map, does not count, and `-0` is `0`.
 *
 * Pass it as `key` itself, not wrapped in a function. A search then compares a few bytes for each
 * state, which is much faster than building their keys.
 *
 * @throws {@link SearchError} for a function, a cycle, or an instance of any other class, which may
 * have private fields. Such states need a `key` of their own.
 *
 * @example
 * ```ts
 * import { structuralKey } from "@statespace/core";
 *
 * const key = structuralKey({ at: 3, boxes: new Set([1, 2]) });
 * console.log(key === structuralKey({ boxes: new Set([2, 1]), at: 3 })); // true
 * console.log(key === structuralKey({ boxes: new Set([2, 4]), at: 3 })); // false
 * ```
 *
 * @function
 * @category Spaces
 */
export const structuralKey: (value: unknown) => Key = /* @__PURE__ */ withTools(
  function structuralKey(value) {
    if (typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value + 0;
    return typeof value === "bigint" ? value : textOf(value);
  },
  { index: (states, scratch) => new ContentIndex(states, scratch), among },
);

function withTools(key: (value: unknown) => Key, tools: ContentTools): typeof key {
  return Object.defineProperty(key, CONTENT_TOOLS, { value: tools });
}
