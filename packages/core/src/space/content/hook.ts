// structuralKey carries the code that compares states without building their keys. So a program that
// does not import it does not bundle that code either.

/** Registered, so that a key from one copy of this package is as fast in another. */
export const CONTENT_TOOLS: unique symbol = /* @__PURE__ */ Symbol.for("statespace.contentTools");

/** Each tells states apart exactly as the key does, and throws where it would. */
export interface ContentTools {
  /** An empty index of a registry's states. */
  index<S>(states: States<S>, scratch: Lender): StateIndex<S>;
  /** Makes a test for being one of these states. */
  among<S>(states: readonly S[]): (state: S) => boolean;
}

export interface StateIndex<S> {
  /** The id of a state. A new one gets `newId`, and must then be stored, unless that is negative. */
  idOf(state: S, newId: number): number;
  /** Whether it will never read the stored state of an id. */
  holds(id: number): boolean;
  /** Takes the index out of the scratch memory. */
  keep(): void;
}

// What an index needs of the store, which lies above this folder: a ValueColumn, an IntColumn and
// a Scratch.

export interface States<S> {
  get(id: number): S;
}

export interface Words {
  readonly values: Int32Array;
  reserve(index: number): void;
}

export interface Lender {
  readonly guard: { allocate(Type: Int32ArrayConstructor, length: number): Int32Array };
  ints(): Words;
  zeros(length: number): Words;
  takeBack(column: object): void;
  keep(column: object, length: number): void;
}

export function contentToolsOf(key: object): ContentTools | undefined {
  return (key as { [CONTENT_TOOLS]?: ContentTools })[CONTENT_TOOLS];
}
