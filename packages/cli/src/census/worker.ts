// A worker thread: it loads the problem file for itself, and does a share of the census.
import { parentPort, workerData } from "node:worker_threads";
import { helpCensus } from "@statespace/core";
import type { Complaint } from "../job/messages.js";
import { failureOf } from "../problem-file/errors.js";
import { loadProblemFile } from "../problem-file/load.js";
import type { Assignment } from "./workers.js";

const { file, words, problemIndex, memory } = workerData as Assignment;
try {
  const { problems } = await loadProblemFile(file, words);
  helpCensus(problems[problemIndex].space, memory);
} catch (error) {
  const { message, status, excerpt } = failureOf(error);
  parentPort?.postMessage({ message, status, excerpt } satisfies Complaint);
}
