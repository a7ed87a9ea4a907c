import { SearchError } from "@statespace/core";
import { ROUNDS } from "./loops.js";
import { Slip } from "./slip.js";

/** Longer than any search here may take, since a strategy's own loop lasts as long as its search. */
const LOOP_SECONDS = 3;
/** Far longer than a search goes without reporting progress, unless it is stuck in one state. */
const STUCK_MS = 250;
/** More rounds than a search has expansions between two reports of progress. */
const STUCK_ROUNDS = 2000;

/** One run of a loop in the visitor's code. */
interface LoopRun {
  line: number;
  since: number;
  seenAt: number;
  /** Since the last progress. */
  rounds: number;
  isOver: boolean;
}

/** Finds the loop that never ends: one that holds the worker, or one that feeds a search for ever. */
export class LoopWatch {
  private readonly report: (slip: Slip) => void;
  private hasReported = false;
  private progressAt = 0;
  /** Since the last progress. */
  private longest: LoopRun | undefined;

  constructor(report: (slip: Slip) => void) {
    this.report = report;
  }

  /** Called by each loop now and then. It reports, since the code could catch a throw. */
  onRounds(line: number, earlier: LoopRun | undefined): LoopRun {
    const now = performance.now();
    const run = earlier ?? { line, since: now, seenAt: now, rounds: 0, isOver: false };
    const { longest } = this;
    run.rounds = (run.seenAt < this.progressAt ? 0 : run.rounds) + ROUNDS;
    run.seenAt = now;
    if (!longest || longest.isOver || this.lengthOf(run) > this.lengthOf(longest))
      this.longest = run;
    if (!this.hasReported && now - run.since >= 1000 * LOOP_SECONDS) {
      this.hasReported = true;
      this.report(
        new Slip(`This loop has run for ${LOOP_SECONDS} seconds, and seems never to end.`, line),
      );
    }
    return run;
  }

  /**
   * Runs a search, which must pass `onProgress` on. A loop that gives moves for ever is ended by the
   * search's limits, so this throws if the search spent most of its time in one that it left unfinished.
   */
  during<R extends object>(search: (onProgress: () => void) => R): R {
    const start = performance.now();
    this.noteProgress();
    try {
      const result = search(() => this.noteProgress());
      const tooLong = Math.max(STUCK_MS, (performance.now() - start) / 2);
      this.blameIf(
        (run) => "reason" in result && this.lengthOf(run) >= tooLong,
        "Each state must have a finite number of moves.",
      );
      return result;
    } catch (error) {
      // A quick loop reaches the library's limit on the moves of one state before any other.
      if (error instanceof SearchError)
        this.blameIf((run) => run.rounds >= STUCK_ROUNDS, error.message);
      throw error;
    }
  }

  private blameIf(isStuck: (run: LoopRun) => boolean, advice: string): void {
    const { longest } = this;
    if (!longest || longest.isOver || !isStuck(longest)) return;
    throw new Slip(
      `This loop was still running when the search had to stop. ${advice}`,
      longest.line,
    );
  }

  private noteProgress(): void {
    this.progressAt = performance.now();
    this.longest = undefined;
  }

  private lengthOf({ since, seenAt }: LoopRun): number {
    return seenAt - Math.max(since, this.progressAt);
  }
}
