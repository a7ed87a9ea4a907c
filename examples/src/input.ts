import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** A mistake in the user's arguments or file, shown without a stack trace. */
export class InputError extends Error {}

export interface Line {
  text: string;
  /** The line as it stands, and its number from 1. */
  raw: string;
  number: number;
  /** The text, split at white space. */
  words: string[];
  /** Throws an error that names this line. */
  fail: (message: string) => never;
}

/** The path of one of the examples' own small files. */
export function sampleFile(name: string): string {
  return fileURLToPath(new URL(`../data/${name}`, import.meta.url));
}

/** The non-blank lines of a file, trimmed. There is at least one. */
export function readLines(file: string): Line[] {
  const lines = readText(file)
    .split(/\r\n|\r|\n/)
    .flatMap((raw, index) => {
      const text = raw.trim();
      const fail = (message: string): never => {
        throw new InputError(`${file}, line ${index + 1}: ${message}`);
      };
      return text === "" ? [] : { text, raw, number: index + 1, words: text.split(/\s+/), fail };
    });
  if (lines.length === 0) throw new InputError(`${file} is empty.`);
  return lines;
}

/** The whole number that a word spells, or NaN. */
export function wholeNumber(word: string | undefined): number {
  return /^\d{1,15}$/.test(word ?? "") ? Number(word) : NaN;
}

/** The text of a file in UTF-8, or in UTF-16 with a byte order mark. */
export function readText(file: string): string {
  try {
    return legacyHookDecode(readFileSync(file));
  } catch (error) {
    throw new InputError(`Cannot read ${file}: ${(error as Error).message}`);
  }
}
