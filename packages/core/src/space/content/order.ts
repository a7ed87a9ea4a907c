// The order in which a Set or a Map was filled does not count, so its members are sorted.

/** Up to so many members, an insertion sort beats the built-in one, which calls back for each pair. */
const FEW = 24;

/** Where the bytes of one member lie. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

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

/** Rearranges spans that lie one after another, into the order of their bytes. */
export function sortSpans(bytes: Uint8Array, spans: Span[]): void {
  const first = spans[0].start;
  const before = bytes.slice(first, spans[spans.length - 1].end);
  // No encoding is the beginning of another, so two that differ do so within the shorter.
  spans.sort((a, b) => {
    for (let i = a.start, j = b.start; i < a.end; i++, j++) {
      if (bytes[i] !== bytes[j]) return bytes[i] - bytes[j];
    }
    return 0;
  });
  let at = first;
  for (const { start, end } of spans) {
    for (let i = start; i < end; i++) bytes[at++] = before[i - first];
  }
}
