import { print, showProgress } from "@statespace/shell/output";
import { DigitGraph, graphOfEnds } from "../../graph/digit-graph.js";
import { countDigits } from "../../graph/digit-range.js";
import { DistanceTable } from "../../graph/distance-table.js";
import { primePath } from "../../prime-path.js";
import { Pairs } from "./pairs.js";
import { readInput } from "./read-input.js";
import { stopped } from "../searching.js";

/** A full table takes 100 MB for five digits, and would take gigabytes for six. */
const MAX_TABLE_DIGITS = 5;

/** Answers a file in the contest's format. Nothing is printed unless every pair has an answer. */
export async function judge(path: string | undefined): Promise<void> {
  const file = path === "-" ? undefined : path;
  const name = file === undefined ? "standard input" : JSON.stringify(file);
  const pairs = new Pairs(await readInput(file, name), name);
  await print(lines(answer(pairs, prepare(pairs))));
}

/** Checks every pair before any is answered, so that a mistake on the last line is told at once. */
function prepare(pairs: Pairs): DistanceTable[] {
  const tables: DistanceTable[] = [];
  pairs.forEach((from, to, scanner, fromLine) => {
    let line = fromLine;
    try {
      const graph = DigitGraph.containing(from, 10);
      line = scanner.line;
      if (DigitGraph.containing(to, 10) !== graph) graphOfEnds(from, to, 10);
      const { range } = graph;
      if (range.digits <= MAX_TABLE_DIGITS)
        (tables[range.digits] ??= new DistanceTable(range)).expect(from);
    } catch (error) {
      throw scanner.failure((error as Error).message, line);
    }
  });
  return tables;
}

function answer(pairs: Pairs, tables: DistanceTable[]): Int16Array {
  const answers = new Int16Array(pairs.count);
  let done = 0;
  pairs.forEach((from, to) => {
    const table = tables.at(countDigits(from, 10));
    if (table === undefined || done % 1024 === 0)
      showProgress(`Answered ${done} of ${pairs.count} pairs`);
    answers[done++] = table === undefined ? search(from, to) : table.between(from, to);
  });
  return answers;
}

function search(from: number, to: number): number {
  const result = primePath(from, to);
  if (result.status === "stopped") throw stopped(result.reason);
  return result.status === "found" ? result.cost : -1;
}

function* lines(answers: Int16Array): Generator<string> {
  for (const steps of answers) yield steps < 0 ? "Impossible\n" : `${steps}\n`;
}
