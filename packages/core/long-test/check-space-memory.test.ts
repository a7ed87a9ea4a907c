import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";

// Each of these runs in a process of its own, since the failure to be ruled out is its death.
const ALL = "Array.from({ length: 1500 }, (_, i) => make(i))";
const GUARDED = [
  ["a complete graph", 0, `neighbors: () => ${ALL}, heuristic: () => 0`],
  ["a complete undirected graph", 0, `neighbors: () => ${ALL}, undirected: true`],
  ["endless neighbors", 0, "neighbors: endless"],
  ["endless neighbors", 128, "neighbors: endless"],
  ["endless predecessors", 128, "predecessors: endless"],
  ["endless edges", 0, "edges: visitAll"],
  ["endless incomingEdges", 12_500, "predecessors: () => [], incomingEdges: visitAll"],
  ["a chain", 250_000, "neighbors: (s) => [make(key(s) + 1)]"],
];

test.concurrent.each(GUARDED)("survives %s of states %d long", async (_title, length, members) => {
  const program = `
    import { checkSpace, linkEdges } from "@statespace/core";
    const make = (n) => (${length} ? new Array(${length}).fill(n) : n);
    const key = (s) => (${length} ? s[0] : s);
    function* endless() { for (let n = 1; ; n++) yield make(n); }
    const visitAll = (_state, visit) => { for (const next of endless()) visit(next, 1); };
    const { ok, complete, reason } = checkSpace(linkEdges({ neighbors: () => [], key, ${members} }), make(0));
    console.log(ok, complete, reason);`;
  const args = ["--max-old-space-size=64", "--input-type=module", "--eval", program];
  const { stdout } = await promisify(execFile)(process.execPath, args, {
    cwd: new URL("..", import.meta.url),
    env: { ...process.env, FORCE_COLOR: "0" },
  });
  expect(stdout.trim()).toBe("true false memory");
});
