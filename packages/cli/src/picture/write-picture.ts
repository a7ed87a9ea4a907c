import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import { EXIT_STOPPED, Failure } from "#shell/failure";
import { showProgress } from "#shell/output";
import { deliver } from "#shell/write-file";
import type { Output } from "../job/messages.js";
import { formatCount } from "../progress.js";

/** How long a layout may take before a quicker one is tried. */
const PATIENCE_MS = 1000;
const PATIENCE_MS_A_STATE = 3;
const LAST_LAYOUT_MS = 30_000;
const TO_TEXT = "Give --out a name ending in .dot, or lower --max-states.";

export function isSvg(file: string): boolean {
  return extname(file).toLowerCase() === ".svg";
}

export function checkPictureName(file: string): void {
  if (isSvg(file) || /\.(dot|gv)$/i.test(file)) return;
  throw new Failure(`Cannot draw ${JSON.stringify(file)}. Give a name ending in .svg or .dot.`);
}

export async function writePicture(
  file: string,
  { dot, states }: NonNullable<Output["picture"]>,
  timeoutMs = Infinity,
): Promise<void> {
  if (!isSvg(file)) return deliver(file, () => dot);
  const layouts = (await import("@statespace/core/report")).layoutsOf(dot);
  const patienceMs = PATIENCE_MS + PATIENCE_MS_A_STATE * states;
  const lastMs = Math.min(LAST_LAYOUT_MS, timeoutMs + patienceMs);
  for (const layout of layouts) {
    const svg = await layOut(layout, layout === layouts.at(-1) ? lastMs : patienceMs);
    if (svg !== undefined) return deliver(file, () => svg);
  }
  const what = `${formatCount(states)} states and their moves`;
  if (layouts.length === 0) throw new Failure(`${what} are too many to lay out. ${TO_TEXT}`);
  throw new Failure(`Graphviz did not lay out ${what} in time. ${TO_TEXT}`, EXIT_STOPPED);
}

/** Gives undefined if Graphviz is too slow, or fails. */
async function layOut(workerData: string, ms: number): Promise<string | undefined> {
  // Its warnings stay in the thread's own streams.
  const options = { workerData, stdout: true, stderr: true };
  const thread = new Worker(new URL("graphviz.js", import.meta.url), options);
  const progress = setInterval(() => showProgress("Laying the picture out"), 100);
  try {
    return await new Promise((resolve) => {
      thread.on("error", () => resolve(undefined));
      thread.once("message", () => {
        thread.once("message", resolve);
        setTimeout(() => resolve(undefined), ms).unref();
      });
    });
  } finally {
    clearInterval(progress);
    void thread.terminate();
  }
}
