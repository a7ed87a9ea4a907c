/**
 * The kinds of misuse. Codes are stable; messages may be reworded.
 *
 * | code | cause |
 * | --- | --- |
 * | `invalid-space` | A member is missing, has the wrong type or returns the wrong type. |
 * | `invalid-key` | `key` returned something that cannot be a key. |
 * | `key-out-of-range` | A key is not an integer in `[0, keyRange)`. |
 * | `invalid-cost` | A cost is negative or not a number. |
 * | `invalid-heuristic` | A heuristic returned NaN, or something that is not a number. |
 * | `inconsistent-heuristic` | `bidirectionalAStar` saw a move that proves a heuristic inconsistent. |
 * | `inconsistent-space` | Two members of the space contradict each other. |
 * | `unsupported-space` | The call needs an optional member that the space lacks. |
 * | `invalid-option` | An option is unknown or has a bad value. |
 * | `invalid-argument` | Another argument is wrong. |
 *
 * @category Errors
 */
export type SearchErrorCode =
  | "invalid-space"
  | "invalid-key"
  | "key-out-of-range"
  | "invalid-cost"
  | "invalid-heuristic"
  | "inconsistent-heuristic"
  | "inconsistent-space"
  | "unsupported-space"
  | "invalid-option"
  | "invalid-argument";

/**
 * Thrown on misuse, with a message that names the cause and the fix. A search that finds nothing
 * returns a result instead, and an exception from your own method passes through unchanged.
 * `instanceof` holds across copies of the package, such as its `import` and `require` forms.
 *
 * @category Errors
 */
export class SearchError extends Error {
  /** Always `"SearchError"`. */
  override readonly name: string = "SearchError";

  /** The kind of misuse. */
  readonly code: SearchErrorCode;

  /** Makes an error, for plugins that check their own arguments. */
  constructor(code: SearchErrorCode, message: string) {
    super(message);
    this.code = code;
  }

  // This is set up at run time, so that the declared type stays the same in every copy.
  static {
    const mark = Symbol.for("statespace.SearchError");
    const { prototype } = this;
    Object.defineProperty(prototype, mark, { value: true });
    Object.defineProperty(this, Symbol.hasInstance, {
      value(this: { prototype: object }, value: unknown): boolean {
        // A subclass inherits this method, and must still tell its own instances from the rest.
        if (this.prototype === prototype) return mark in Object(value);
        return Function.prototype[Symbol.hasInstance].call(this, value);
      },
    });
  }
}
