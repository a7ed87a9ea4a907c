import { show } from "../../contract/show.js";
import { Digests, fieldsOf } from "./digests.js";
import type { Behaviour, Probe } from "./probe.js";
import { isList, isObject, isSameData, snapshot } from "../shared/snapshot.js";

/** How many states of one key are always followed. A search would follow only the first. */
const MAX_VARIANTS = 4;
/** How many further ones are followed over all keys. States that carry their history never end. */
const MAX_EXTRA_VARIANTS = 10_000;
/** What JSON.stringify and a template string make of any Set or Map. */
const BLANK = /\{\}|\[object (Set|Map)\]/;
const BLANK_WITHOUT_A_NAME = /(?<!":)\{\}|\[object (Set|Map)\]/;

/** The states that share a key. */
export interface Group<S> {
  name: string;
  variants: S[];
  /** How the first of them behaves, once it has been checked. */
  behaviour?: Behaviour<S>;
  /** A digest of the first one's Sets and Maps that the key writes as blanks. */
  blanked?: number;
}

/** Chooses the states of one key that are worth following, and reports those that differ. */
export class Variants<S> {
  private readonly probe: Probe<S>;
  private readonly digests: Digests;
  /** The extra variants followed so far, by digest, which spares comparing each with all others. */
  private readonly extras = new Set<string>();

  constructor(probe: Probe<S>) {
    this.probe = probe;
    this.digests = new Digests(probe.guard);
  }

  /** Whether to follow a state that has just been reached. */
  admit(group: Group<S>, state: S): boolean {
    const { name, variants } = group;
    if (variants.some((known) => isSameData(known, state))) return false;
    if (isObject(state) && BLANK.test(name)) this.checkBlanks(group, state);
    if (variants.length < MAX_VARIANTS) {
      variants.push(state);
      return true;
    }
    const { extras } = this;
    const before = extras.size;
    if (before < MAX_EXTRA_VARIANTS) extras.add(`${this.digests.of(state)} ${name}`);
    return extras.size > before;
  }

  /** Holds a later state of a group to the behaviour of the first. */
  compare(group: Group<S>, other: S, behaviour: Behaviour<S>): void {
    const difference = this.probe.difference(group.behaviour as Behaviour<S>, behaviour);
    if (difference === undefined) return;
    const [first] = group.variants;
    this.report(first, other, () => {
      const isInCollection = this.digestCollections(first) !== this.digestCollections(other);
      return (
        `${difference}. Put everything that affects moves, costs or the goal into the key` +
        (isInCollection ? ", their Sets and Maps too, as structuralKey does." : ".")
      );
    });
  }

  /** A key that writes a Set as a blank was meant to hold it, so no difference need be waited for. */
  private checkBlanks(group: Group<S>, state: S): void {
    const isAnyBlank = BLANK_WITHOUT_A_NAME.test(group.name);
    const blanked = this.digestCollections(
      state,
      (field) => isAnyBlank || group.name.includes(`${JSON.stringify(field)}:{}`),
    );
    if (blanked === (group.blanked ??= blanked)) return;
    this.report(
      group.variants[0],
      state,
      () =>
        "they differ in a Set or a Map, whose contents JSON.stringify and String leave out. Use " +
        "structuralKey as the key.",
    );
  }

  private digestCollections(state: S, isWanted: (field: string) => boolean = () => true): number {
    const collections: unknown[] = [];
    const consider = (field: string, item: unknown): void => {
      if ((item instanceof Set || item instanceof Map) && isWanted(field)) collections.push(item);
    };
    consider("", state);
    for (const holder of snapshot(state).keys()) {
      if (isList(holder)) for (const item of holder) consider("", item);
      else for (const [field, item] of fieldsOf(holder)) consider(field, item);
    }
    return this.digests.of(collections);
  }

  private report(first: S, other: S, explain: () => string): void {
    const { findings, resolved } = this.probe;
    findings.add(
      "key-merges-states",
      [first, other],
      () =>
        `${show(first)} and ${show(other)} share the key ${show(resolved.uncheckedKey(first))}, ` +
        `but ${explain()}`,
    );
  }
}
