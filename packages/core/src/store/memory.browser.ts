// A browser cannot read its memory, so the code that does is left out of its bundles.
import type * as Memory from "./memory.js";

export const { CAN_READ_MEMORY, noteTable, readingInterval, newBudget }: typeof Memory = {
  CAN_READ_MEMORY: false,
  noteTable: () => undefined,
  readingInterval: () => 0,
  newBudget: () => undefined,
};
