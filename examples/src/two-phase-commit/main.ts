import { verify } from "@statespace/verify";
import { printVerdict } from "../verdicts.js";
import { begin, LIVENESS, SAFETY, twoPhaseCommit } from "./space.js";

export function main(): void {
  for (const count of [3, 5]) {
    printVerdict(
      `With ${count} managers:`,
      verify(twoPhaseCommit(), begin(count), { ...SAFETY, ...LIVENESS }),
    );
  }
  const title = "With a hasty coordinator (0 is working, 1 prepared, 2 committed and 3 aborted):";
  printVerdict(title, verify(twoPhaseCommit(true), begin(3), SAFETY));
}
