import { beam, strategies } from "@statespace/core";
import type { Searcher } from "@statespace/core";

export interface Racer {
  search: Searcher<unknown>;
  options?: { width: number };
}

/** What the visitor can race, by name. */
export const RACERS: Readonly<Record<string, Racer>> = {
  ...Object.fromEntries(Object.entries(strategies).map(([name, search]) => [name, { search }])),
  // The default width would hold a whole layer of these small problems.
  beam: { search: beam, options: { width: 5 } },
};
