// A thread that lays one picture out, so that it can be ended if that takes too long.
import { parentPort, workerData } from "node:worker_threads";
import { instance } from "@viz-js/viz";

const graphviz = await instance();
parentPort?.postMessage("ready");
parentPort?.postMessage(graphviz.render(workerData as string, { format: "svg" }).output);
