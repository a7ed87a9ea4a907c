// The bytes that stand for a value. Each value begins with a byte that tells its kind, and its end
// can be told without what follows it, so no encoding is the beginning of another. A count takes
// seven bits from each byte, lowest first. A text is its length and its code units, all as counts.
// The bytes hold ids that only this process knows, so they are no stored format.

/**
 * An integer from 0 to just below this is its own byte. From here to just below ARRAY, the byte is
 * this plus the length of an array, whose items follow.
 */
export const SHORT_ARRAY = 208;
/** A count follows, and so many items. */
export const ARRAY = 239;
/** The same, in a fixed order. */
export const SET = 240;
/** As a Set of arrays, each of a key and a value. */
export const MAP = 241;
/** The id of its class follows, a count, and so many items. */
export const TYPED_ARRAY = 242;
/** Its values follow, in the order of its shape, and then END and the id of that shape. */
export const RECORD = 243;
/** The same for a shape that has no id, with its text in place of that. */
export const SPELLED_RECORD = 244;
/** A count follows. */
export const INTEGER = 245;
/** A count follows, which is the integer with its bits inverted. */
export const NEGATIVE_INTEGER = 246;
/** Eight bytes follow. */
export const FLOAT = 247;
/** A text follows. */
export const STRING = 248;
/** Its digits follow, as a text. */
export const BIGINT = 249;
/** Its id follows. */
export const SYMBOL = 250;
export const FALSE = 251;
export const TRUE = 252;
export const NULL = 253;
export const UNDEFINED = 254;
/** It begins no value. */
export const END = 255;

/** A float and its bytes, which share their memory. */
export const floatCell: Float64Array = /* @__PURE__ */ new Float64Array(1);
export const floatBytes: Uint8Array = /* @__PURE__ */ bytesOf(floatCell);

/** The classes of typed array that have been met, by id. */
export const typedKinds: string[] = [];

function bytesOf({ buffer }: Float64Array): Uint8Array {
  return new Uint8Array(buffer);
}
