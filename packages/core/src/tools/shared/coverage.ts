import type { StopReason } from "../../contract/result.js";
import type { Ending } from "../../engine/task.js";

export type Coverage = { status: "complete" } | { status: "stopped"; reason: StopReason };

/** How a tool that goes through everything ended. */
export function coverage(ending: Ending, pruned: boolean): Coverage {
  if (ending !== "finished") return { status: "stopped", reason: ending };
  return pruned ? { status: "stopped", reason: "maxCost" } : { status: "complete" };
}
