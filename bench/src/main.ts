// npm run bench [-- NAME...] runs the parts whose names begin so, and prints Markdown.
import { cpus } from "node:os";
import { DATA } from "./inputs.js";
import { printTable, times } from "./measure.js";
import { race } from "./race/race.js";
import { WORKLOADS } from "./race/workloads.js";
import { command } from "./solo/command.js";
import { scaling, shortQueries } from "./solo/scaling.js";

const SOLOS = { "short-queries": shortQueries, scaling, command };
const PARTS = [...Object.keys(WORKLOADS), ...Object.keys(SOLOS)];

const prefixes = process.argv.slice(2);
const unknown = prefixes.find((prefix) => !PARTS.some((name) => name.startsWith(prefix)));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Use any of: ${PARTS.join(", ")}.`);
  process.exit(2);
}
const isChosen = (name: string): boolean =>
  prefixes.length === 0 || prefixes.some((prefix) => name.startsWith(prefix));

console.log(
  `Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0].model.trim()}.`,
);
if (DATA === undefined)
  console.log("STATESPACE_DATA is unset, so the public files are skipped for generated inputs.");

const leads = Object.keys(WORKLOADS)
  .filter(isChosen)
  .map((name) => ({ name, ratios: race(name) }));
const grids = leads.filter(({ name }) => name.startsWith("grid"));
if (grids.length > 1) {
  const mean = (mode: number): number =>
    grids.reduce((product, { ratios }) => product * ratios[mode], 1) ** (1 / grids.length);
  leads.push({ name: "grids, geometric mean", ratios: [mean(0), mean(1)] });
}
if (leads.length > 0) {
  const rows = leads.map(({ name, ratios }) => [name, ...ratios.map(times)]);
  printTable("against the fastest peer", [["work", "fresh", "mixed"], ...rows]);
}
for (const [name, run] of Object.entries(SOLOS)) if (isChosen(name)) run();
