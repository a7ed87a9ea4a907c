import type { Closest } from "../contract/result.js";

/** Work that a driver can run in slices. It knows nothing of clocks, signals or expansion limits. */
export interface Task {
  /** The most states held at once so far. */
  readonly stored: number;
  /** Stores the first states. This is not the constructor's job, since a limit may interrupt it. */
  start(): void;
  /** Makes at most `budget` expansions, and tells whether the work is finished. */
  advance(budget: number): boolean;
}

/** How a kernel finished. `"pruned"` means that it found nothing, but `maxCost` hid something. */
export type Outcome<S> = { path: S[]; cost: number } | "unreachable" | "pruned";

/** A search for one path. */
export interface Kernel<S> extends Task {
  /** Valid once `advance` has returned true. */
  outcome(): Outcome<S>;
  closest?(): Closest<S> | undefined;
  frontier(): S[];
  /** Hands the storage to later searches. Only `stored` may be used afterwards. */
  release(): void;
}
