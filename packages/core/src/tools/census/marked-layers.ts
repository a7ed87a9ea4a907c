import type { StopReason } from "../../contract/result.js";
import { SearchError } from "../../contract/search-error.js";
import type { SearchContext } from "../../engine/context.js";
import { WAITING } from "../../space/feed.js";
import { NO_TICKET } from "./schedule.js";
import { memoryLength, Sweeper } from "./sweeper.js";
import type { Layers } from "./task.js";

/** The place of a key's word must fit in 32 bits. */
const MAX_RANGE = 2 ** 36;
/** A smaller layer is not worth relying on `undirected` for. */
const MIN_BACKWARD_LAYER = 1024;

interface Setup {
  maxStates?: number;
  share?: (memory: SharedArrayBuffer) => void;
}

/** Keeps layers as marks on keys. It leads the sweeps, and takes part in them as any helper does. */
export class MarkedLayers<S> implements Layers<S> {
  reason: StopReason | undefined = undefined;
  private readonly context: SearchContext<S>;
  private readonly share: Setup["share"];
  /** The guard's limit is on states that are stored, so it has a default and a ceiling. */
  private readonly maxStates: number;
  /** There is none if memory has no room for the marks. */
  private sweeper: Sweeper<S> | undefined = undefined;
  private foundBeforeLayer = 0;

  constructor(context: SearchContext<S>, { maxStates = Infinity, share }: Setup) {
    this.context = context;
    this.maxStates = maxStates;
    this.share = share;
  }

  get count(): number {
    return Math.min(this.sweeper?.found ?? 0, this.maxStates);
  }

  start(): void {
    const { guard, space, starts, moves } = this.context;
    const Table = this.share === undefined ? Int32Array : sharedInts();
    const memory =
      space.keyRange <= MAX_RANGE &&
      guard.tryAllocate<Int32Array>(Table, memoryLength(space.keyRange))?.buffer;
    if (!memory) return void (this.reason = "memory");
    const sweeper = (this.sweeper = new Sweeper(this.context, memory));
    sweeper.mostFound = this.maxStates;
    for (const start of starts) sweeper.markAll(moves.hold(start));
    if (sweeper.found > this.maxStates) this.reason = "maxStates";
    if (this.share === undefined || starts.length === 0) return;
    const startKey = space.key(starts[0]) as number;
    sweeper.schedule.add("keyRange", space.keyRange);
    sweeper.schedule.add("start", startKey);
    sweeper.schedule.add("startMoves", sweeper.digestAt(startKey));
    this.share(memory as SharedArrayBuffer);
  }

  advance(budget: number): boolean {
    const sweeper = this.sweeper as Sweeper<S>;
    try {
      const isWhole = this.sweep(sweeper, budget);
      if (sweeper.found > this.maxStates) this.reason = "maxStates";
      return isWhole;
    } catch (error) {
      if (error !== WAITING) this.close();
      throw error;
    }
  }

  descend(): void {
    const { marks, schedule, found } = this.sweeper as Sweeper<S>;
    const { members, keyRange } = this.context.space;
    const layerSize = found - this.foundBeforeLayer;
    this.foundBeforeLayer = found;
    marks.descend();
    const isBackward =
      members.undirected === true &&
      layerSize > Math.max(keyRange - found, MIN_BACKWARD_LAYER) &&
      !schedule.is("forwardOnly");
    schedule.open(isBackward ? marks.blockCount : marks.listLength, isBackward);
  }

  sample(most: number): S[] {
    const sweeper = this.sweeper as Sweeper<S>;
    const states: S[] = [];
    for (const key of sweeper.marks.keys()) if (states.push(sweeper.stateOf(key)) === most) break;
    return states;
  }

  upcoming(count: number): S[] {
    return this.sweeper?.upcoming(count) ?? [];
  }

  close(): void {
    this.sweeper?.schedule.close();
  }

  /** While helpers finish the last blocks it returns at once, so that the run can watch its limits. */
  private sweep(sweeper: Sweeper<S>, budget: number): boolean {
    const { schedule, marks } = sweeper;
    for (let left = budget; ;) {
      if (sweeper.isBusy) left = sweeper.advance(left);
      else {
        const ticket = schedule.draw();
        if (ticket === NO_TICKET) break;
        sweeper.begin(ticket);
        // A block may have no unseen key, and then going through it is the step.
        left = sweeper.advance(left);
        if (left > 0 && schedule.is("backward")) left--;
      }
      if (sweeper.isBusy) return false;
      schedule.handBack();
      this.collect(sweeper);
      if (left === 0 && schedule.is("backward")) return false;
    }
    const isDone = schedule.isSweepDone;
    this.collect(sweeper);
    if (!isDone || !schedule.is("backward") || !schedule.is("forwardOnly")) return isDone;
    schedule.open(marks.listLength, false);
    return false;
  }

  /** Takes over the counts of the blocks that helpers have finished. */
  private collect(sweeper: Sweeper<S>): void {
    if (this.share === undefined) return;
    const { schedule } = sweeper;
    sweeper.found += schedule.collect("found");
    this.context.expanded += schedule.collect("expanded");
    this.context.generated += schedule.collect("generated");
    if (schedule.is("abandoned")) this.reason = "aborted";
  }
}

export function requireSharedMemory(): void {
  if (typeof SharedArrayBuffer === "function") return;
  throw new SearchError(
    "invalid-option",
    "A census on several threads needs SharedArrayBuffer, which this host lacks. Serve the page " +
      "cross-origin isolated, or leave out share to count on one thread.",
  );
}

function sharedInts(): { new (length: number): Int32Array; BYTES_PER_ELEMENT: number } {
  requireSharedMemory();
  return class extends Int32Array<SharedArrayBuffer> {
    constructor(length: number) {
      super(new SharedArrayBuffer(4 * length));
    }
  };
}
