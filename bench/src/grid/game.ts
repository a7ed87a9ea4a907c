import { printTable, runScript } from "../measure.js";
import type { GameFigures } from "./game-probe.js";

/**
 * A frame's work on a game's level, where four doors open or shut in each frame. Each rule for diagonals
 * has a process of its own, so that V8 fits the hand-written A* to one map, as it would in a game.
 */
export function gridGame(): void {
  for (const diagonal of ["never", "bothOpen"]) {
    const { rows, ringed } = runScript("grid/game-probe.js", diagonal) as GameFigures;
    printTable(`grid-game, with diagonal ${diagonal}`, [
      ["work", "time", "beside", "its time", "as fast"],
      ...rows,
    ]);
    console.log(`\nA target ringed by four units, on 1,024 × 1,024: ${ringed} expansions.`);
  }
}
