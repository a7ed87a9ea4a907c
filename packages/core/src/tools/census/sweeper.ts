import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import type { SearchContext } from "../../engine/context.js";
import { WAITING } from "../../space/feed.js";
import type { MoveList } from "../../space/move-list.js";
import type { ResolvedSpace } from "../../space/resolved-space.js";
import { hashKey } from "../../store/hash.js";
import { firstKey, Marks, UNSEEN, WORDS_PER_BLOCK } from "./marks.js";
import { Schedule, SCHEDULE_LENGTH } from "./schedule.js";

/** Ever fewer expansions test that a move can be undone, down to one in so many. */
const MAX_SAMPLE_GAP = 256;

/** Whether a census of this space can do without states. */
export function hasStateOf<S>({ members, keyRange }: ResolvedSpace<S>): boolean {
  return members.stateOf !== undefined && keyRange > 0;
}

/** How many integers the schedule and the marks take together. */
export function memoryLength(keyRange: number): number {
  return SCHEDULE_LENGTH + Marks.lengthFor(keyRange);
}

/**
 * One thread's work on a layer, a block at a time. A forward sweep marks the neighbors of the current
 * layer. A backward one asks of each unseen key whether it has a neighbor in that layer.
 */
export class Sweeper<S> {
  readonly schedule: Schedule;
  readonly marks: Marks;
  /** How many keys this thread has marked. */
  found = 0;
  /** It stops once it has marked more. */
  mostFound = Infinity;
  /** Whether it is in the middle of a block. */
  isBusy = false;
  private readonly context: SearchContext<S>;
  private isBackward = false;
  private word = 0;
  private endWord = 0;
  /** The keys of `word` that are still to be visited. */
  private matches = 0;
  private keys = new Float64Array(0);
  private samples = 0;
  private untilSample: number;
  /** By a move's place in its list, the place at which the way back was last found. */
  private readonly waysBack: number[] = [];

  constructor(context: SearchContext<S>, memory: ArrayBufferLike) {
    context.moves.allowsNegativeCosts = true;
    this.context = context;
    this.schedule = new Schedule(memory);
    this.marks = new Marks(new Int32Array(memory, 4 * SCHEDULE_LENGTH), context.space.keyRange);
    this.untilSample = context.space.members.undirected === true ? 0 : Infinity;
  }

  begin(ticket: number): void {
    this.isBackward = this.schedule.is("backward");
    const first = (this.isBackward ? ticket : this.marks.listedBlock(ticket)) * WORDS_PER_BLOCK;
    const isInVain = this.isBackward && this.schedule.is("forwardOnly");
    this.word = first - 1;
    this.endWord = isInVain ? first : first + WORDS_PER_BLOCK;
    this.isBusy = true;
  }

  /** Visits at most `budget` keys of its block, and gives what is left of that budget. */
  advance(budget: number): number {
    const { marks, isBackward, endWord } = this;
    const code = isBackward ? UNSEEN : marks.current;
    for (let left = budget; ; left--) {
      while (this.matches === 0) {
        this.isBusy = ++this.word < endWord;
        if (!this.isBusy) return left;
        this.matches = marks.matches(this.word, code);
      }
      if (left === 0 || this.found > this.mostFound) return 0;
      const key = firstKey(this.word, this.matches);
      if (isBackward) this.lookBack(key);
      else this.expand(key);
      this.matches &= this.matches - 1;
    }
  }

  /** The next states of a forward sweep of its block. */
  upcoming(count: number): S[] {
    const { marks, endWord } = this;
    const states: S[] = [];
    for (
      let { word, matches } = this;
      !this.isBackward && states.length < count;
      matches &= matches - 1
    ) {
      while (matches === 0 && ++word < endWord) matches = marks.matches(word, marks.current);
      if (matches === 0) break;
      states.push(this.stateOf(firstKey(word, matches)));
    }
    return states;
  }

