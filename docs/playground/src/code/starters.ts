import jugs from "./starters/jugs.js?raw";
import puzzle from "./starters/puzzle.js?raw";
import river from "./starters/river.js?raw";
import strategy from "./starters/strategy.js?raw";
import withdrawals from "./starters/withdrawals.js?raw";

export const STARTERS = { jugs, river, puzzle, withdrawals, strategy };
