import * as core from "@statespace/core";
import * as report from "@statespace/core/report";
import * as grid from "@statespace/grid";
import * as primePath from "@statespace/prime-path";
import type { Fault } from "../report.js";
import { compile } from "./compile.js";
import { describe } from "./describe.js";

type Exports = Record<string, unknown>;
type Watch = (line: number, since: number | undefined) => number;
type Compiled = (load: (name: string) => Exports, watch: Watch) => Promise<Exports>;

const LIBRARIES = new Map<string, Exports>([
  ["@statespace/core", core],
  ["@statespace/core/report", report],
  ["@statespace/grid", grid],
  ["@statespace/prime-path", primePath],
]);
/** Longer than any search here may take, since a strategy's own loop lasts as long as its search. */
const LOOP_SECONDS = 3;
/** The name by which the code's lines appear in a stack trace. */
const FILE = "your-code";

/** Runs the code, and gives its exports. An endless loop is reported, since a throw could be caught. */
export async function evaluate(code: string, onFault: (fault: Fault) => void): Promise<Exports> {
  let isStuck = false;
  const watch: Watch = (line, since = performance.now()) => {
    if (isStuck || performance.now() - since < 1000 * LOOP_SECONDS) return since;
    isStuck = true;
    const text = `This loop has run for ${LOOP_SECONDS} seconds, and seems never to end.`;
    onFault({ kind: "fault", text, line });
    return since;
  };
  const run = globalThis.eval(`${compile(code)}\n//# sourceURL=${FILE}`) as Compiled;
  return run(load, watch);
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
  if (!(error instanceof Error))
    return { kind: "fault", text: `The code threw ${describe(error)}` };
  // The parsers give the place as `loc`, and again after the message.
  const { loc } = error as { loc?: { line: number } };
  const message = loc === undefined ? error.message : error.message.replace(/ \(\d+:\d+\)$/, "");
  const [, frame] = new RegExp(`${FILE}:(\\d+)`).exec(error.stack ?? "") ?? [];
  const line = loc?.line ?? (frame === undefined ? undefined : Number(frame));
  return { kind: "fault", text: describe(`${error.name}: ${message}`), line };
}
