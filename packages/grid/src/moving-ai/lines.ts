import { badArgument, show } from "../misuse.js";

export interface Line {
  text: string;
  /** Throws an error that names this line. */
  fail: (message: string) => never;
}

/** The lines that are not blank, trimmed. There is at least one. */
export function linesOf(text: string, subject: string): Line[] {
  if (typeof text !== "string") {
    throw badArgument(`The ${subject} is not a string. Read the file as text, and pass that.`);
  }
  const lines = text.split(/\r\n|\r|\n/).flatMap((raw, index) => {
    const fail = (message: string): never => {
      throw badArgument(`In the ${subject}, line ${index + 1}: ${message}`);
    };
    return raw.trim() === "" ? [] : { text: raw.trim(), fail };
  });
  if (lines.length === 0) throw badArgument(`The ${subject} is empty.`);
  return lines;
}

export function expected(line: Line, what: string): never {
  return line.fail(`Expected ${what}, but found ${show(line.text)}.`);
}
