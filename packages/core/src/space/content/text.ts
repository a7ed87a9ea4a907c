// The text of a key, read from the bytes of its value. Pattern databases store these texts, so they
// must never change. As with the bytes, each kind begins with a character of its own, and the end of
// a value can be told without what follows it.
import { encode } from "./encoder.js";
import * as format from "./format.js";
import { openShapes, type Shapes } from "./shapes.js";

/** Begins the text of a symbol, which goes on with a number that only this process knows. */
export const SYMBOL_MARK = "@Symbol#";

const SMALL_INTEGERS = /* @__PURE__ */ Array.from(
  { length: format.SHORT_ARRAY },
  (_, n) => `${n},`,
);

export function textOf(value: unknown): string {
  const shapes = openShapes();
  const texts: string[] = [];
  return new Reader(encode(value, shapes, texts).bytes, shapes, texts).value();
}

class Reader {
  private readonly bytes: Uint8Array;
  private readonly shapes: Shapes;
  private readonly texts: readonly string[];
  private at = 0;

  constructor(bytes: Uint8Array, shapes: Shapes, texts: readonly string[]) {
    this.texts = texts;
    this.bytes = bytes;
    this.shapes = shapes;
  }

  value(): string {
    const tag = this.bytes[this.at++];
    if (tag < format.SHORT_ARRAY) return SMALL_INTEGERS[tag];
    if (tag < format.ARRAY) return this.values("[", tag - format.SHORT_ARRAY) + "]";
    switch (tag) {
      case format.RECORD:
        return this.record();
      case format.SPELLED_RECORD:
        return this.spelledRecord();
      case format.STRING: {
        const text = this.text();
        return `'${text.length}:${text}`;
      }
      case format.ARRAY:
        return this.values("[", this.count()) + "]";
      case format.SET:
        return `<Set:${this.members()}>`;
      case format.MAP:
        return `<Map:${this.members()}>`;
      case format.TYPED_ARRAY:
        return this.typedArray();
      case format.INTEGER:
        return `${this.count()},`;
      case format.NEGATIVE_INTEGER:
        return `${~this.count()},`;
      case format.FLOAT:
        for (let i = 0; i < 8; i++) format.floatBytes[i] = this.bytes[this.at++];
        return `${format.floatCell[0]},`;
      case format.BIGINT:
        return `${this.text()}n,`;
      case format.SYMBOL:
        return `${SYMBOL_MARK}${this.count()},`;
      default:
        return "ftnu"[tag - format.FALSE];
    }
  }

  private values(opening: string, count: number): string {
    let text = opening;
    for (let i = 0; i < count; i++) text += this.value();
    return text;
  }

  private record(): string {
    const values = this.fields();
    const { sorted, text } = this.shapes.byId[this.count()];
    let all = "(";
    for (let i = 0; i < sorted.length; i++) all += values[sorted[i]];
    return all + text;
  }

  private spelledRecord(): string {
    return `(${this.fields().join("")}${this.text()}`;
  }

  private fields(): string[] {
    const values: string[] = [];
    while (this.bytes[this.at] !== format.END) values.push(this.value());
    this.at++;
    return values;
  }

  private members(): string {
    const members: string[] = [];
    for (let left = this.count(); left > 0; left--) members.push(this.value());
    return members.sort().join("");
  }

  /** Its items have no mark for a bigint, and no comma after the last. */
  private typedArray(): string {
    const kind = format.typedKinds[this.count()];
    const items = this.values("", this.count());
    return `<${kind}:${(kind.startsWith("Big") ? items.replaceAll("n", "") : items).slice(0, -1)}>`;
  }

  private text(): string {
    return this.texts[this.count()];
  }

  private count(): number {
    let count = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++];
      count |= (byte & 127) << shift;
      if (byte < 128) return count;
    }
  }
}
