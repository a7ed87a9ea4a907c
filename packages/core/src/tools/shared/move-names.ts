import type { SearchContext } from "../../engine/context.js";
import type { Visit } from "../../space/move-source.js";
import { withNames } from "../../space/named-moves.js";

/** Makes a run read names too. After each expansion, the array has those of `context.moves`. */
export function readNames<S>(context: SearchContext<S>): readonly unknown[] {
  const { moves, source, space } = context;
  const named = withNames(space.source);
  const names: unknown[] = [];
  const visit: Visit<S> = (state, cost, name) => {
    names[moves.count] = name;
    moves.add(state, cost);
  };
  context.source = { from: (state) => named.from(state, visit), into: source.into.bind(source) };
  return names;
}
