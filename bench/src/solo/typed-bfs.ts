import type { Key, StateSpace } from "@statespace/core";

/**
 * The least that a search of integer states must do: a queue, parents and one hash table, all in
 * typed arrays that are made at their full size. It gives the number of states seen.
 */
export function typedBfs(space: StateSpace<number>, start: number, most: number): number {
  const bits = Math.ceil(Math.log2(1.6 * most));
  const slots = new Int32Array(2 << bits);
  const [queue, parents] = [new Int32Array(most), new Int32Array(most)];
  let size = 0;
  function discover(state: number, parent: number): void {
    const key = space.key(state);
    const hash = hashOf(key);
    let at = (hash >>> (32 - bits)) << 1;
    for (; slots[at] !== 0; at = (at + 2) & (slots.length - 1)) {
      if (slots[at + 1] === hash && space.key(queue[slots[at] - 1]) === key) return;
    }
    queue[size] = state;
    parents[size] = parent;
    slots[at] = ++size;
    slots[at + 1] = hash;
  }
  discover(start, -1);
  for (let id = 0; id < size && size < most; id++) {
    for (const next of space.neighbors(queue[id])) discover(next, id);
  }
  return size;
}

function hashOf(key: Key): number {
  if (typeof key === "number") return mix(mix(key | 0) ^ (key / 2 ** 32));
  let hash = 0;
  for (let i = 0; i < (key as string).length; i++) hash = mix(hash ^ (key as string).charCodeAt(i));
  return hash;
}

function mix(word: number): number {
  const product = Math.imul(word, 0x9e3779b1);
  return Math.imul(product ^ (product >>> 15), 0x2c1b3c6d);
}
