import { bidirectionalBfs, compare } from "@statespace/core";
import { formatTable } from "@statespace/core/report";
import { InputError, readLines, sampleFile } from "../input.js";
import { wordLadders } from "./space.js";

export const FORMS = ["FROM TO", "FROM TO WORDS"];

/** Some scripts spell with the joiners, and some names with a sign such as +. */
const WORD = /^[\p{L}\p{M}\p{N}\p{P}\p{Sm}\p{Sc}\p{Sk}\p{Join_Control}]+$/u;

export function main(first = "cold", last = "warm", file: string = sampleFile("words.txt")): void {
  const words = readWords(file);
  const [from, to] = [first, last].map(normalize);
  for (const word of [from, to]) {
    if (!words.includes(word))
      throw new InputError(`"${word}" is not in ${file}. Choose a listed word.`);
  }
  if ([...from].length !== [...to].length) {
    throw new InputError(`"${from}" and "${to}" differ in length. Choose words of one length.`);
  }

  const space = wordLadders(words)(to);
  const result = bidirectionalBfs(space, from);
  console.log(
    result.status === "found" ? result.path.join(" → ") : `${from} to ${to}: ${result.status}`,
  );
  console.log(`\n${formatTable(compare(space, from))}`);
}

/** Words are separated by white space, commas or semicolons, and case does not matter. */
export function readWords(file: string): string[] {
  return readLines(file).flatMap(({ text, fail }) => {
    const words = normalize(text).match(/[^\s,;"]+/g) ?? [];
    const odd = words.find((word) => !WORD.test(word));
    if (odd !== undefined)
      fail(
        `${JSON.stringify(odd)} is no word. Use letters, digits and punctuation, and save the file as UTF-8.`,
      );
    return words;
  });
}

function normalize(text: string): string {
  return text.toLowerCase().normalize();
}
