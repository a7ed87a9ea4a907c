import { Failure } from "@statespace/shell/failure";
import { numberProblem } from "../numbers.js";

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
const SPACE = 32;
const QUOTE = 34;
const ZERO = 48;
const MAX_DIGITS = 15;

/** White space that shows, or list punctuation. */
const SEPARATOR = /[^\S\ufeff]|[,;]/;
/** Characters of no width, and DOS's end of file. Without them, the text is what an editor shows. */
// eslint-disable-next-line no-control-regex -- Ctrl-Z is that end of file
const UNSEEN = /[\u200b\ufeff]|\x1a\s*$/g;

/** Reads the numbers of a judge file one by one, without making a string for each. */
export class Scanner {
  /** The latest number, and the line that it is on. */
  value = 0;
  line = 1;
  private readonly text: string;
  private readonly name: string;
  private at = 0;

  constructor(text: string, name: string) {
    this.text = text.replace(UNSEEN, "");
    this.name = name;
  }

  /** Moves to the next number, or returns false at the end. Throws on anything else. */
  next(): boolean {
    const { text } = this;
    this.skipSeparators();
    if (this.at >= text.length) return false;
    const wordStart = this.at;
    // Spreadsheets may put quotes around each cell.
    const isQuoted = text.charCodeAt(wordStart) === QUOTE;
    const first = isQuoted ? wordStart + 1 : wordStart;
    let end = first;
    let value = 0;
    for (; end < text.length; end++) {
      const digit = text.charCodeAt(end) - ZERO;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    const digits = end - first;
    const isClosed = !isQuoted || text.charCodeAt(end++) === QUOTE;
    const hasLeadingZero = digits > 1 && text.charCodeAt(first) === ZERO;
    if (digits === 0 || digits > MAX_DIGITS || hasLeadingZero || !isClosed || !this.endsWord(end)) {
      this.rejectWord(wordStart);
    }
    this.at = end;
    this.value = value;
    return true;
  }

  failure(message: string, line: number = this.line, status?: number): Failure {
    return new Failure(`${this.name}, line ${line}: ${message}`, status);
  }

  private skipSeparators(): void {
    const { text } = this;
    for (; this.at < text.length && this.endsWord(this.at); this.at++) {
      const code = text.charCodeAt(this.at);
      if (code === LINE_FEED) this.line++;
      else if (code === CARRIAGE_RETURN && text[this.at + 1] !== "\n") this.line++;
    }
  }

  private endsWord(index: number): boolean {
    if (index >= this.text.length) return true;
    const code = this.text.charCodeAt(index);
    if (code === SPACE || code === LINE_FEED) return true;
    return (code < ZERO || code > ZERO + 9) && SEPARATOR.test(this.text[index]);
  }

  private rejectWord(start: number): never {
    const rest = this.text.slice(start);
    const length = rest.search(SEPARATOR);
    const word = (length < 0 ? rest : rest.slice(0, length)).replace(/^"(.+)"$/, "$1");
    throw this.failure(numberProblem(word, 10) ?? "This is not a number.");
  }
}
