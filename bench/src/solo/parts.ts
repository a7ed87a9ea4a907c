import { gridGame } from "../grid/game.js";
import { gridUpkeep } from "../grid/upkeep.js";
import { remote } from "../remote/remote.js";
import { verifyScale } from "./verify-scale.js";
import { pancakeCensus } from "./census.js";
import { command } from "./command.js";
import { experiments } from "./experiments.js";
import { korf } from "./korf.js";
import { questions } from "./questions.js";
import { routerScale } from "./router-scale.js";
import { steps } from "./steps.js";
import { scaling, shortQueries } from "./scaling.js";

export const SOLOS: Record<string, () => void | Promise<void>> = {
  "short-queries": shortQueries,
  "grid-upkeep": gridUpkeep,
  "grid-game": gridGame,
  census: pancakeCensus,
  experiments,
  scaling,
  command,
  steps,
  questions,
  remote,
  "verify-scale": verifyScale,
  korf,
  "router-scale": routerScale,
};
