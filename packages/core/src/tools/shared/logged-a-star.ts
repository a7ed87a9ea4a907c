import type { SearchContext } from "../../engine/context.js";
import type { MoveList } from "../../space/move-list.js";
import type { MoveLog } from "../../store/move-log.js";
import { AStar } from "../../strategies/a-star.js";
import { Recorder } from "./recorder.js";

/** An A* that writes every move that it sees to a log. */
export class LoggedAStar<S> extends AStar<S> {
  declare readonly registry: Recorder<S>;
  readonly log: MoveLog;

  constructor(context: SearchContext<S>, log: MoveLog) {
    super(context, { registry: new Recorder(context) });
    this.log = log;
  }

  protected override expand(id: number, state: S): MoveList<S> {
    const moves = super.expand(id, state);
    this.registry.record(this.log, id, moves);
    return moves;
  }
}
