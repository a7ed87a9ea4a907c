// npm run bench [-- NAME...] runs the parts whose names begin so, and prints Markdown.
import { cpus } from "node:os";
import { gridGame } from "./grid/game.js";
import { gridUpkeep } from "./grid/upkeep.js";
import { DATA } from "./inputs.js";
import { printLeads, race } from "./race/race.js";
import { DUELS, RACES } from "./race/workloads.js";
import { pancakeCensus } from "./solo/census.js";
import { command } from "./solo/command.js";
import { experiments } from "./solo/experiments.js";
import { korf } from "./solo/korf.js";
import { questions } from "./solo/questions.js";
import { routerScale } from "./solo/router-scale.js";
import { steps } from "./solo/steps.js";
import { scaling, shortQueries } from "./solo/scaling.js";

const WORKLOADS = { ...RACES, ...DUELS };
const SOLOS = {
  "short-queries": shortQueries,
  "grid-upkeep": gridUpkeep,
  "grid-game": gridGame,
  census: pancakeCensus,
  experiments,
  scaling,
  command,
  // These come last, since they make this process large, and a child starts with its parent's peak.
  steps,
  questions,
  korf,
  "router-scale": routerScale,
};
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
for (const [name, run] of Object.entries(SOLOS)) if (isChosen(name)) run();
