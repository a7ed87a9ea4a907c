// What the index and the search field must agree on.

/** The kinds of exact name, in the order in which their hits are listed. */
export const NAME_KINDS = ["export", "common", "heading", "option", "value", "member"] as const;

export type NameKind = (typeof NAME_KINDS)[number];

/** Spells names as the code does: "A*" is aStar, and "Dijkstra's" is dijkstra. */
export function spell(text: string): string {
  return text.replace(/(?<=a) ?\*/gi, "Star").replace(/['’]s\b/g, "");
}

/** The same for all ways to write a name, such as "A*", "a star" and "aStar". */
export function keyOf(name: string): string {
  return spell(name)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
