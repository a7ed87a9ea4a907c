import { compare as compareStrategies } from "@statespace/core";
import { EXIT_NO_PATH } from "@statespace/shell/failure";
import { formatOfFile, formatRows, type ReportFormat } from "@statespace/shell/report-formats";
import { deliver } from "@statespace/shell/write-file";
import { graphOfEnds } from "../graph/digit-graph.js";
import { spaceOn } from "../prime-space.js";
import { parseNumber } from "./numbers.js";
import { stopped, showSearchProgress } from "./searching.js";

export interface CompareFlags {
  base: number;
  format?: ReportFormat;
  timeout: number;
  out?: string;
}

export async function compare(
  fromWord: string,
  toWord: string,
  flags: CompareFlags,
): Promise<void> {
  const { base, timeout, out } = flags;
  const format = flags.format ?? formatOfFile(out);
  const from = parseNumber(fromWord, base);
  const to = parseNumber(toWord, base);
  const graph = graphOfEnds(from, to, base);
  let statuses: string[] = [];

  await deliver(out, () => {
    const rows = compareStrategies(spaceOn(graph, to), from, {
      timeoutMs: timeout * 1000,
      onProgress: showSearchProgress,
    });
    statuses = rows.map((row) => row.status);
    const title = `Prime ladders from ${from.toString(base)} to ${graph.show(to)}`;
    return formatRows(rows, format, { title });
  });

  if (statuses.includes("unreachable")) process.exitCode = EXIT_NO_PATH;
  else if (!statuses.includes("found")) throw stopped("timeout");
}
