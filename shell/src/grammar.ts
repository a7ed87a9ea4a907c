// What the command lines of both commands have in common.
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { EXIT_BAD_INPUT } from "./failure.js";
import { printMessage, write } from "./output.js";

/** A program that prints as the rest of the command does, and leaves the exit to `parse`. */
export function newProgram(name: string): Command {
  return new Command(name).exitOverride().configureOutput({
    writeOut: write,
    outputError: (message) => printMessage(message.replace(/^error: /, "")),
  });
}

export async function parse(program: Command, words: string[]): Promise<void> {
  try {
    await program.parseAsync(words, { from: "user" });
  } catch (error) {
    // Commander has already printed its help or its complaint.
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  }
}

/** The closing part of a command's help. */
export function examplesOf(name: string, lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${name} ${line}`).join("\n")}`;
}

export function formatOption(description: string, ...formats: string[]): Option {
  return new Option("--format <FORMAT>", description).choices(formats);
}

export function outOption(): Option {
  return new Option("--out <FILE>", "write to this file (default, or -: standard output)");
}

export function parseWholeNumber(word: string): number {
  if (!/^\d+$/.test(word)) throw new InvalidArgumentError("Use a whole number.");
  return Number(word);
}

export function parseSeconds(word: string): number {
  if (!/^(\d+\.?\d*|\.\d+)$/.test(word)) throw new InvalidArgumentError("Use a number of seconds.");
  return Number(word);
}
