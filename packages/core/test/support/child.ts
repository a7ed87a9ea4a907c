import { execFile } from "node:child_process";
import { promisify } from "node:util";

const STATES = {
  number: "{ make: (n) => n, read: (s) => s, key: (s) => s }",
  string: "{ make: (n) => `s${n}`, read: (s) => Number(s.slice(1)), key: (s) => s }",
  kilobyte: "{ make: (n) => new Array(128).fill(n), read: (s) => s[0], key: (s) => s[0] }",
  typed: "{ make: (n) => new Float64Array(128).fill(n), read: (s) => s[0], key: (s) => s[0] }",
  fat: "{ make: (n) => new Array(262_144).fill(n), read: (s) => s[0], key: (s) => s[0] }",
};

export const heap = (megabytes) => [`--max-old-space-size=${megabytes}`];

/** A program that has `core`, an endless `space` of such states, its `start`, and `make` and `read`. */
export function program(states, body, before = "") {
  return `
    ${before};
    const core = await import("@statespace/core");
    const { toGraphology } = await import("@statespace/core/graphology");
    const { make, read, key } = ${STATES[states]};
    const start = make(0);
    const space = {
      neighbors: (s) => [make(read(s) + 2)],
      predecessors: (s) => [make(read(s) - 2)],
      heuristic: (s) => 1 / (2 + Math.abs(read(s))),
      goal: (s) => read(s) === -1,
      goals: [make(-1)],
      key,
    };
    const ended = (paths) => ([...paths], paths);
    console.log(${body});`;
}

/** What a program prints. It is rejected if the process dies. */
export async function output(source, flags, node = process.execPath) {
  const args = [...flags, "--input-type=module", "--eval", source];
  const { stdout } = await promisify(execFile)(node, args, {
    cwd: new URL("../..", import.meta.url),
  });
  return stdout.trim();
}
