import { current } from "./current-run.js";
import type { MoveSource, Walk } from "./move-source.js";
import type { Key } from "./state-space.js";

/** A state with so many moves is a hub. Scanning it for each of its neighbors would be quadratic. */
const HUB_MOVES = 64;
const MAX_REMEMBERED_MOVES = 2 ** 17;

type MovesByKey<S, M> = Map<Key, [next: S, cost: number, move?: M][]>;

/** The hubs that one run has asked about. Each is indexed at the second question. */
interface Hubs<S, M> {
  readonly byKey: Map<Key, MovesByKey<S, M> | undefined>;
  moves: number;
}

/** Finds the moves between two states by going through all moves of the first. */
export function scanning<S, M>(
  walk: Walk<S, M>,
  key: (state: S) => Key,
): MoveSource<S, M>["between"] {
  const hubsByRun = new WeakMap<object, Hubs<S, M>>();

  function indexOf(hub: S): MovesByKey<S, M> {
    const index: MovesByKey<S, M> = new Map();
    walk(hub, (next, cost, move) => {
      current.guard?.tick();
      const own = key(next);
      const moves = index.get(own) ?? [];
      moves.push([next, cost, move]);
      index.set(own, moves);
    });
    return index;
  }

  function noteHub(run: object, hub: S, moves: number): void {
    let hubs = hubsByRun.get(run);
    if (hubs === undefined || hubs.moves > MAX_REMEMBERED_MOVES) {
      hubsByRun.set(run, (hubs = { byKey: new Map(), moves: 0 }));
    }
    hubs.byKey.set(key(hub), undefined);
    hubs.moves += moves;
  }

  return (from, to, visit) => {
    const wanted = key(to);
    const run = current.guard;
    const hubs = run && hubsByRun.get(run)?.byKey;
    const own = hubs && key(from);
    if (own !== undefined && hubs?.has(own)) {
      const index = hubs.get(own) ?? indexOf(from);
      hubs.set(own, index);
      for (const move of index.get(wanted) ?? []) visit(...move);
      return;
    }
    let moves = 0;
    walk(from, (next, cost, move) => {
      moves++;
      run?.tick();
      if (key(next) === wanted) visit(next, cost, move);
    });
    if (run !== undefined && moves >= HUB_MOVES) noteHub(run, from, moves);
  };
}
