import { strategies, type StrategyName } from "@statespace/core";
import { InvalidArgumentError, Option } from "commander";

export const STRATEGY_NAMES = Object.keys(strategies) as StrategyName[];

export function baseOption(): Option {
  return new Option("--base <B>", "the base of the digits, from 2 to 36")
    .argParser(parseWholeNumber)
    .default(10);
}

export function formatOption(description: string, ...formats: string[]): Option {
  return new Option("--format <FORMAT>", description).choices(formats);
}

export function outOption(): Option {
  return new Option("--out <FILE>", "write to this file (default, or -: standard output)");
}

/** Takes `a-star` and `astar` for `aStar` too. */
export function parseStrategy(word: string): StrategyName {
  const plain = word.replace(/[-_]/g, "").replace("*", "star").toLowerCase();
  const name = STRATEGY_NAMES.find((each) => each.toLowerCase() === plain);
  if (name === undefined)
    throw new InvalidArgumentError(`Use one of: ${STRATEGY_NAMES.join(", ")}.`);
  return name;
}

export function parseWholeNumber(word: string): number {
  if (!/^\d+$/.test(word)) throw new InvalidArgumentError("Use a whole number.");
  return Number(word);
}

export function parseSeconds(word: string): number {
  if (!/^(\d+\.?\d*|\.\d+)$/.test(word)) throw new InvalidArgumentError("Use a number of seconds.");
  return Number(word);
}
