import type { SearchContext } from "../../engine/context.js";
import type { MoveList } from "../../space/move-list.js";
import type { MoveLog } from "../../store/move-log.js";
import { NONE } from "../../store/parents.js";
import { StateRegistry } from "../../store/state-registry.js";
import { AStar } from "../../strategies/a-star.js";

/** An A* that writes every move that it sees to a log. */
export class LoggedAStar<S> extends AStar<S> {
  private readonly recorder: Recorder<S>;

  constructor(context: SearchContext<S>, log: MoveLog) {
    const registry = new Recorder(context, log);
    super(context, { registry });
    this.recorder = registry;
  }

  protected override relax(parent: number, moves: MoveList<S>): void {
    if (parent !== NONE) this.recorder.begin(parent, moves);
    super.relax(parent, moves);
  }
}

/** The search interns the state of each move once, in order, so this sees their ids for free. */
class Recorder<S> extends StateRegistry<S> {
  private readonly log: MoveLog;
  private moves: MoveList<S> | undefined = undefined;
  private next = 0;

  constructor({ space, scratch }: SearchContext<S>, log: MoveLog) {
    super(space, scratch);
    this.log = log;
  }

  begin(parent: number, moves: MoveList<S>): void {
    this.log.begin(parent);
    this.moves = moves;
    this.next = 0;
  }

  override intern(state: S): number {
    const id = super.intern(state);
    if (this.moves !== undefined) this.log.add(id, this.moves.costs[this.next++]);
    return id;
  }
}
