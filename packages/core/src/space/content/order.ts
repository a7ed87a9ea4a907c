// The order in which a Set or a Map was filled does not count, so its members are sorted.

/** Up to so many members, an insertion sort beats the built-in one, which calls back for each pair. */
const FEW = 24;

/**
 * Sorts the members of a Set, or the entries of a Map by their keys, if those are all numbers or all
 * strings. It tells whether they are.
 */
export function sortByValue(members: unknown[], areEntries: boolean): boolean {
  let strings = 0;
  for (let i = 0; i < members.length; i++) {
    const key: unknown = keyOf(members[i], areEntries);
    if (typeof key === "string") strings++;
    else if (typeof key !== "number" || key !== key) return false;
  }
  if (strings > 0 && strings < members.length) return false;
  if (members.length > FEW) {
    members.sort((a, b) => (keyOf(a, areEntries) < keyOf(b, areEntries) ? -1 : 1));
    return true;
  }
  for (let i = 1; i < members.length; i++) {
    const member = members[i];
    const key = keyOf(member, areEntries);
    let at = i;
    for (; at > 0 && keyOf(members[at - 1], areEntries) > key; at--) members[at] = members[at - 1];
    members[at] = member;
  }
  return true;
}

function keyOf(member: unknown, isEntry: boolean): number | string {
  return (isEntry ? (member as unknown[])[0] : member) as number | string;
}

/** Rearranges the spans between these bounds into the order of their bytes. */
export function sortSpans(bytes: Uint8Array, bounds: readonly number[]): void {
  const order = Array.from({ length: bounds.length - 1 }, (_, span) => span);
  // No encoding is the beginning of another, so two that differ do so within the shorter.
  order.sort((a, b) => {
    for (let i = bounds[a], j = bounds[b]; i < bounds[a + 1]; i++, j++) {
      if (bytes[i] !== bytes[j]) return bytes[i] - bytes[j];
    }
    return 0;
  });
  reorder(bytes, bounds, order);
}

/** Rearranges the spans between these bounds. */
export function reorder(
  bytes: Uint8Array,
  bounds: readonly number[],
  order: readonly number[],
): void {
  const [first] = bounds;
  const length = bounds[order.length] - first;
  if (length > before.length) before = new Uint8Array(2 * length);
  for (let i = 0; i < length; i++) before[i] = bytes[first + i];
  let at = first;
  for (const span of order) {
    for (let i = bounds[span]; i < bounds[span + 1]; i++) bytes[at++] = before[i - first];
  }
}

let before = /* @__PURE__ */ new Uint8Array(0);
