import { examples, jobsOption, problemCommand } from "../options.js";
import type { AddCommand } from "../options.js";

const NOTES = `
A space with keyRange and stateOf takes two bits for each key, and is counted on
every core. Any other is stored state by state, on one. Ctrl-C prints the depths
that are complete.`;

export const addCensus: AddCommand = (program, words) =>
  problemCommand(program, words, "census", "count the states at each depth, and show the farthest")
    .addOption(jobsOption())
    .addHelpText(
      "after",
      `${NOTES}\n${examples("census problem.ts", "census pancakes.ts --jobs 4 --json -- 11")}`,
    );
