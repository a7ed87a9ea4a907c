import type { NumberedSpace } from "@statespace/core";
import { listTrace, type Trace } from "./message.js";
import { changesOf } from "./changes.js";
import { labelOf } from "./show.js";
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

/**
 * Gives an exception of the user's the trace that led to it: as its `trace`, and at the end of its chain of causes,
 * which test runners print. Only one that can hold nothing, such as a string, is wrapped.
 */
export function withTrace(thrown: unknown, steps: Trace): unknown {
  const error = (Object.isExtensible(thrown) ? thrown : new Error(labelOf(thrown))) as {
    cause?: unknown;
    trace?: unknown;
  };
  const trace = new TraceError(steps);
  const hold = (holder: typeof error, name: "cause" | "trace"): void => {
    if (holder[name] !== undefined && !(holder[name] instanceof TraceError)) return;
    Reflect.defineProperty(holder, name, { value: trace, writable: true, configurable: true });
  };
  const chain = new Set([error]);
  for (const { cause } of chain)
    if (cause instanceof Error && !(cause instanceof TraceError)) chain.add(cause);
  hold([...chain][chain.size - 1], "cause");
  hold(error, "trace");
  return error;
}

class TraceError extends Error {
  readonly path: unknown[];
  readonly moves: unknown[];

  constructor(trace: Trace) {
    super(`It was thrown at the end of this trace.\n${listTrace(trace)}`);
    this.path = trace.path;
    this.moves = trace.moves;
  }
}
