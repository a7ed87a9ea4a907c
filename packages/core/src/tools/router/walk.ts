import { contentToolsOf } from "../../space/content/hook.js";
import type { MoveList } from "../../space/move-list.js";
import type { ResolvedSpace } from "../../space/resolved-space.js";

/** How a snapshot was taken. The same walk over the same space gives each state the same number. */
export interface Walk {
  /** The nodes, in the order in which they were expanded. */
  order: Int32Array;
  /** Two words of a WalkDigest. */
  digest: number[];
}

/**
 * A digest of 64 bits over each state's key and moves. It is part of the stored format, so it uses
 * no hash that the rest of the package may tune. Each step can be undone, so a change to one word
 * always shows.
 */
export class WalkDigest<S> {
  private readonly space: ResolvedSpace<S>;
  private readonly isStructural: boolean;
  private readonly lanes = Int32Array.of(1, 2);
  private readonly view = new DataView(new ArrayBuffer(8));

  constructor(space: ResolvedSpace<S>) {
    this.space = space;
    this.isStructural = contentToolsOf(space.members.key) !== undefined;
  }

  get value(): number[] {
    return [...this.lanes].map((lane) => lane >>> 0);
  }

  /** Takes in a state with its moves, whose `ids` must be noted. */
  add(state: S, { count, ids, costs }: MoveList<S>): void {
    // The text of a structural key may change between releases. The moves alone keep routes exact.
    if (!this.isStructural) this.addKey(this.space.uncheckedKey(state));
    else if (typeof state !== "object") this.addKey(state);
    this.addWord(count);
    for (let i = 0; i < count; i++) {
      this.addWord(ids[i]);
      this.addFloat(costs[i]);
    }
  }

  private addKey(key: unknown): void {
    if (typeof key === "number") return this.addFloat(key);
    const text = String(key);
    this.addWord(text.length);
    for (let i = 0; i < text.length; i++) this.addWord(text.charCodeAt(i));
  }

  private addFloat(value: number): void {
    this.view.setFloat64(0, value + 0);
    this.addWord(this.view.getInt32(0));
    this.addWord(this.view.getInt32(4));
  }

  private addWord(word: number): void {
    const { lanes } = this;
    const first = Math.imul(lanes[0] ^ word, 0x9e3779b1);
    const second = Math.imul(lanes[1] + first, 0x85ebca6b);
    lanes[0] = first ^ (first >>> 15);
    lanes[1] = second ^ (second >>> 13);
  }
}
