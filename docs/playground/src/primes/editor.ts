import { SearchError } from "@statespace/core";
import { primeSpace } from "@statespace/prime-path";
import { element, onClick } from "../page.js";
import { BadInput, type Editor, type Scene } from "../scene.js";
import type { Format, Work } from "../work.js";
import type { Layout } from "./layout.js";
import { primeScene } from "./scene.js";

/** Six digits make 68,906 dots, which is more than a picture has room for. */
const MAX_DIGITS = 5;
const ENDS = ["from", "to"];

const writeEnds = ([from, to]: string[]): string =>
  new URLSearchParams({ from: from.trim(), to: to.trim() }).toString();

export const PRIME_FORMAT: Format = {
  names: ENDS,
  starters: [],
  pick: (address) => writeEnds([address.get("from") ?? "1033", address.get("to") ?? "8179"]),
};

/** Two fields for the ends of a ladder. */
export class PrimeEditor implements Editor {
  private readonly work: Work;
  private readonly inputs = ENDS.map((id) => element<HTMLInputElement>(`#${id}`));
  private latest: { ends: string; scene: Promise<Scene>; worker: Worker } | undefined;

  constructor(work: Work) {
    this.work = work;
    const onInput = (): void => work.edit(writeEnds(this.inputs.map((field) => field.value)));
    for (const field of this.inputs) field.addEventListener("input", onInput);
    onClick("#random-primes", () => {
      const digits = Math.min(this.words[0].length || 4, MAX_DIGITS);
      work.edit(writeEnds(ENDS.map(() => String(randomPrime(digits)))));
    });
  }

  private get words(): string[] {
    return [...new URLSearchParams(this.work.step.fields).values()];
  }

  show(): void {
    this.words.forEach((word, i) => {
      if (this.inputs[i].value.trim() !== word) this.inputs[i].value = word;
    });
  }

  scene(): Promise<Scene> {
    const { words } = this;
    const faults = words.map(faultOf);
    if (words[0].length !== words[1].length) {
      faults[1] ??= `${words.join(" and ")} differ in length. Use two primes with as many digits.`;
    }
    this.inputs.forEach((field, i) => (field.ariaInvalid = String(faults[i] !== undefined)));
    const fault = faults[0] ?? faults[1];
    if (fault !== undefined) throw new BadInput(fault);

    if (this.latest?.ends !== words.join()) {
      this.latest?.worker.terminate();
      this.latest = { ends: words.join(), ...layOutInWorker(Number(words[0]), Number(words[1])) };
    }
    return this.latest.scene;
  }
}

function layOutInWorker(from: number, to: number): { scene: Promise<Scene>; worker: Worker } {
  const worker = new Worker(new URL("./layout-worker.ts", import.meta.url), { type: "module" });
  const scene = new Promise<Scene>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Layout>) => resolve(primeScene(from, to, data));
    worker.onerror = () =>
      reject(new BadInput("The graph could not be laid out. Reload the page."));
  });
  worker.postMessage([from, to]);
  return { scene, worker };
}

function faultOf(word: string): string | undefined {
  if (word === "") return "Type two primes of the same length, such as 1033 and 8179.";
  if (!/^\d+$/.test(word)) return `"${word}" is not a whole number. Use only digits.`;
  if (/^0./.test(word)) return `${word} begins with a zero. Leave that out.`;
  if (word.length > MAX_DIGITS) {
    return `The playground draws primes of up to ${MAX_DIGITS} digits. The library takes 15.`;
  }
  if (isPrime(Number(word))) return undefined;
  return `${word} is not prime. Try ${nearestPrime(Number(word))}.`;
}

function isPrime(n: number): boolean {
  try {
    primeSpace(n);
    return true;
  } catch (error) {
    if (error instanceof SearchError) return false;
    throw error;
  }
}

/** Among those with as many digits. */
function nearestPrime(n: number): number {
  const fits = (each: number): boolean => `${each}`.length === `${n}`.length && isPrime(each);
  for (let gap = 0; ; gap++) {
    const prime = [n - gap, n + gap].find(fits);
    if (prime !== undefined) return prime;
  }
}

function randomPrime(digits: number): number {
  return nearestPrime(Math.floor(10 ** (digits - 1) * (1 + 9 * Math.random())));
}
