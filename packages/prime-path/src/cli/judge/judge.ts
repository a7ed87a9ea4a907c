import { DigitGraph, graphOfEnds } from "../../graph/digit-graph.js";
import { countDigits } from "../../graph/digit-range.js";
import { print, showProgress } from "../output.js";
import { Distances, IMPOSSIBLE } from "./distances.js";
import { Pairs } from "./pairs.js";
import { readInput } from "./read-input.js";

/** Answers a file in the contest's format. Nothing is printed unless every pair has an answer. */
export async function judge(path: string | undefined): Promise<void> {
  const file = path === "-" ? undefined : path;
  const name = file === undefined ? "standard input" : JSON.stringify(file);
  const pairs = new Pairs(await readInput(file, name), name);
  checkPrimes(pairs);
  await print(lines(answer(pairs)));
}

/** A pass of its own, so that a mistake on the last line does not wait for all the searches. */
function checkPrimes(pairs: Pairs): void {
  pairs.forEach((from, to, scanner, fromLine) => {
    let line = fromLine;
    try {
      const graph = DigitGraph.containing(from, 10);
      line = scanner.line;
      if (DigitGraph.containing(to, 10) !== graph) graphOfEnds(from, to, 10);
    } catch (error) {
      throw scanner.failure((error as Error).message, line);
    }
  });
}

function answer(pairs: Pairs): Uint8Array {
  const answers = new Uint8Array(pairs.count);
  const byDigits: (Distances | undefined)[] = [];
  let done = 0;
  pairs.forEach((from, to) => {
    const digits = countDigits(from, 10);
    const distances = (byDigits[digits] ??= new Distances(DigitGraph.containing(from, 10)));
    if (digits > 6 || done % 1024 === 0) showProgress(`Answered ${done} of ${pairs.count} pairs`);
    answers[done++] = distances.between(from, to);
  });
  return answers;
}

function* lines(answers: Uint8Array): Generator<string> {
  for (const steps of answers) yield steps === IMPOSSIBLE ? "Impossible\n" : `${steps}\n`;
}
