// Says that it is ready, helps to count eight pancakes, and tells how many keys it has worked out.
import { parentPort } from "node:worker_threads";
import { helpCensus } from "@statespace/core";
import { pancakes } from "./pancakes.js";

const space = pancakes(8);
let keys = 0;
parentPort.once("message", (memory) => {
  helpCensus({ ...space, key: (stack) => (keys++, space.key(stack)) }, memory);
  parentPort.postMessage(keys);
});
parentPort.postMessage("ready");
