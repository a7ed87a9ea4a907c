import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import type { Key } from "./state-space.js";

/** What JSON.stringify and String make of any Set or Map. */
const BLANK = /\{\}|\[object (Set|Map)\]/;
const MAX_DEPTH = 5;
const MAX_WATCHED = 2 ** 20;
const MAX_MERGES = 64;

type Collection = Set<unknown> | Map<unknown, unknown>;

/** Whether a key looks as if it had left out a Set or a Map of its state. */
export function hidesCollection(state: unknown, key: string): boolean {
  return BLANK.test(key) && collectionsOf(state).length > 0;
}

/** Collects states that share a key although their Sets or Maps differ. */
export class KeyWatch<S> {
  private readonly merges: [S, S][] = [];
  private readonly firsts = new Map<string, S>();

  note(state: S, key: string): void {
    const first = this.firsts.get(key);
    if (first === undefined) {
      if (this.firsts.size < MAX_WATCHED) this.firsts.set(key, state);
    } else if (this.merges.length < MAX_MERGES && holdOtherContent(first, state)) {
      this.merges.push([first, state]);
    }
  }

  /**
   * Throws if it has seen such states. Their Sets may hold only a record of the way there, so where
   * `behaviourOf` is given, the two must also behave differently.
   */
  reject(behaviourOf?: (state: S) => Key): void {
    for (const [a, b] of [...this.merges]) {
      if (!behaviourOf || behaviourOf(a) !== behaviourOf(b)) throw droppedContent([a, b]);
    }
  }
}

/** Throws if two states share a key only because it has left out their Sets or Maps. */
export function rejectMerge(a: unknown, b: unknown, key: string): void {
  if (BLANK.test(key) && holdOtherContent(a, b)) throw droppedContent([a, b]);
}

function holdOtherContent(a: unknown, b: unknown): boolean {
  const theirs = collectionsOf(a);
  return collectionsOf(b).some(
    (each, i) => each !== theirs[i] && contentOf(each) !== contentOf(theirs[i]),
  );
}

function droppedContent([first, second]: [unknown, unknown]): SearchError {
  return new SearchError(
    "invalid-key",
    `${show(first)} and ${show(second)} get the same key, because JSON.stringify and String leave ` +
      `out what a Set or a Map holds. Use structuralKey as the key.`,
  );
}

function collectionsOf(value: unknown, found: Collection[] = [], depth = MAX_DEPTH): Collection[] {
  if (value instanceof Set || value instanceof Map) found.push(value);
  else if (typeof value === "object" && value !== null && depth > 0 && !ArrayBuffer.isView(value)) {
    for (const item of Object.values(value)) collectionsOf(item, found, depth - 1);
  }
  return found;
}

function contentOf(collection: Collection | undefined): string {
  return Array.from<unknown, string>(collection ?? [], show)
    .sort()
    .join();
}
