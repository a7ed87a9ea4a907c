import type { ResolvedSpace } from "../../space/resolved-space.js";
import type { Key } from "../../space/state-space.js";
import type { StateRegistry } from "../../store/state-registry.js";
import { isSameData } from "../shared/snapshot.js";

/**
 * Turns the ids of a path into states. A state may carry data that its key leaves out, such as where
 * it came from, so each is taken from what `neighbors` gives for the state before it.
 */
export class Replay<S> {
  private readonly space: ResolvedSpace<S>;
  private readonly registry: StateRegistry<S>;
  /** What follows a stored state, by its id. Where states carry no such data, nothing else is asked. */
  private readonly known = new Map<number, { byKey: Map<Key, S>; byId: Map<number, S> }>();

  constructor(space: ResolvedSpace<S>, registry: StateRegistry<S>) {
    this.space = space;
    this.registry = registry;
  }

  statesOf(ids: readonly number[]): S[] {
    const path = [this.registry.get(ids[0])];
    for (let i = 1; i < ids.length; i++) path.push(this.next(path[i - 1], ids[i - 1], ids[i]));
    return path;
  }

  private next(from: S, fromId: number, id: number): S {
    if (from !== this.registry.get(fromId)) return this.pick(this.successorsOf(from), id);
    const known = this.known.get(fromId) ?? { byKey: this.successorsOf(from), byId: new Map() };
    this.known.set(fromId, known);
    if (!known.byId.has(id)) known.byId.set(id, this.pick(known.byKey, id));
    return known.byId.get(id) as S;
  }

  /** If the space has changed since the search, the stored state stands. */
  private pick(successors: Map<Key, S>, id: number): S {
    const stored = this.registry.get(id);
    const given = successors.get(this.space.key(stored));
    return given === undefined || isSameData(given, stored) ? stored : given;
  }

  private successorsOf(from: S): Map<Key, S> {
    const { space } = this;
    const byKey = new Map<Key, S>();
    for (const next of space.source.copy(space.source.listed(from, "forward"), from)) {
      const key = space.key(next);
      const rival = byKey.get(key);
      if (rival === undefined || space.cost(from, next) < space.cost(from, rival)) {
        byKey.set(key, next);
      }
    }
    return byKey;
  }
}
