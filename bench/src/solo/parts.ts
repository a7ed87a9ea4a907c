import { gridGame } from "../grid/game.js";
import { gridUpkeep } from "../grid/upkeep.js";
import { pancakeCensus } from "./census.js";
import { command } from "./command.js";
import { experiments } from "./experiments.js";
import { korf } from "./korf.js";
import { questions } from "./questions.js";
import { routerScale } from "./router-scale.js";
import { steps } from "./steps.js";
import { scaling, shortQueries } from "./scaling.js";

export const SOLOS: Record<string, () => void> = {
  "short-queries": shortQueries,
  "grid-upkeep": gridUpkeep,
  "grid-game": gridGame,
  census: pancakeCensus,
  experiments,
  scaling,
  command,
  steps,
  questions,
  korf,
  "router-scale": routerScale,
};
