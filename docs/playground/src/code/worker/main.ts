// Runs the visitor's code, and then the library on what it exports.
import type { Report, Request } from "../report.js";
import { describe } from "./describe.js";
import { evaluate, faultOf } from "./evaluate.js";
import { readExports } from "./exports.js";
import { LoopWatch } from "./loop-watch.js";
import { study } from "./study.js";

const MAX_PRINTED_LINES = 200;

onmessage = ({ data: { code, problem }, ports: [port] }: MessageEvent<Request>) => {
  onmessage = null;
  const send = (report: Report): void => port.postMessage(report);
  const fail = (error: unknown): void => send(faultOf(error));
  addEventListener("error", (event) => {
    event.preventDefault();
    fail(event.error);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    fail(event.reason);
  });

  let printed = 0;
  const print = (...values: unknown[]): void => {
    if (++printed > MAX_PRINTED_LINES + 1) return;
    const text =
      printed > MAX_PRINTED_LINES
        ? `… and more. Only ${MAX_PRINTED_LINES} lines are shown.`
        : values.map(describe).join(" ");
    send({ kind: "printed", text });
  };
  for (const name of ["log", "info", "debug", "warn", "error", "table", "dir"] as const) {
    console[name] = print;
  }

  const loops = new LoopWatch(fail);
  evaluate(code, loops)
    .then(readExports)
    .then((subject) => study(subject, problem, loops, send))
    .then(() => send({ kind: "done" }), fail);
};
