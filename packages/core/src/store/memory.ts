// All that the guard knows of memory. For browsers, the manifest maps #memory to memory.browser.ts.
export { CAN_READ_MEMORY, noteTable, readingInterval } from "./host-memory.js";
export { newBudget } from "./memory-budget.js";
