import { bfs } from "@statespace/core";
import { quote, refuse } from "./arguments.js";
import { primeSpace } from "./prime-space.js";
import { isPrime } from "./primes/is-prime.js";

/**
 * The fewest one-digit changes from one four-digit password to another, when every password that is
 * set on the way must be prime; or -1 if that cannot be done. Equal passwords give 0. Otherwise a
 * composite `current` may be left, but a composite `next` can never be set.
 *
 * @throws {@link @statespace/core!SearchError} unless both are integers from 1000 to 9999.
 *
 * @example
 * ```ts
 * import { primePassword } from "@statespace/prime-path";
 *
 * console.log(primePassword(3733, 8779), primePassword(1033, 1000)); // 3 -1
 * ```
 */
export function primePassword(current: number, next: number): number {
  for (const password of [current, next]) {
    if (Number.isInteger(password) && password >= 1000 && password <= 9999) continue;
    refuse(`${quote(password)} is not a password. Pass a whole number from 1000 to 9999.`);
  }
  if (current === next) return 0;
  if (!isPrime(next, 10_000)) return -1;
  const result = bfs(primeSpace(next), current);
  return result.status === "found" ? result.cost : -1;
}
