// The command line's grammar. Each command's code is loaded only when it runs.
import { Failure } from "@statespace/shell/failure";
import {
  examplesOf,
  formatOption,
  newProgram,
  outOption,
  parse,
  parseSeconds,
  parseWholeNumber,
} from "@statespace/shell/grammar";
import { quoteWord } from "@statespace/shell/words";
import { Option, type Command } from "commander";
import type { CompareFlags } from "./compare.js";
import type { GraphFlags } from "./graph.js";
import type { LadderFlags } from "./ladder.js";
import { baseOption, parseStrategy, STRATEGY_NAMES } from "./options.js";
import type { StatsFlags } from "./stats.js";

/** Filled in when the command is bundled. */
declare const VERSION: string;

const EXIT_HELP = `
Exit status: 0 done, 1 no ladder exists, 2 bad usage or input, 3 stopped at a limit.`;

export function runProgram(): Promise<void> {
  return parse(createProgram(), process.argv.slice(2));
}

function createProgram(): Command {
  const program = newProgram("prime-path")
    .usage("FROM TO [options]\n       prime-path COMMAND [options]")
    .description("Find the fewest one-digit changes between two primes, with every step a prime.")
    .version(VERSION)
    .argument("[FROM]", "a prime of up to 15 digits")
    .argument("[TO]", "a prime of the same length")
    .addOption(baseOption())
    .option(
      "--strategy <NAME>",
      `${STRATEGY_NAMES.join(", ")} (default: the fastest optimal one)`,
      parseStrategy,
    )
    .option("--timeout <SECONDS>", "stop searching after this long", parseSeconds)
    .addOption(
      new Option("--all", "count and list all shortest ladders; not with --strategy").conflicts(
        "strategy",
      ),
    )
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      examples(
        "1033 8179",
        "1033 8179 --all",
        "--base 16 4903 f30b",
        "judge pairs.txt",
        "stats --digits 6 --diameter",
      ) + `\n${EXIT_HELP}`,
    )
    .helpCommand(true)
    .enablePositionalOptions()
    .allowExcessArguments()
    .hook("preSubcommand", rejectEarlyOptions)
    .hook("preAction", (_program, command) => rejectStrayWords(command))
    .action(async (from: string | undefined, to: string | undefined, flags: LadderFlags) => {
      if (from !== undefined && to !== undefined) {
        return (await import("./ladder.js")).ladder(from, to, flags);
      }
      if (from !== undefined || givenOption(program) !== undefined) {
        const given = from === undefined ? "none" : `only ${quoteWord(from)}`;
        throw new Failure(`Expected two primes or a command, but got ${given}. See --help.`);
      }
      return program.help();
    });

  program
    .command("judge")
    .description("answer a contest file: a count, then that many pairs of primes")
    .argument("[FILE]", "the file to read (default: standard input)")
    .addHelpText("after", examples("judge pairs.txt", "judge < pairs.txt"))
    .action(async (file: string | undefined) => (await import("./judge/judge.js")).judge(file));

  program
    .command("compare")
    .description("run every strategy on one ladder, side by side")
    .argument("<FROM>", "a prime")
    .argument("<TO>", "a prime of the same length")
    .addOption(baseOption())
    .addOption(
      formatOption(
        "what to write; by default as --out is named, or a table",
        "table",
        "markdown",
        "html",
        "csv",
        "json",
      ),
    )
    .addOption(new Option("--json", "the same as --format json").implies({ format: "json" }))
    .option("--timeout <SECONDS>", "stop each strategy after this long", parseSeconds, 1)
    .addOption(outOption())
    .addHelpText("after", examples("compare 1033 8179", "compare 1033 8179 --out report.html"))
    .action(async (from: string, to: string, flags: CompareFlags) =>
      (await import("./compare.js")).compare(from, to, flags),
    );

  program
    .command("graph")
    .description("write the graph of all primes of one length")
    .requiredOption(
      "--digits <N>",
      "required: the length of the primes, up to 6 in base 10",
      parseWholeNumber,
    )
    .addOption(baseOption())
    .addOption(formatOption("required: what to write", "json", "gexf", "dot").makeOptionMandatory())
    .addOption(outOption())
    .addHelpText("after", examples("graph --digits 4 --format gexf --out primes.gexf"))
    .action(async (flags: GraphFlags) => (await import("./graph.js")).graph(flags));

  program
    .command("stats")
    .description("count the primes of one length, their edges and their components")
    .requiredOption(
      "--digits <N>",
      "required: the length of the primes, up to 8 in base 10",
      parseWholeNumber,
    )
    .addOption(baseOption())
    .option("--diameter", "also find the longest shortest ladder, up to 7 digits in base 10")
    .option("--json", "print the counts as JSON")
    .addHelpText("after", examples("stats --digits 8", "stats --digits 5 --diameter --json"))
    .action(async (flags: StatsFlags) => (await import("./stats.js")).stats(flags));

  return program;
}

function examples(...commands: string[]): string {
  return examplesOf("prime-path", commands);
}

function givenOption(command: Command): Option | undefined {
  return command.options.find(
    (option) => command.getOptionValueSource(option.attributeName()) === "cli",
  );
}

/** Commander would take these as the ladder's options, and the command would ignore them. */
function rejectEarlyOptions(program: Command, command: Command): void {
  const option = givenOption(program);
  if (option === undefined) return;
  throw new Failure(
    `${option.long} comes before "${command.name()}". Put options after the command.`,
  );
}

function rejectStrayWords(command: Command): void {
  const stray = command.args.at(command.registeredArguments.length);
  if (stray !== undefined)
    throw new Failure(`Unexpected argument ${quoteWord(stray)}. See --help.`);
}
