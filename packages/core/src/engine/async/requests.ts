import { isThenable } from "../../contract/show.js";
import type { RequestOptions } from "../../space/async-space.js";
import { wait, WAITING, type Feed, type ListerName } from "../../space/feed.js";
import { isCollection } from "../../space/starts.js";
import type { Key } from "../../space/state-space.js";
import { structuralKey } from "../../space/structural-key.js";
import type { SearchContext } from "../context.js";

/** A Map holds at least so many entries. */
const MAX_ANSWERS = 2 ** 23;

interface Answer {
  readonly state: unknown;
  /** The answer for a state that has the same key and other content. */
  readonly variant: Answer | undefined;
  /** How many requests, this one included, had to come one after another. */
  readonly round: number;
  status: "pending" | "fulfilled" | "rejected";
  value: unknown;
}

type Method = (this: object, state: unknown, options: RequestOptions) => unknown;

/**
 * The requests of one search, and their answers. Until a method gives a promise it keeps nothing, so a
 * plain space costs no memory here.
 */
export class Requests implements Feed {
  /** How many promises it has had, and the latest round that the search has needed. */
  count = 0;
  rounds = 0;
  /** The states that the step under way has said that it needs. */
  expected: readonly unknown[] = [];
  /** Set while it asks ahead, for moves that the search may never need. */
  isAhead = false;
  /** Set once the search cannot wait any more. An answer for the same key then has to do. */
  isFinal = false;
  context!: SearchContext<unknown>;
  onAnswer: (() => void) | undefined = undefined;
  private readonly concurrency: number;
  private underWay = 0;
  private lastRound = 0;
  private readonly tables = new Map<object, Partial<Record<ListerName, Map<Key, Answer>>>>();
  private controller: AbortController | undefined = undefined;
  private readonly options: RequestOptions;

  constructor(concurrency: number) {
    this.concurrency = concurrency;
    // Making a signal takes longer than a short search, and most spaces read none.
    const signalOf = (): AbortSignal => (this.controller ??= new AbortController()).signal;
    this.options = {
      get signal(): AbortSignal {
        return signalOf();
      },
    };
  }

  get isFull(): boolean {
    return this.underWay >= this.concurrency;
  }

  expect(states: readonly unknown[]): void {
    this.expected = states;
  }

  answer(owner: object, name: ListerName, method: object, state: unknown): unknown {
    // An answer may be of any size, so memory is looked at for each.
    if (this.count > 0) this.context.guard.check();
    let answer = this.count === 0 ? undefined : this.find(owner, name, state);
    if (answer === undefined) {
      if (this.isFull) wait();
      const value = this.call(method as Method, owner, state);
      if (this.count === 0 && !isThenable(value)) return value;
      answer = this.store(owner, name, state, value);
    }
    if (answer.status === "pending") wait();
    if (!this.isAhead) this.rounds = Math.max(this.rounds, answer.round);
    if (answer.status === "rejected") throw answer.value;
    // The moves that lead back are priced by those of the states that they come from.
    if (name === "predecessors" && !this.isAhead && Array.isArray(answer.value))
      this.expected = answer.value;
    return answer.value;
  }

  /** An exception in a call that was made ahead waits its turn, as a rejection does. */
  private call(method: Method, owner: object, state: unknown): unknown {
    try {
      return method.call(owner, state, this.options);
    } catch (error) {
      if (!this.isAhead || error === WAITING) throw error;
      return Promise.reject(error as Error);
    }
  }

  private find(owner: object, name: ListerName, state: unknown): Answer | undefined {
    const newest = this.tables.get(owner)?.[name]?.get(this.context.space.key(state));
    let answer = newest;
    while (answer && differ(state, answer.state)) answer = answer.variant;
    if (answer !== undefined || !this.isFinal) return answer;
    for (answer = newest; answer && answer.status !== "fulfilled";) answer = answer.variant;
    return answer;
  }

  private store(owner: object, name: ListerName, state: unknown, value: unknown): Answer {
    const { space, guard } = this.context;
    const isPromise = isThenable(value);
    const round = this.lastRound + Number(isPromise);
    const key = space.key(state);
    const tables = this.tables.get(owner) ?? {};
    const table = (tables[name] ??= new Map<Key, Answer>());
    const answer: Answer = { state, variant: table.get(key), round, status: "pending", value };
    if (isPromise) this.follow(answer, value as PromiseLike<unknown>);
    else this.settle(answer, "fulfilled", value);
    if (table.size === MAX_ANSWERS) guard.admit(Infinity);
    this.tables.set(owner, tables);
    table.set(key, answer);
    return answer;
  }

  private follow(answer: Answer, promise: PromiseLike<unknown>): void {
    this.count++;
    this.underWay++;
    const arrive = (status: Answer["status"]) => (value: unknown) => {
      this.underWay--;
      this.lastRound = Math.max(this.lastRound, answer.round);
      this.settle(answer, status, value);
      this.onAnswer?.();
    };
    Promise.resolve(promise).then(arrive("fulfilled"), arrive("rejected"));
  }

  /** A list is copied, since it may be read only once, or be filled again. */
  private settle(answer: Answer, status: Answer["status"], value: unknown): void {
    const isList = status === "fulfilled" && isCollection(value);
    try {
      answer.value = isList ? this.context.space.source.copy(value, answer.state) : value;
      answer.status = status;
    } catch (error) {
      answer.value = error;
      answer.status = "rejected";
    }
  }

  /** Tells every request under way to stop. */
  abort(): void {
    this.isFinal = true;
    this.onAnswer = undefined;
    if (this.count > 0) this.controller ??= new AbortController();
    this.controller?.abort();
  }
}

/** Whether two states with one key are known to differ. What is not plain data is taken at its key. */
function differ(a: unknown, b: unknown): boolean {
  if (a === b) return false;
  try {
    return structuralKey(a) !== structuralKey(b);
  } catch {
    return false;
  }
}
