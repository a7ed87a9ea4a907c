import type { StopReason } from "../../contract/result.js";
import { CostSum } from "../../space/cost-sum.js";
import type { NumberedSpace, ToolRun } from "../define-tool/definition.js";

type Answer =
  | { status: "complete"; count: bigint }
  | { status: "infinite"; cycle: unknown[] }
  | { status: "stopped"; reason: StopReason };

const STATES_A_STEP = 16;

/** Walks as far as the goals, and then hands each state's count of paths on, in the order of the moves. */
export class Counting implements ToolRun<Answer> {
  private readonly space: NumberedSpace;
  private readonly isParallel: boolean;
  private readonly maxCost: number;
  private answer: Answer | undefined = undefined;

  constructor(space: NumberedSpace, isParallel: boolean, maxCost: number) {
    space.keepMoves();
    this.space = space;
    this.isParallel = isParallel;
    this.maxCost = maxCost;
  }

  *steps(): Generator<number | undefined, void> {
    const { space } = this;
    const isEnd: boolean[] = [];
    for (let id = 0; id < space.size; id++) {
      const isGoal = space.isGoal(id);
      if (!isGoal) yield id;
      isEnd.push(space.hasGoal ? isGoal : space.moveCount(id) === 0);
    }
    this.answer = yield* this.count(isEnd);
  }

  private *count(isEnd: readonly boolean[]): Generator<undefined, Answer> {
    const { space } = this;
    const { order, parts } = space.strongComponents();
    // Counts are long, so each is dropped once it has been handed on.
    const counts = new Array<bigint | undefined>(space.size).fill(1n, 0, space.startCount);
    /** By state, one more than a state on a cycle that leads to it, or 0. */
    const cycles = new Int32Array(space.size);
    /** Under `maxCost`, the cost of the dearest path to each state. */
    const dearest =
      this.maxCost < Infinity ? new Array<CostSum>(space.size).fill(CostSum.of(0)) : undefined;
    let [total, isTooDear] = [0n, false];
    for (let at = order.length - 1; at >= 0; at--) {
      if (at % STATES_A_STEP === 0) yield;
      const id = order[at];
      const count = counts[id] ?? 0n;
      counts[id] = undefined;
      if (this.nextInPart(id, parts) >= 0) cycles[id] = id + 1;
      if (isEnd[id] && cycles[id] > 0)
        return { status: "infinite", cycle: this.cycleFrom(cycles[id] - 1, parts) };
      if (isEnd[id]) total += count;
      isTooDear ||=
        isEnd[id] && dearest !== undefined && CostSum.of(this.maxCost).isBelow(dearest[id]);
      for (const place of this.isParallel
        ? new Array(space.moveCount(id)).keys()
        : space.distinctMoves(id)) {
        const next = space.targetOf(id, place);
        if (next < 0) continue;
        cycles[next] ||= cycles[id];
        counts[next] = (counts[next] ?? 0n) + count;
        const sum = dearest?.[id].plus(space.costOf(id, place));
        if (dearest && sum && sum.value > dearest[next].value) dearest[next] = sum;
      }
    }
    return isTooDear
      ? { status: "stopped", reason: "maxCost" }
      : { status: "complete", count: total };
  }

  private nextInPart(id: number, parts: Int32Array): number {
    const { space } = this;
    for (let place = 0; place < space.moveCount(id); place++) {
      if (parts[space.targetOf(id, place)] === parts[id]) return space.targetOf(id, place);
    }
    return -1;
  }

  /** Every state of the part has a move within it, so a walk comes back to a state of its own. */
  private cycleFrom(first: number, parts: Int32Array): unknown[] {
    const walk = new Set<number>();
    let id = first;
    for (; !walk.has(id); id = this.nextInPart(id, parts)) walk.add(id);
    const ids = [...walk];
    return ids.slice(ids.indexOf(id)).map((each) => this.space.stateOf(each));
  }

  result(reason: StopReason | undefined): Answer {
    const { answer } = this;
    if (reason === undefined || answer?.status === "infinite") return answer as Answer;
    return { status: "stopped", reason };
  }
}
