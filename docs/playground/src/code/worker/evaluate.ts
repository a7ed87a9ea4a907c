import * as core from "@statespace/core";
import * as report from "@statespace/core/report";
import * as grid from "@statespace/grid";
import * as primePath from "@statespace/prime-path";
import * as verify from "@statespace/verify";
import type { Fault } from "../report.js";
import { compile } from "./compile.js";
import { describe } from "./describe.js";
import type { LoopWatch } from "./loop-watch.js";
import { Slip } from "./slip.js";

type Exports = Record<string, unknown>;
type Compiled = (load: (name: string) => Exports, watch: LoopWatch["onRounds"]) => Promise<Exports>;

const LIBRARIES = new Map<string, Exports>([
  ["@statespace/core", core],
  ["@statespace/core/report", report],
  ["@statespace/verify", verify],
  ["@statespace/grid", grid],
  ["@statespace/prime-path", primePath],
]);
/** The name by which the code's lines appear in a stack trace. */
const FILE = "your-code";

const ASYNC_SPACE =
  "This space gives its moves by promise, and the panels here need them at once. To search it, " +
  "write console.log(await searchAsync(bfs, space, start)).";

/** Runs the code, and gives its exports. */
export async function evaluate(code: string, loops: LoopWatch): Promise<Exports> {
  const run = globalThis.eval(`${compile(code)}\n//# sourceURL=${FILE}`) as Compiled;
  return run(load, (line, loop) => loops.onRounds(line, loop));
}

function load(name: string): Exports {
  const library = LIBRARIES.get(name);
  if (library === undefined) {
    throw new Error(`Cannot import "${name}". Use one of: ${[...LIBRARIES.keys()].join(", ")}.`);
  }
  const read = (members: Exports, member: string): unknown => {
    if (member in members) return members[member];
    throw new Error(`${name} has no export named ${member}.`);
  };
  return new Proxy({ ...library }, { get: read });
}

/** What was thrown, with the line of the visitor's code that is nearest to where. */
export function faultOf(error: unknown): Fault {
  if (error instanceof Slip) return { kind: "fault", text: error.message, line: error.line };
  if (!(error instanceof Error))
    return { kind: "fault", text: `The code threw ${describe(error)}` };
  // The parsers give the place as `loc`, and again after the message.
  const { loc } = error as { loc?: { line: number } };
  const message = loc === undefined ? error.message : error.message.replace(/ \(\d+:\d+\)$/, "");
  const [, frame] = new RegExp(`${FILE}:(\\d+)`).exec(error.stack ?? "") ?? [];
  const line = loc?.line ?? (frame === undefined ? undefined : Number(frame));
  // The library's advice is for whoever made the call, which with no line was the playground.
  if (line === undefined && message.includes("this call cannot wait")) {
    return { kind: "fault", text: ASYNC_SPACE };
  }
  // verify gives an exception the trace that led to it.
  const { trace = error.cause } = error as { trace?: unknown };
  const cause = trace instanceof Error ? `\n${trace.message}` : "";
  return { kind: "fault", text: describe(`${error.name}: ${message}${cause}`), line };
}
