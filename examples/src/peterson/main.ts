import { verify } from "@statespace/verify";
import { printVerdict } from "../verdicts.js";
import { peterson, processOf, PROPERTIES, UNLOCKED } from "./space.js";

export function main(): void {
  const fair = { ...PROPERTIES, weakFairness: processOf };
  printVerdict("If each process gets to run:", verify(peterson(), UNLOCKED, fair));
  printVerdict("If a scheduler may starve one:", verify(peterson(), UNLOCKED, PROPERTIES));
  printVerdict("With the first two steps swapped:", verify(peterson(true), UNLOCKED, fair));
}
