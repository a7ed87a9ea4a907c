import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPatternDatabase, patternDatabase, type PatternDatabase } from "@statespace/core";
import { withStatus } from "../progress.js";
import type { Position } from "./in-place.js";
import { GROUPS, groupSpace, sumOfTables } from "./patterns.js";

const FOLDER =
  process.env.STATESPACE_CACHE || fileURLToPath(new URL("../../.cache", import.meta.url));

function fileOf(group: number[]): string {
  return join(FOLDER, `tiles-${group.join("-")}.sspd`);
}

export function hasTables(): boolean {
  return GROUPS.every((group) => existsSync(fileOf(group)));
}

/** The 15-puzzle's heuristic, from tables that are built once and then kept on disk. */
export function tableHeuristic(groups: number[][] = GROUPS): (position: Position) => number {
  const tables = groups.map((group) => (load(group) ?? build(group)).heuristic);
  return sumOfTables(groups, tables);
}

function load(group: number[]): PatternDatabase<number> | undefined {
  const file = fileOf(group);
  if (!existsSync(file)) return undefined;
  const { space, options } = groupSpace(group);
  try {
    return loadPatternDatabase(space, readFileSync(file), options);
  } catch (error) {
    console.error(`Cannot use ${file}: ${(error as Error).message}`);
    return undefined;
  }
}

function build(group: number[]): PatternDatabase<number> {
  const { space, options } = groupSpace(group);
  const file = fileOf(group);
  console.error(`Building the table of the tiles ${group.join(", ")}, to keep in ${FOLDER}`);
  const table = withStatus((show) =>
    patternDatabase(space, {
      ...options,
      onProgress: ({ expanded }) => show(`${Math.floor((100 * expanded) / options.patternRange)}%`),
    }),
  );
  if (table.status === "stopped") {
    console.error(`It was cut short (${table.reason}), so searches will be slower.`);
    return table;
  }
  try {
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(`${file}.${process.pid}`, table.toBytes());
    renameSync(`${file}.${process.pid}`, file);
  } catch (error) {
    console.error(`Cannot keep it: ${(error as Error).message}. Set STATESPACE_CACHE to a folder.`);
  }
  return table;
}
