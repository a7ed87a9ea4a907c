import { show } from "../../contract/show.js";
import { isSameData } from "../../space/same-data.js";
import { Digests } from "./digests.js";
import type { Behaviour, Probe } from "./probe.js";

/** How many states of one key are always followed. A search would follow only the first. */
const MAX_VARIANTS = 4;
/** How many further ones are followed over all keys. States that carry their history never end. */
const MAX_EXTRA_VARIANTS = 10_000;

/** The states that share a key. */
export interface Group<S> {
  name: string;
  variants: S[];
  /** How the first of them behaves, once it has been checked. */
  behaviour?: Behaviour<S>;
}

/** Chooses the states of one key that are worth following, and reports those that differ. */
export class Variants<S> {
  /** Whether a state was left unchecked, which may have behaved differently. */
  hasDropped = false;
  private readonly probe: Probe<S>;
  private readonly digests: Digests;
  /** The extra variants followed so far, by digest, which spares comparing each with all others. */
  private readonly extras = new Set<string>();

  constructor(probe: Probe<S>) {
    this.probe = probe;
    this.digests = new Digests(probe.guard);
  }

  /** Whether to follow a state that has just been reached. */
  admit({ name, variants }: Group<S>, state: S): boolean {
    if (variants.some((known) => isSameData(known, state))) return false;
    if (variants.length < MAX_VARIANTS) {
      variants.push(state);
      return true;
    }
    if (this.hasDropped) return false;
    const digest = `${this.digests.of(state)} ${name}`;
    if (this.extras.has(digest)) return false;
    this.hasDropped = this.extras.add(digest).size > MAX_EXTRA_VARIANTS;
    return !this.hasDropped;
  }

  /** Holds a later state of a group to the behaviour of the first. */
  compare(group: Group<S>, other: S, behaviour: Behaviour<S>): void {
    const { probe } = this;
    const difference = probe.difference(group.behaviour as Behaviour<S>, behaviour);
    if (difference === undefined) return;
    const [first] = group.variants;
    probe.findings.add(
      "key-merges-states",
      [first, other],
      () =>
        `${show(first)} and ${show(other)} share the key ${show(probe.resolved.uncheckedKey(first))}, ` +
        `but ${difference}. Put everything that affects moves, costs or the goal into the key.`,
    );
  }
}
