import { strategies, type StrategyName } from "@statespace/core";
import { parseWholeNumber } from "@statespace/shell/grammar";
import { namesStrategy } from "@statespace/shell/words";
import { InvalidArgumentError, Option } from "commander";

export const STRATEGY_NAMES = Object.keys(strategies) as StrategyName[];

export function baseOption(): Option {
  return new Option("--base <B>", "the base of the digits, from 2 to 36")
    .argParser(parseWholeNumber)
    .default(10);
}

export function parseStrategy(word: string): StrategyName {
  const name = STRATEGY_NAMES.find((each) => namesStrategy(word, each));
  if (name === undefined)
    throw new InvalidArgumentError(`Use one of: ${STRATEGY_NAMES.join(", ")}.`);
  return name;
}
