import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import type { SearchContext } from "../../engine/context.js";
import { Run } from "../../engine/run.js";
import type { Ending, Task } from "../../engine/task.js";
import { startFrom } from "../../space/starts.js";
import type { ExplorableSpace } from "../../space/state-space.js";
import { requireSharedMemory } from "./marked-layers.js";
import { NO_TICKET, Schedule, SCHEDULE_LENGTH } from "./schedule.js";
import { hasStateOf, Sweeper } from "./sweeper.js";

/**
 * Does a share of a {@link census} that runs on another thread, and returns when that has ended.
 * It blocks, so call it in a worker. Any number of workers may join, at any time, and the counts do
 * not depend on them. If it throws, the census stops with the reason `"aborted"`. Abort the census
 * yourself if you end a worker early, or it waits for that worker's share.
 *
 * @param space - This thread's copy of the census's space, with the same keys and moves.
 * @param memory - What the census passed to its option `share`.
 * @throws {@link SearchError} if the space breaks its contract, or is seen to be another one.
 *
 * @category Tools
 */
export function helpCensus<S>(space: ExplorableSpace<S>, memory: SharedArrayBuffer): void {
  requireSharedMemory();
  if (!(memory instanceof SharedArrayBuffer) || memory.byteLength < 4 * SCHEDULE_LENGTH) {
    throw new SearchError(
      "invalid-argument",
      `helpCensus got ${show(memory)} as its memory. Pass the SharedArrayBuffer that census gave ` +
        `to its option share.`,
    );
  }
  const task = (context: SearchContext<S>): Help<S> => new Help(context, memory);
  try {
    new Run({ rules: {}, goal: "ignored", task }, space, startFrom<S>([])).finish();
  } catch (error) {
    new Schedule(memory).set("abandoned");
    throw error;
  }
}

class Help<S> implements Task<S, void> {
  readonly stored = 0;
  private readonly context: SearchContext<S>;
  private readonly sweeper: Sweeper<S>;

  constructor(context: SearchContext<S>, memory: SharedArrayBuffer) {
    const { space } = context;
    if (!hasStateOf(space) || space.keyRange !== new Schedule(memory).read("keyRange")) {
      throw otherSpace("keyRange or stateOf");
    }
    this.context = context;
    this.sweeper = new Sweeper(context, memory);
  }

  start(): void {
    const { schedule } = this.sweeper;
    const digest = this.sweeper.digestAt(schedule.read("start"));
    if (digest !== schedule.read("startMoves")) throw otherSpace("moves");
  }

  /** A step is a whole block. */
  advance(): boolean {
    const { context, sweeper } = this;
    const { schedule } = sweeper;
    const { expanded, generated } = context;
    const ticket = schedule.waitForTicket();
    if (ticket === NO_TICKET) return true;
    sweeper.found = 0;
    sweeper.begin(ticket);
    while (sweeper.isBusy) sweeper.advance(2 ** 20);
    schedule.add("found", sweeper.found);
    schedule.add("expanded", context.expanded - expanded);
    schedule.add("generated", context.generated - generated);
    if (context.guard.refusal === undefined) schedule.handBack();
    return false;
  }

  conclude(ending: Ending): void {
    if (ending !== "finished") throw new RangeError("A thread of the census ran out of memory.");
  }
}

function otherSpace(difference: string): SearchError {
  return new SearchError(
    "inconsistent-space",
    `The threads of a census have spaces that differ in their ${difference}. Each thread makes ` +
      `its own, so make it without chance or the clock, or count on one thread.`,
  );
}
