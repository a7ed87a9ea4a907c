import type { Command } from "commander";
import { newProgram } from "#shell/grammar";
import { addCensus } from "./census/grammar.js";
import {
  addCheck,
  addCompare,
  addDraw,
  addInit,
  addReport,
  addSolve,
  addVerify,
} from "./commands/grammar.js";
import { examples, type AddCommand } from "./options.js";
import { VERSION } from "./version.js";

/** In the order of the help. Each loads its command's code only when that runs. */
const COMMANDS: readonly AddCommand[] = [
  addInit,
  addSolve,
  addCheck,
  addVerify,
  addDraw,
  addCompare,
  addReport,
  addCensus,
];

const EXIT_HELP = `
Exit status: 0 done, 1 no path exists or check or verify found a fault, 2 bad usage
or input, 3 stopped at a limit.`;

/** `words` are those after `--`, which belong to the problem file. */
export function createProgram(words: string[]): Command {
  const program = newProgram("statespace")
    .description("Solve, check, verify, draw and compare a search problem of your own.")
    .version(VERSION)
    .addHelpText(
      "after",
      `${examples("init", "solve problem.ts", "compare problem.ts --out results")}\n${EXIT_HELP}`,
    );
  for (const add of COMMANDS) add(program, words);
  return program;
}
