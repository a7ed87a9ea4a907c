/** Records that serve as dictionaries have ever new names, so only so many are remembered. */
const MAX_NAMES = 8192;
export const NO_ID = -1;

/** The property names of a record, in the order in which it lists them. */
export interface Shape {
  /** The same for any order of the same names, and NO_ID if the table was full before they came. */
  readonly id: number;
  /**
   * The places of the names, in the order in which values are encoded. That is the order in which these
   * names first came, so it is nearly always their own, and then it is absent.
   */
  readonly order: readonly number[] | undefined;
  /** The places of the encoded values, from the first name in the alphabet to the last. */
  readonly sorted: readonly number[];
  /** The sorted names, as the text of a key has them. */
  readonly text: string;
}

/** A node of a trie, which stands for the names that lead to it. */
export class Prefix {
  shape: Shape | undefined = undefined;
  private readonly longer = new Map<string, Prefix>();
  /** The step that was last taken from here, which is nearly always the next one too. */
  private lastName = "";
  private last: Prefix | undefined = undefined;

  after(name: string): Prefix | undefined {
    if (name !== this.lastName) {
      this.lastName = name;
      this.last = this.longer.get(name);
    }
    return this.last;
  }

  extend(name: string): Prefix {
    this.last = this.after(name) ?? new Prefix();
    this.longer.set(name, this.last);
    return this.last;
  }
}

/** States share a few lists of names, so each is sorted once, and a small id then stands for it. */
export class Shapes {
  readonly byId: Shape[] = [];
  private readonly ids = new Map<string, number>();
  readonly root = new Prefix();
  private names = 0;

  /** A full table never changes, so a shape that gets no id once never gets one. */
  get isFull(): boolean {
    return this.names >= MAX_NAMES;
  }

  /** Whether it has room enough for a new search. */
  get isRoomy(): boolean {
    return this.names < MAX_NAMES / 2;
  }

  /** The slow way to the shape of these names. The quick one is from `root`. */
  describe(names: readonly string[]): Shape {
    const own = names.map((_name, i) => i).sort((a, b) => (names[a] < names[b] ? -1 : 1));
    const text = [")", ...own.map((i) => `${names[i].length}:${names[i]}`)].join("");
    const id = this.ids.get(text) ?? (this.isFull ? NO_ID : this.byId.length);
    const sorted = id === NO_ID ? [...own.keys()] : (this.byId[id]?.sorted ?? own);
    const order = [...own];
    own.forEach((place, i) => (order[sorted[i]] = place));
    const isOwn = order.every((place, i) => place === i);
    const shape = { id, order: isOwn ? undefined : order, sorted, text };
    if (!this.isFull) this.remember(names, shape);
    return shape;
  }

  private remember(names: readonly string[], shape: Shape): void {
    const prefix = names.reduce((shorter, name) => shorter.extend(name), this.root);
    prefix.shape = this.byId[shape.id] = shape;
    this.ids.set(shape.text, shape.id);
    this.names += names.length;
  }
}

let latest: Shapes | undefined;

/** A table with room. Encodings can be compared only if they were made with the same one. */
export function openShapes(): Shapes {
  if (latest === undefined || !latest.isRoomy) latest = new Shapes();
  return latest;
}
