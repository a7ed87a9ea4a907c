import { Failure } from "@statespace/shell/failure";
import { quoteWord } from "@statespace/shell/words";
import { tooLong } from "../graph/digit-graph.js";
import { checkBase, inBase, maxDigits } from "../graph/digit-range.js";

/** Why a word cannot be read as a number without changing it, if it cannot. */
export function numberProblem(word: string, base: number): string | undefined {
  const quoted = quoteWord(word);
  const isDigit = (char: string): boolean => parseInt(char, 36) < base;
  if (!/^[0-9a-z]+$/i.test(word) || ![...new Set(word)].every(isDigit)) {
    const digits = `0 to ${(base - 1).toString(base)}`;
    return `${quoted} is not a number${inBase(base)}. Write it with the digits ${digits} alone.`;
  }
  if (word.length > 1 && word.startsWith("0")) return `${quoted} has a leading zero. Remove it.`;
  return word.length > maxDigits(base) ? tooLong(quoted, word.length, base) : undefined;
}

export function parseNumber(word: string, base: number): number {
  checkBase(base);
  const problem = numberProblem(word, base);
  if (problem !== undefined) throw new Failure(problem);
  // parseInt may approximate long numbers in most bases.
  return [...word].reduce((value, char) => value * base + parseInt(char, 36), 0);
}
