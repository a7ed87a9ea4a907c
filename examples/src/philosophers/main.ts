import { verify } from "@statespace/verify";
import { printVerdict } from "../verdicts.js";
import { philosophers } from "./space.js";

export function main(): void {
  const start = { forks: [0, 0, 0, 0, 0] };
  printVerdict("Each takes the left fork first:", verify(philosophers(5, false), start));
  printVerdict(
    "One takes the right fork first:",
    verify(philosophers(5, true), start, {
      recoverable: { firstEats: ({ forks }) => forks[0] === 2 },
    }),
  );
}
