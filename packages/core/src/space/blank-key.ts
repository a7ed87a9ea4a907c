// JSON.stringify and String write every Set and Map alike, so a key that is made by them merges states.
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";

const BLANKS = /\{\}|\[object (Set|Map)\]/g;
const MAX_DEPTH = 5;

/** Throws if a key has left out what an object, a Set or a Map of its state holds. */
export function rejectBlankKey(state: unknown, key: string): void {
  if (key === "[object Object]") {
    throw blank(
      state,
      key,
      "as it would for every object. Build the key from the state's fields, or use",
    );
  }
  const blanks = key.match(BLANKS)?.length;
  if (blanks === undefined) return;
  const found = { collections: 0, emptyRecords: 0 };
  count(state, found, MAX_DEPTH);
  if (found.collections === 0 || blanks <= found.emptyRecords) return;
  throw blank(
    state,
    key,
    "since JSON.stringify and String leave out what a Set or a Map holds. Use",
  );
}

function count(
  value: unknown,
  found: { collections: number; emptyRecords: number },
  depth: number,
): void {
  if (value instanceof Set || value instanceof Map) found.collections++;
  else if (typeof value === "object" && value !== null && depth > 0 && !ArrayBuffer.isView(value)) {
    const items = Object.values(value);
    if (items.length === 0 && !Array.isArray(value)) found.emptyRecords++;
    for (const item of items) count(item, found, depth - 1);
  }
}

function blank(state: unknown, key: string, cause: string): SearchError {
  const message = `key(${show(state)}) returned ${show(key)}, ${cause} structuralKey.`;
  return new SearchError("invalid-key", message);
}
