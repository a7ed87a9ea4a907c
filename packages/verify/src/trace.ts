import type { NumberedSpace } from "@statespace/core";
import { listTrace, type Trace } from "./message.js";
import { changesOf } from "./show.js";
import type { Finding } from "./types.js";

/** Under a key that merges mirror images, a loop comes back to its very state only after some laps. */
const MOST_LAPS = 24;

/** Replays a finding. It throws if the key has merged states so that its loop cannot be made again and again. */
export function traceOf(space: NumberedSpace, { id, places = [], loop }: Finding): Trace {
  if (id === undefined) return { path: [], moves: [] };
  const lapsOf = (laps: number): Trace => {
    const { path, moves } = space.pathTo(
      id,
      places.concat(...new Array<number[]>(laps).fill(loop ?? [])),
    );
    return { path, moves };
  };
  const once = lapsOf(1);
  if (loop === undefined) return once;
  const loopStart = once.moves.length - loop.length;
  const closes = (path: unknown[], first: number, last: number): boolean =>
    changesOf(path[first], path[last]).length === 0;
  if (closes(once.path, loopStart, once.moves.length)) return { ...once, loopStart };

  const { path, moves } = lapsOf(MOST_LAPS);
  for (let last = loopStart + loop.length; last < path.length; last += loop.length) {
    for (let first = loopStart; first < last; first += loop.length) {
      if (closes(path, first, last))
        return { path: path.slice(0, last + 1), moves: moves.slice(0, last), loopStart: first };
    }
  }
  return { ...once, loopStart };
}

/** Gives an exception of the user's the trace that led to it, as its `cause`. It stays the same object if it can. */
export function withTrace(error: unknown, trace: Trace): unknown {
  const cause = Object.assign(
    new Error(`It was thrown at the end of this trace.\n${listTrace(trace)}`),
    trace,
  );
  let last = error;
  for (
    const seen = new Set();
    last instanceof Error && last.cause instanceof Error && !seen.has(last);
    last = last.cause
  )
    seen.add(last);
  const canHold =
    typeof last === "object" && last !== null && !("cause" in last) && Object.isExtensible(last);
  if (!canHold) return Object.assign(cause, { cause: error });
  Object.defineProperty(last, "cause", { value: cause, writable: true, configurable: true });
  return error;
}
