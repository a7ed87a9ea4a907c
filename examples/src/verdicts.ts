import type { Verification } from "@statespace/verify";

/** Prints what verify has found, under a title. */
export function printVerdict(title: string, { message }: Verification<unknown>): void {
  console.log(`${title}\n${message}\n`);
}
