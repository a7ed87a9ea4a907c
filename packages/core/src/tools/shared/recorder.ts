import type { SearchContext } from "../../engine/context.js";
import type { MoveList } from "../../space/move-list.js";
import type { MoveLog } from "../../store/move-log.js";
import { NONE } from "../../store/parents.js";
import { StateRegistry } from "../../store/state-registry.js";

/**
 * A registry that logs moves. A search interns the state of each move once, in order, so this sees
 * their ids for free, and the search's own loop knows nothing of it.
 */
export class Recorder<S> extends StateRegistry<S> {
  /** Whether two states with one key were not identical, so that they may carry different data. */
  hasVariants = false;
  private log: MoveLog | undefined = undefined;
  private moves: MoveList<S> | undefined = undefined;
  private next = 0;

  constructor({ space, scratch }: SearchContext<S>) {
    super(space, scratch);
  }

  /** Call it before the search goes through the moves of `parent`. */
  record(log: MoveLog, parent: number, moves: MoveList<S>): void {
    this.log = parent === NONE ? undefined : log;
    this.log?.begin(parent);
    this.moves = moves;
    this.next = 0;
  }

  override intern(state: S): number {
    const id = super.intern(state);
    this.hasVariants ||= this.get(id) !== state;
    this.log?.add(id, (this.moves as MoveList<S>).costs[this.next++]);
    return id;
  }
}
