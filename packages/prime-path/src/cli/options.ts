import { strategies, type StrategyName } from "@statespace/core";
import { InvalidArgumentError, Option } from "commander";
import { parseWholeNumber } from "../../../cli/dist/shell/grammar.js";
import { namesStrategy } from "../../../cli/dist/shell/words.js";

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
