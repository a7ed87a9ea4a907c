import type { SearchOptions } from "../contract/options.js";
import type { SearchResult } from "../contract/result.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";
import { planOf, Run, type Strategy } from "./strategy.js";

const TURN_MS = 5;

/**
 * Runs a strategy in turns of about 5 ms, so that timers, input and `signal` are served meanwhile.
 * The result is that of the plain call. `timeoutMs` counts the time between turns too.
 *
 * @param strategy - One of the eight strategies of this package.
 * @returns The result. An abort gives the status `"stopped"`; the promise is rejected only with
 * what the plain call would throw, or with a {@link SearchError} for an unknown strategy.
 *
 * @example
 * ```ts
 * import { bfs, searchAsync } from "@statespace/core";
 *
 * const endless = { neighbors: (n: number) => [n + 1], goal: () => false, key: (n: number) => n };
 * const result = await searchAsync(bfs, endless, 0, { signal: AbortSignal.timeout(20) });
 * if (result.status === "stopped") console.log(result.reason); // aborted
 * ```
 *
 * @category Control
 */
export async function searchAsync<S, O extends SearchOptions<S> = SearchOptions<S>>(
  strategy: Strategy<NoInfer<S>, O>,
  space: StateSpace<S>,
  start: S | Starts<S>,
  options?: NoInfer<O>,
): Promise<SearchResult<S>> {
  const run = new Run<S, O>(planOf(strategy), space, start, options);
  for (;;) {
    const ending = run.driver.run(Infinity, TURN_MS);
    if (ending !== undefined) return run.conclude(ending);
    const pausedAt = performance.now();
    await nextTurn();
    run.driver.addTime(performance.now() - pausedAt);
  }
}

/** Browsers lack setImmediate and slow nested timers to 4 ms, but deliver messages at once. */
function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === "function") {
      setImmediate(resolve);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(undefined);
  });
}
