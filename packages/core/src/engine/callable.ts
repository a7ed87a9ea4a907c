// A strategy, or a tool that can be stepped, is a function that carries its own procedure.
import type { SearchLimits } from "../contract/options.js";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import type { Feed } from "../space/feed.js";
import { requireStart } from "../space/starts.js";
import type { ExplorableSpace } from "../space/state-space.js";
import { Run } from "./run.js";
import type { Procedure, Task } from "./task.js";

/** Registered, so that a strategy from one copy of this package works with another copy. */
const CARRIED: unique symbol = /* @__PURE__ */ Symbol.for("statespace.procedure");

type AnyProcedure = Procedure<unknown, SearchLimits, unknown>;
type Space = ExplorableSpace<unknown>;
/** What `createSearch` and `searchAsync` need of a run. */
export type AnyRun = Pick<
  Run<unknown, SearchLimits, unknown>,
  "stats" | "addTime" | "finish" | "advance" | "conclude"
> & {
  readonly task: Partial<Task<unknown, unknown>>;
  /** A run has the one, and a run of whole searches may have the other. */
  readonly context?: object;
  readonly pending?: Promise<void>;
};

/** Runs a search to its end, and gives its result and what it has asked for. */
export type Awaiter = (search: unknown, ...args: unknown[]) => Promise<Awaited>;

export interface Awaited {
  result: unknown;
  /** How many promises its space gave, and the longest chain of them that it had to wait for. */
  requests: number;
  rounds: number;
}

/** What searchAsync lends to a run. */
export interface Driver {
  feed: Feed;
  awaiter: Awaiter;
}

interface Carried {
  /** Absent for a tool that takes no start. */
  procedure?: AnyProcedure;
  /** Makes the run for a call's arguments, with the function's own copy of the engine. */
  open(args: unknown[], driver?: Driver): AnyRun;
}

/** The function that runs a procedure. The caller states its signature, which is generic in `S`. */
export function callable<O extends SearchLimits>(
  name: string,
  procedure: Procedure<unknown, O, unknown>,
): unknown {
  const open: Carried["open"] = ([space, start, options], driver) =>
    new Run(procedure, space as Space, start, options as O, driver?.feed);
  function call(space: Space, start: unknown, options?: O): unknown {
    requireStart(name, arguments.length);
    return new Run(procedure, space, start, options).finish();
  }
  return carrying(name, call, { procedure, open });
}

/** The same for a tool whose arguments are not a space, a start and options. */
export function callableFrom<A extends unknown[]>(
  name: string,
  open: (this: Driver | undefined, ...args: A) => AnyRun,
): unknown {
  const openWith: Carried["open"] = (args, driver) => open.apply(driver, args as A);
  return carrying(name, (...args: A) => openWith(args).finish(), { open: openWith });
}

function carrying(name: string, call: object, carried: Carried): unknown {
  return Object.defineProperties(call, { name: { value: name }, [CARRIED]: { value: carried } });
}

function carriedBy(value: unknown): Carried | undefined {
  return (value as { [CARRIED]?: Carried } | null | undefined)?.[CARRIED];
}

export function procedureOf(value: unknown): AnyProcedure | undefined {
  return carriedBy(value)?.procedure;
}

/** Makes a run from the arguments of `createSearch` or `searchAsync`. */
export function openRun(caller: string, [search, ...args]: unknown[], driver?: Driver): AnyRun {
  const carried = carriedBy(search);
  if (carried === undefined) {
    throw new SearchError(
      "invalid-argument",
      `The first argument is ${show(search)}, which is not a strategy, or a tool with one result. ` +
        `Pass bfs, explore or the like itself, and then its arguments.`,
    );
  }
  if (carried.procedure !== undefined) requireStart(caller, args.length);
  return carried.open(args, driver);
}
