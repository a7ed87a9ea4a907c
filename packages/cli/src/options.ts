// The parts of the grammar that several subcommands have.
import { InvalidArgumentError, Option, type Command } from "commander";
import { examplesOf, parseSeconds } from "#shell/grammar";
import type { ProblemFlags } from "./commands/flags.js";
import type { Assignment } from "./job/messages.js";

/** Adds one subcommand. `words` are those after `--`, for the problem file. */
export type AddCommand = (program: Command, words: string[]) => void;

/** A subcommand that reads a problem file. */
export function fileCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .usage("FILE [options] [-- WORDS for the file's problems function]")
    .argument("<FILE>", "a problem file, in TypeScript or JavaScript")
    .option(
      "--concurrency <N>",
      "for async moves: the most requests at once (default: 8)",
      parseCount,
    );
}

/** A subcommand that works on one problem of a file, in a job. */
export function problemCommand(
  program: Command,
  words: string[],
  name: Assignment["command"],
  description: string,
): Command {
  return fileCommand(program, name, description)
    .option(
      "--problem <NAME>",
      "one of the file's problems, by name or number (default: the first)",
    )
    .option("--timeout <SECONDS>", "stop after this long", parseSeconds)
    .option("--json", "print the result as JSON")
    .action(async (file: string, flags: ProblemFlags) =>
      (await import("./job/isolate.js")).isolate(name, file, words, flags),
    );
}

export function jobsOption(): Option {
  return new Option("--jobs <N>", "how many cores to use (default: all)").argParser(parseCount);
}

export function parseCount(word: string): number {
  if (/^0*[1-9]\d{0,8}$/.test(word)) return Number(word);
  throw new InvalidArgumentError("Use a whole number of at least 1.");
}

export function examples(...lines: string[]): string {
  return examplesOf("statespace", lines);
}
