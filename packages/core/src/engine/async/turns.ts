// All async searches share one turn of the event loop between them. With a turn each, four hundred
// searches would hold up a timer for two seconds.
const TURN_MS = 5;
/** A new search gets this much at once, even if the turn is spent, so that a short one never waits. */
const FIRST_MS = 0.02;

/** Works for about so many milliseconds, and tells whether it is done. It must not throw. */
type Job = (ms: number) => boolean;

let waiting: Job[] = [];
/** The time worked since the event loop last had a chance to run. */
let spentMs = 0;
let turnsTaken = 0;

/** Runs a job for what is left of this turn, and then in later turns until it is done. */
export function takeTurns(job: Job): void {
  if (work(job, Math.max(FIRST_MS, TURN_MS - spentMs))) return;
  waiting.push(job);
  askForTurn();
}

function work(job: Job, ms: number): boolean {
  const began = performance.now();
  const isDone = job(ms);
  // An unfinished job counts as having used its time, in case the clock stands still.
  spentMs += Math.max(performance.now() - began, isDone ? 0 : ms);
  return isDone;
}

function takeTurn(): void {
  turnsTaken++;
  spentMs = 0;
  let served = 0;
  while (spentMs < TURN_MS && served < waiting.length) {
    const share = Math.max(FIRST_MS, TURN_MS / (waiting.length - served));
    const job = waiting[served++];
    if (!work(job, share)) waiting.push(job);
  }
  waiting = waiting.slice(served);
  if (waiting.length > 0) askForTurn();
}

/** Of several requests, the first to be granted counts. So one lost to fake timers does no harm. */
function askForTurn(): void {
  const turn = turnsTaken;
  defer(() => turn === turnsTaken && takeTurn());
}

/** Browsers lack setImmediate and slow nested timers to 4 ms, but deliver messages at once. */
export function defer(action: () => unknown): void {
  if (typeof setImmediate === "function") setImmediate(action);
  else if (typeof MessageChannel !== "function") setTimeout(action);
  else {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", () => {
      port1.close();
      action();
    });
    port1.start();
    port2.postMessage(undefined);
  }
}
