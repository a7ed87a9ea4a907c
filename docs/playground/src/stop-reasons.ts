import type { SearchStats, StopReason } from "@statespace/core";
import { formatCount } from "./page.js";

/** Why a search ended without a proof, as the start of a sentence. */
export function explainStop(reason: StopReason, { expanded, stored }: SearchStats): string {
  const explanations: Record<StopReason, string> = {
    maxExpansions: `Stopped at ${formatCount(expanded)} expansions`,
    maxStates: `Stopped at ${formatCount(stored)} stored states`,
    maxCost: "Stopped at the limit on cost",
    timeout: `Ran out of time after ${formatCount(expanded)} expansions`,
    memory: "Ran out of memory",
    aborted: "Cancelled",
    incomplete: "Gave up: it dropped states that may lead to the goal",
  };
  return explanations[reason];
}
