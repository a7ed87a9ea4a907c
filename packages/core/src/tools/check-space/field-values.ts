import { show } from "../../contract/show.js";

/** With more values than this, a field's numbers are given as a range. */
const MAX_NUMBERS = 12;
const MAX_OTHERS = 6;

/** The values that one field has had, in constant memory. */
export class FieldValues {
  private readonly numbers = new Set<number>();
  private readonly others = new Set<string>();
  private least = Infinity;
  private most = -Infinity;
  /** The greatest common divisor of the gaps between the numbers, or 1 if any is not whole. */
  private step = 0;
  private last: unknown = NaN;

  add(value: unknown): void {
    if (value === this.last) return;
    this.last = value;
    if (typeof value !== "number" || Number.isNaN(value)) {
      if (this.others.size <= MAX_OTHERS) this.others.add(show(value));
      return;
    }
    if (!Number.isSafeInteger(value)) this.step = 1;
    else if (this.step !== 1 && this.numbers.size > 0)
      this.step = gcd(Math.abs(value - this.least), this.step);
    if (this.numbers.size <= MAX_NUMBERS) this.numbers.add(value);
    this.least = Math.min(this.least, value);
    this.most = Math.max(this.most, value);
  }

  describe(): string {
    return [...this.describeNumbers(), ...firstOf([...this.others], MAX_OTHERS)].join(", ");
  }

  private describeNumbers(): string[] {
    const { least, most, step } = this;
    const numbers = [...this.numbers].sort((a, b) => a - b);
    if (numbers.length > MAX_NUMBERS)
      return [`${least} to ${most}${step > 1 ? ` in steps of ${step}` : ""}`];
    const isRun = numbers.length > 2 && numbers.every((number, i) => number === least + i);
    return isRun && Number.isInteger(least) ? [`${least} to ${most}`] : numbers.map(String);
  }
}

export function firstOf(items: readonly string[], most: number): readonly string[] {
  return items.length > most ? [...items.slice(0, most), "and more"] : items;
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}
