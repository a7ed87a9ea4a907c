import { show } from "../../contract/show.js";
import { isDerived } from "../../space/link.js";
import { isObject, isSameData } from "../../space/same-data.js";
import { keepCheapest, type Moves, type Probe } from "./probe.js";
import { hasChanged, snapshot } from "../shared/snapshot.js";

/** A state, with the name that it had at the moment when the space gave it out. */
export interface Named<S> {
  state: S;
  name: string;
}

type Lister = "neighbors" | "predecessors";
type Visitor = "edges" | "incomingEdges";

/** Reads the four methods that list moves, and reports those that change a state or vary. */
export class MoveReader<S> {
  private readonly probe: Probe<S>;
  /** The last state that each method gave, since a buffer may be refilled only by the next call. */
  private readonly lastGiven: Partial<Record<Lister | Visitor, Named<S>>> = {};

  constructor(probe: Probe<S>) {
    this.probe = probe;
  }

  /** What `neighbors` gives, repeats included, checked for mutation and repeatability. */
  neighborsOf(state: S): Named<S>[] {
    const { probe } = this;
    if (probe.name(state) !== probe.name(state)) probe.reportUnstableKey(state);
    const first = this.listed("neighbors", state);
    if (probe.findings.isErratic) return [];
    this.checkRepeatable(state, first, this.listed("neighbors", state));
    return first;
  }

  /** The moves by `neighbors` and `cost`. */
  movesFrom(state: S, neighbors: Named<S>[] = this.neighborsOf(state)): Moves<S> {
    const { probe } = this;
    const { space, members, source } = probe.resolved;
    // A cost that is made from `edges` would go through them all for each neighbor.
    const edges = members.edges && isDerived(space.cost) ? this.visited("edges", state) : undefined;
    const moves: Moves<S> = new Map();
    for (const { state: next, name } of neighbors) {
      probe.guard.tick();
      const cost = edges?.get(name)?.cost ?? probe.price(state, next, source.cost(state, next));
      keepCheapest(moves, name, next, cost);
    }
    return moves;
  }

  listed(method: Lister, state: S): Named<S>[] {
    const { source } = this.probe.resolved;
    return this.read(method, state, (take) => {
      for (const other of source.listed(state, method === "neighbors" ? "forward" : "backward"))
        take(other);
    });
  }

  visited(method: Visitor, state: S): Moves<S> {
    const { probe } = this;
    const moves: Moves<S> = new Map();
    this.read(method, state, (take) =>
      probe.resolved.members[method]?.call(probe.resolved.space, state, (other, cost) => {
        const [from, to] = method === "edges" ? [state, other] : [other, state];
        keepCheapest(moves, take(other), other, probe.price(from, to, cost));
      }),
    );
    return moves;
  }

  private read(
    method: Lister | Visitor,
    state: S,
    call: (take: (other: S) => string) => void,
  ): Named<S>[] {
    const { probe } = this;
    const { findings } = probe;
    const name = probe.name(state);
    const shown = show(state);
    const before = snapshot(state);
    const given: Named<S>[] = [];
    call((other) => {
      const named = { state: other, name: probe.nameNew(other) };
      probe.append(given, named);
      return named.name;
    });
    // A method that catches what its visitor throws has given only a part of its list.
    if (probe.guard.refusal !== undefined) probe.admit(Infinity);
    if (findings.isErratic) return given;

    const isChanged =
      probe.name(state) !== name ||
      hasChanged(before) ||
      given.some((other) => other.state === state && other.name !== name);
    if (isChanged) {
      findings.add(
        "neighbors-mutates",
        [state],
        () =>
          `${method}(${shown}) changes the state that it is given. A search keeps each state, so ` +
          `changing it back is not enough. Copy it, and change the copy.`,
      );
    } else this.checkKept(method, shown, given);
    return given;
  }

  private checkKept(method: Lister | Visitor, shown: string, given: Named<S>[]): void {
    const { probe } = this;
    const isRenamed = ({ state, name }: Named<S>): boolean => probe.name(state) !== name;
    const last = this.lastGiven[method];
    const isLastReused = last !== undefined && given.some(({ state }) => state === last.state);
    const renamed = given.find(isRenamed) ?? (isLastReused && isRenamed(last) ? last : undefined);
    this.lastGiven[method] = given.at(-1) ?? last;
    if (renamed === undefined) return;
    if (method === "neighbors" || !isObject(renamed.state)) {
      probe.reportUnstableKey(renamed.state);
      return;
    }
    probe.findings.add(
      "neighbors-mutates",
      [renamed.state],
      () =>
        `${method}(${shown}) changes a state that it has already given out, as when one buffer is ` +
        `reused. A search keeps each state, so make a new one for each move.`,
    );
  }

  private checkRepeatable(state: S, first: Named<S>[], second: Named<S>[]): void {
    const { probe } = this;
    const isSameLength = first.length === second.length;
    if (isSameLength && first.every(({ name }, i) => name === second[i].name)) return;
    const odd = this.findMissing(first, second) ?? this.findMissing(second, first);
    if (odd === undefined || probe.findings.isErratic) return;
    if (isSameLength && first.every((next, i) => isSameData(next.state, second[i].state))) {
      probe.reportUnstableKey(odd.state);
      return;
    }
    probe.findings.add(
      "neighbors-not-repeatable",
      [state, odd.state],
      () =>
        `neighbors(${show(state)}) gave ${show(odd.state)} on only one of two calls. Make it ` +
        `depend on the state alone: no random choice, visited set or used-up iterator.`,
    );
  }

  private findMissing(wanted: Named<S>[], list: Named<S>[]): Named<S> | undefined {
    const names = new Set<string>();
    for (const { name } of list) {
      this.probe.guard.tick();
      names.add(name);
    }
    return wanted.find(({ name }) => !names.has(name));
  }
}