  /** The check is made each time, since a copy of a space may have a new key and the old `stateOf`. */
  stateOf(key: number): S {
    const { space } = this.context;
    const state = space.members.stateOf?.call(space.space, key) as S;
    if (state !== undefined && space.uncheckedKey(state) === key) return state;
    const itsKey = state === undefined ? "" : `, whose key is ${show(space.uncheckedKey(state))}`;
    throw new SearchError(
      "inconsistent-space",
      `stateOf(${key}) returned ${show(state)}${itsKey}. It must be the inverse of key. If this ` +
        `is a copy of a space with a new key, give it a new stateOf too, or stateOf: undefined.`,
    );
  }

  /** Puts those of the states that are unseen in the next layer. */
  markAll({ states, count }: MoveList<S>): void {
    const { marks } = this;
    if (count > this.keys.length) this.keys = new Float64Array(2 * count);
    const { keys } = this;
    // With the keys at hand, the processor can wait for several parts of the table at once.
    for (let i = 0; i < count; i++) keys[i] = this.keyOf(states[i]);
    for (let i = 0; i < count; i++) {
      if (marks.codeOf(keys[i]) === UNSEEN) this.found += marks.mark(keys[i]);
    }
  }

  /** A digest of the moves at a key, by which two threads can tell that their spaces differ. */
  digestAt(key: number): number {
    const { states, count } = this.movesFrom(this.stateOf(key));
    return states.slice(0, count).reduce((sum, next) => (sum + hashKey(this.keyOf(next))) | 0, 0);
  }

  private expand(key: number): void {
    const moves = this.movesFrom(this.stateOf(key));
    const { count } = moves;
    this.markAll(moves);
    if (this.untilSample <= 0 && count > 0) {
      if (!this.canUndo(moves, (this.samples + 1) % count, key)) this.schedule.set("forwardOnly");
      this.untilSample = Math.min(this.samples++ >> 4, MAX_SAMPLE_GAP);
    } else this.untilSample--;
    this.countWork(count);
  }

  /** It comes last, since a visit that has to wait for moves is made again. */
  private countWork(moveCount: number): void {
    this.context.expanded++;
    this.context.generated += moveCount;
  }

  /**
   * An unseen key may stand for no state at all, or for one like a wall, which has moves out and none
   * in. At any sign of that, the layer is swept again forwards, which meets only true states and so
   * throws any true error.
   */
  private lookBack(key: number): void {
    const { context, marks } = this;
    if (key >= context.space.keyRange) return;
    try {
      const moves = this.movesFrom(this.stateOf(key));
      const { states, count } = moves;
      const { current } = marks;
      let index = 0;
      while (index < count && marks.codeOf(this.keyOf(states[index])) !== current) index++;
      if (index < count && this.canUndo(moves, index, key)) this.found += marks.mark(key);
      else if (index < count) this.schedule.set("forwardOnly");
      this.countWork(count);
    } catch (error) {
      if (error === WAITING || context.guard.refusal !== undefined) throw error;
      this.schedule.set("forwardOnly");
    }
  }

  /** Whether one of the moves from the state with this key has a move back. It refills the list. */
  private canUndo(moves: MoveList<S>, index: number, key: number): boolean {
    const { states, count } = this.movesFrom(moves.states[index]);
    const likely = this.waysBack[index] ?? 0;
    for (let i = 0; i < count; i++) {
      const place = (likely + i) % count;
      if (this.keyOf(states[place]) !== key) continue;
      this.waysBack[index] = place;
      return true;
    }
    return false;
  }

  private movesFrom(state: S): MoveList<S> {
    return this.context.moves.fill(this.context.space.source, state, "forward");
  }

  private keyOf(state: S): number {
    const { space } = this.context;
    const key = space.uncheckedKey(state);
    if (typeof key === "number" && key >>> 0 === key && key < space.keyRange) return key;
    return space.checkKey(state, key) as number;
  }
}
