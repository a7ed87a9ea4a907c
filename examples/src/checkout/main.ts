import { coveringPaths, verify } from "@statespace/verify";
import { printVerdict } from "../verdicts.js";
import { checkout, emptyCart, PROPERTIES } from "./space.js";

export function main(): void {
  printVerdict("The checkout:", verify(checkout, emptyCart(), PROPERTIES));
  printVerdict(
    "If a payment that timed out can be made again:",
    verify(checkout, emptyCart(true), PROPERTIES),
  );
  printVerdict(
    "If every parcel may be lost:",
    verify(checkout, emptyCart(), { ...PROPERTIES, strongFairness: undefined }),
  );

  const { paths } = coveringPaths(checkout, emptyCart());
  const steps = paths.reduce((sum, { moves }) => sum + moves.length, 0);
  console.log(`${paths.length} test cases of ${steps} steps in all take every transition.`);
}
