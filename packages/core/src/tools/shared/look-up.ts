import { SearchError } from "../../contract/search-error.js";
import { NONE } from "../../store/parents.js";
import type { StateRegistry } from "../../store/state-registry.js";

/** The id of a state that a user asks about, or NONE. It may lie outside `keyRange`, as no error. */
export function lookUp<S>(registry: StateRegistry<S>, state: S): number {
  try {
    return registry.find(state);
  } catch (error) {
    if (error instanceof SearchError && error.code === "key-out-of-range") return NONE;
    throw error;
  }
}
