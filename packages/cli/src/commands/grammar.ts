import { InvalidArgumentError, Option } from "commander";
import { formatOption, outOption, parseSeconds } from "#shell/grammar";
import type { Shard } from "../experiment/experiment.js";
import { examples, fileCommand, jobsOption, parseCount, problemCommand } from "../options.js";
import type { AddCommand } from "../options.js";
import type { CompareFlags, ReportFlags } from "./flags.js";

const STRATEGY = "a built-in strategy such as bfs, idaStar or beam, or one that the file lists";

export const addInit: AddCommand = (program) =>
  program
    .command("init")
    .description("write a problem file to start from")
    .argument("[FILE]", "a new .ts or .js file", "problem.ts")
    .option("--json", "print the file's name as JSON")
    .addHelpText("after", examples("init", "init puzzle.js"))
    .action(async (file: string, flags: { json?: boolean }) =>
      (await import("./init.js")).init(file, flags),
    );

export const addSolve: AddCommand = (program, words) =>
  problemCommand(program, words, "solve", "find a path, and print its moves and its cost")
    .option("--strategy <NAME>", `${STRATEGY} (default: aStar)`)
    .addHelpText("after", examples("solve problem.ts", "solve problem.ts --strategy bfs --json"));

export const addCheck: AddCommand = (program, words) =>
  problemCommand(
    program,
    words,
    "check",
    "look for faults in the space, such as a heuristic too high",
  ).addHelpText("after", examples("check problem.ts", "check problem.ts --timeout 60"));

export const addDraw: AddCommand = (program, words) =>
  problemCommand(program, words, "draw", "draw the space, and a search on it")
    .requiredOption("--out <PICTURE>", "required: the .svg or .dot file to write")
    .option("--strategy <NAME>", `show the path and the expansions of ${STRATEGY}`)
    .option(
      "--max-states <N>",
      "draw at most this many states (default: 200, or 10000 for .dot)",
      parseCount,
    )
    .addHelpText("after", examples("draw problem.ts --out space.svg --strategy aStar"));

export const addCompare: AddCommand = (program, words) =>
  fileCommand(program, "compare", "run each strategy on each problem, on every core")
    .addOption(jobsOption())
    .option("--timeout <SECONDS>", "stop each search after this long (default: 1)", parseSeconds)
    .option("--memory <MB>", "stop a run whose job needs more memory than this", parseCount)
    .option("--repeat <N>", "time each search N times (default: 5, or fewer if slow)", parseCount)
    .option("--out <DIR>", "keep each run in this folder, and do only those that it lacks")
    .option("--shard <I/N>", "do only the Ith of N parts of the runs", parseShard)
    .addOption(
      new Option("--slurm <N>", "submit the runs to Slurm, as an array of N shards")
        .argParser(parseCount)
        .conflicts("shard"),
    )
    .option("--sbatch <OPTIONS>", "pass these on to sbatch; may be repeated", parseSbatch)
    .option("--json", "print the rows as JSON")
    .addHelpText(
      "after",
      examples(
        "compare problem.ts",
        "compare problem.ts --timeout 60 --memory 2000 --out results",
        'compare problem.ts --out results --slurm 20 --sbatch "--partition=long --time=2:00:00"',
      ),
    )
    .action(async (file: string, flags: CompareFlags) =>
      (await import("./compare.js")).compare(file, words, flags),
    );

export const addReport: AddCommand = (program) =>
  program
    .command("report")
    .description("report the runs that compare has kept so far")
    .argument("<DIR>", "the --out folder of compare")
    .addOption(
      formatOption(
        "what to write; by default as --out is named, or a table",
        "table",
        "markdown",
        "csv",
        "html",
        "json",
      ),
    )
    .addOption(new Option("--json", "the same as --format json").implies({ format: "json" }))
    .addOption(outOption())
    .option("--charts <DIR>", "also write each chart to this folder, as SVG")
    .addHelpText(
      "after",
      examples("report results", "report results --out report.html --charts charts"),
    )
    .action(async (folder: string, flags: ReportFlags) =>
      (await import("./report.js")).report(folder, flags),
    );

function parseShard(word: string): Shard {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(word)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("Use I/N with I from 1 to N, such as 2/8.");
}

/** Splits before each option, and between an option and its value, which may hold spaces. */
function parseSbatch(text: string, earlier: string[] = []): string[] {
  const options = text.trim().split(/\s+(?=--?[a-z])/i);
  if (!options[0].startsWith("-"))
    throw new InvalidArgumentError("Give options, such as --time=60.");
  return [
    ...earlier,
    ...options.flatMap((each) => /^([\w-]+)\s+(.*)/s.exec(each)?.slice(1) ?? each),
  ];
}
