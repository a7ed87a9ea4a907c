import type { SearchLimits, SearchResult, ShortestPaths, StrategyName } from "@statespace/core";
import { EXIT_NO_PATH } from "@statespace/shell/failure";
import { hasColour, print } from "@statespace/shell/output";
import { plural } from "@statespace/shell/words";
import picocolors from "picocolors";
import { allLadders } from "../all-ladders.js";
import { primePath } from "../prime-path.js";
import { parseNumber } from "./numbers.js";
import { stopped, showSearchProgress } from "./searching.js";

export interface LadderFlags {
  base: number;
  strategy?: StrategyName;
  timeout?: number;
  all?: boolean;
  json?: boolean;
}

export async function ladder(fromWord: string, toWord: string, flags: LadderFlags): Promise<void> {
  const { base, strategy, timeout = Infinity } = flags;
  const from = parseNumber(fromWord, base);
  const to = parseNumber(toWord, base);
  const limits = (spentMs: number): SearchLimits => ({
    timeoutMs: Math.max(0, timeout * 1000 - spentMs),
    onProgress: showSearchProgress,
  });

  // Even --all begins with one ladder: searching from both ends proves "Impossible" far sooner.
  const one = primePath(from, to, { base, strategy, ...limits(0) });
  const all =
    flags.all && one.status === "found"
      ? allLadders(from, to, base, limits(one.stats.elapsedMs))
      : undefined;
  const outcome = all ?? one;

  if (flags.json) await print(asJson(one, all, flags.all === true));
  else if (outcome.status === "unreachable") await print("Impossible\n");
  else if (outcome.status === "found" && one.status === "found")
    await print(asText(one.path, all, base));

  if (outcome.status === "stopped") throw stopped(outcome.reason);
  if (outcome.status === "unreachable") process.exitCode = EXIT_NO_PATH;
}

function* asText(
  path: number[],
  all: ShortestPaths<number> | undefined,
  base: number,
): Generator<string> {
  const { bold, green, underline } = picocolors.createColors(hasColour());
  const spell = (ladder: number[]): string[] =>
    ladder.map((prime, step) => {
      const before = ladder[Math.max(0, step - 1)].toString(base);
      const mark = (digit: string, i: number): string =>
        digit === before[i] ? digit : bold(underline(green(digit)));
      return [...prime.toString(base)].map(mark).join("");
    });

  if (all === undefined) {
    yield `${spell(path).join("\n")}\n`;
  } else {
    yield `${plural(all.count, "shortest ladder")}\n`;
    for (const each of all.paths()) yield `${spell(each).join(" ")}\n`;
  }
  yield `${plural(path.length - 1, "step")}\n`;
}

function* asJson(
  one: SearchResult<number>,
  all: ShortestPaths<number> | undefined,
  wantsAll: boolean,
): Generator<string> {
  const outcome = all ?? one;
  const path = outcome.status === "found" && one.status === "found" ? one.path : [];
  const json = JSON.stringify({
    status: outcome.status,
    reason: outcome.status === "stopped" ? outcome.reason : undefined,
    steps: path.length > 0 ? path.length - 1 : null,
    path,
    stats: outcome.stats,
  });
  if (!wantsAll) {
    yield `${json}\n`;
    return;
  }
  // The list can be too long for one string, so it is written as it is made.
  const count = outcome.status === "stopped" ? null : String(all?.count ?? 0);
  yield `${json.slice(0, -1)},"count":${JSON.stringify(count)},"paths":[`;
  let separator = "";
  for (const each of all?.paths() ?? []) {
    yield separator + JSON.stringify(each);
    separator = ",";
  }
  yield "]}\n";
}
