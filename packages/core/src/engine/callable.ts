// A strategy, or a tool that can be stepped, is a function that carries its own procedure.
import type { SearchLimits } from "../contract/options.js";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import { requireStart } from "../space/starts.js";
import type { ExplorableSpace } from "../space/state-space.js";
import { Run } from "./run.js";
import type { Procedure } from "./task.js";

/** Registered, so that a strategy from one copy of this package works with another copy. */
const CARRIED: unique symbol = /* @__PURE__ */ Symbol.for("statespace.procedure");

type AnyProcedure = Procedure<unknown, SearchLimits, unknown>;
type Space = ExplorableSpace<unknown>;

interface Carried {
  procedure: AnyProcedure;
  /** Makes the run with the procedure's own copy of the engine. */
  open(space: Space, start: unknown, options?: SearchLimits): Run<unknown, SearchLimits, unknown>;
}

/** The function that runs a procedure. The caller states its signature, which is generic in `S`. */
export function callable(name: string, procedure: AnyProcedure): unknown {
  const open: Carried["open"] = (space, start, options) =>
    new Run(procedure, space, start, options);
  function call(space: Space, start: unknown, options?: SearchLimits): unknown {
    requireStart(name, arguments.length);
    return new Run(procedure, space, start, options).finish();
  }
  return Object.defineProperties(call, {
    name: { value: name },
    [CARRIED]: { value: { procedure, open } },
  });
}

function carriedBy(value: unknown): Carried | undefined {
  return (value as { [CARRIED]?: Carried } | null | undefined)?.[CARRIED];
}

export function procedureOf(value: unknown): AnyProcedure | undefined {
  return carriedBy(value)?.procedure;
}

/** Makes a run from the arguments of `createSearch` or `searchAsync`. */
export function openRun(caller: string, args: unknown[]): Run<unknown, SearchLimits, unknown> {
  const [search, space, start, options] = args;
  const carried = carriedBy(search);
  if (carried === undefined) {
    throw new SearchError(
      "invalid-argument",
      `The first argument is ${show(search)}, which is not a strategy. Pass bfs, aStar or the like ` +
        `itself, or what defineStrategy gave you, then the space and the start.`,
    );
  }
  requireStart(caller, args.length - 1);
  return carried.open(space as Space, start, options as SearchLimits | undefined);
}
