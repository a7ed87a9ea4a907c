/** A mistake in the visitor's code, whose message says all that there is to say. */
export class Slip extends Error {
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}
