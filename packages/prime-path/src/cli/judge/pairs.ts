import { Failure } from "@statespace/shell/failure";
import { plural } from "@statespace/shell/words";
import { Scanner } from "./scanner.js";

/** A judge file whose numbers are known to form pairs. */
export class Pairs {
  readonly count: number;
  private readonly text: string;
  private readonly name: string;
  private readonly hasCount: boolean;

  /**
   * A lone number on the first non-blank line is the count; failing that, the first of an odd total
   * of numbers is. A pair may span two lines only where a count confirms the total.
   */
  constructor(text: string, name: string) {
    const scanner = new Scanner(text, name);
    if (!scanner.next()) {
      throw new Failure(`${name} is empty. It needs a count, then that many pairs of primes.`);
    }
    const { value: first, line: firstLine } = scanner;
    const { total, onFirstLine, halfLine } = survey(scanner);
    this.text = text;
    this.name = name;
    this.hasCount = onFirstLine === 1 || total % 2 === 1;
    this.count = Math.floor((this.hasCount ? total - 1 : total) / 2);

    const isWhole = this.hasCount ? total === 2 * first + 1 : halfLine === undefined;
    if (isWhole) return;
    if (halfLine !== undefined) {
      throw scanner.failure("This is half a pair. Give two primes for each ladder.", halfLine);
    }
    const cause =
      onFirstLine === 1
        ? `The count is ${first}, but the file has ${plural(this.count, "pair")}. Correct the count, or remove it.`
        : `Either the count ${first} disagrees with the ${plural(this.count, "pair")} after it, or this line has half a pair.`;
    throw scanner.failure(cause, firstLine);
  }

  /** `visit` may use the scanner to make a failure for the pair's line. */
  forEach(visit: (from: number, to: number, scanner: Scanner, fromLine: number) => void): void {
    const scanner = new Scanner(this.text, this.name);
    if (this.hasCount) scanner.next();
    while (scanner.next()) {
      const { value: from, line } = scanner;
      scanner.next();
      visit(from, scanner.value, scanner, line);
    }
  }
}

/** Counts the numbers, and finds the first line after the first that holds an odd number of them. */
function survey(scanner: Scanner): { total: number; onFirstLine: number; halfLine?: number } {
  let total = 0;
  let onFirstLine = 0;
  let halfLine: number | undefined;
  for (let hasMore = true; hasMore;) {
    const { line } = scanner;
    let onLine = 0;
    for (; hasMore && scanner.line === line; hasMore = scanner.next()) onLine++;
    if (total === 0) onFirstLine = onLine;
    else if (onLine % 2 === 1) halfLine ??= line;
    total += onLine;
  }
  return { total, onFirstLine, halfLine };
}
