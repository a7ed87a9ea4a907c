// Runs the visitor's code, and then the library on what it exports.
import type { Report } from "../report.js";
import { describe } from "./describe.js";
import { evaluate, faultOf } from "./evaluate.js";
import { study } from "./study.js";

const MAX_PRINTED_LINES = 200;

onmessage = ({ data: code, ports: [port] }: MessageEvent<string>) => {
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

  evaluate(code, send)
    .then((exported) => study(exported, send))
    .then(() => send({ kind: "done" }), fail);
};
