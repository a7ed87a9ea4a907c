// All that the guard knows of memory. Bundles for browsers get memory.browser.ts in its place.
export { CAN_READ_MEMORY, noteTable, readingInterval } from "./host-memory.js";
export { newBudget } from "./memory-budget.js";
