/**
 * Readers for the maps and scenarios of Nathan Sturtevant's Moving AI benchmarks. They take text, so
 * they run in Node and in browsers.
 *
 * @module @statespace/grid/moving-ai
 */
export { parseMap, type MovingAiMap } from "./map.js";
export { parseScenarios, type Scenario } from "./scenarios.js";
