import { parseMap, parseScenarios } from "@statespace/grid/moving-ai";
import type { MovingAiMap, Scenario } from "@statespace/grid/moving-ai";
import { InputError, readText } from "../input.js";

export function readMap(file: string): MovingAiMap {
  return read(file, parseMap);
}

export function readScenarios(file: string, map: MovingAiMap): Scenario[] {
  return read(file, (text) => parseScenarios(text, map));
}

function read<T>(file: string, parse: (text: string) => T): T {
  const text = readText(file);
  try {
    return parse(text);
  } catch (error) {
    throw new InputError(`Cannot read ${file}. ${(error as Error).message}`);
  }
}
