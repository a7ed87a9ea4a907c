export { cheapestPaths, type CheapestPaths } from "../tools/cheapest-paths.js";
export { explore, type Exploration } from "../tools/explore.js";
export { shortestPaths, type ShortestPaths } from "../tools/shortest-paths.js";
