import type { FloatColumn } from "../../store/columns.js";
import { OpenList } from "../../store/open-list.js";
import type { Scratch } from "../../store/scratch.js";
import type { Node } from "./node.js";

/** Nodes in an OpenList. Each has a slot there, so a state can be in it twice. */
export class Slots<S> {
  readonly open: OpenList;
  /** A node stays put, since moving objects about costs the garbage collector dear. */
  readonly nodes: (Node<S> | undefined)[] = [];
  private readonly free: number[] = [];
  private readonly ages: FloatColumn;
  private pushes = 0;

  constructor(scratch: Scratch) {
    this.ages = scratch.floats();
    this.open = new OpenList(scratch, this.ages);
  }

  /** The caller offers the slot to `open`. */
  put(node: Node<S>): number {
    const slot = this.free.pop() ?? this.addSlot();
    this.nodes[slot] = node;
    this.ages.values[slot] = this.pushes++;
    return slot;
  }

  take(): Node<S> {
    const slot = this.open.pop();
    const node = this.nodes[slot] as Node<S>;
    this.nodes[slot] = undefined;
    this.free.push(slot);
    return node;
  }

  clear(): void {
    this.open.clear();
    this.nodes.length = this.free.length = 0;
  }

  private addSlot(): number {
    const slot = this.nodes.length;
    this.ages.reserve(slot);
    this.open.reserve(slot, 1);
    this.open.introduce(slot);
    return slot;
  }
}
