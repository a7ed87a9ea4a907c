// npm run bench [-- NAME...] runs the parts whose names begin so, and prints Markdown.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { DATA } from "./inputs.js";
import { printLeads, race } from "./race/race.js";
import { DUELS, RACES } from "./race/workloads.js";
import { SOLOS } from "./solo/parts.js";

const RUN_PART = fileURLToPath(new URL("solo/run-part.js", import.meta.url));
const WORKLOADS = { ...RACES, ...DUELS };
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

const leads = Object.keys(WORKLOADS).filter(isChosen).flatMap(race);
if (leads.length > 0) printLeads(leads);
for (const name of Object.keys(SOLOS).filter(isChosen)) {
  execFileSync(process.execPath, [RUN_PART, name], { stdio: "inherit" });
}
