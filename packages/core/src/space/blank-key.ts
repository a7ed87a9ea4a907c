// JSON.stringify and String write many objects alike, so a key that is made by them merges states.
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";

const BLANKS = /\{\}|\[object \w+\]/g;
const MAX_DEPTH = 5;

/** Throws if a key has a blank where its state holds something. */
export function rejectBlankKey(state: unknown, key: string): void {
  const blanks = key.match(BLANKS);
  if (blanks === null) return;
  const found = { hiding: 0, innocent: 0 };
  const isText = blanks.includes("[object Object]");
  count(state, found, MAX_DEPTH, isText);
  if (found.hiding === 0 || blanks.length <= found.innocent) return;
  const cause = isText
    ? "as it would for every object there"
    : "which leaves out what a #private field, a Set or a Map holds";
  throw new SearchError(
    "invalid-key",
    `key(${show(state)}) returned ${show(key)}, ${cause}. Build the key from the state's fields, or use structuralKey.`,
  );
}

/** A Set, a Map or an instance that shows no field hides its content. As text, a record does too. */
function count(
  value: unknown,
  found: { hiding: number; innocent: number },
  depth: number,
  isText: boolean,
): void {
  if (typeof value === "string") found.innocent += value.match(BLANKS)?.length ?? 0;
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value) || depth < 0) return;
  const items = Object.values(value);
  for (const item of items) count(item, found, depth - 1, isText);
  if (Array.isArray(value) || (items.length > 0 && !isText)) return;
  const isRecord = Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) === null;
  found[isRecord && !isText ? "innocent" : "hiding"]++;
}
