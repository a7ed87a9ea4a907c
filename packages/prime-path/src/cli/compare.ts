import { extname } from "node:path";
import { compare as compareStrategies } from "@statespace/core";
import { formatCsv, formatHtml, formatMarkdown, formatTable } from "@statespace/core/report";
import { graphOfEnds } from "../graph/digit-graph.js";
import { spaceOn } from "../prime-space.js";
import { EXIT_NO_LADDER, stopped } from "./failure.js";
import { parseNumber } from "./numbers.js";
import { showSearchProgress } from "./output.js";
import { deliver } from "./write-file.js";

export interface CompareFlags {
  base: number;
  format?: "table" | "markdown" | "html" | "csv" | "json";
  timeout: number;
  out?: string;
}

const FORMAT_OF_EXTENSION: Record<string, CompareFlags["format"]> = {
  ".csv": "csv",
  ".htm": "html",
  ".html": "html",
  ".json": "json",
  ".md": "markdown",
};

export async function compare(
  fromWord: string,
  toWord: string,
  flags: CompareFlags,
): Promise<void> {
  const { base, timeout, out } = flags;
  const format = flags.format ?? FORMAT_OF_EXTENSION[extname(out ?? "").toLowerCase()];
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
    if (format === "html") return formatHtml(rows, { title });
    if (format === "csv") return `${formatCsv(rows)}\n`;
    if (format === "json") return `${JSON.stringify(rows, undefined, 2)}\n`;
    return `${format === "markdown" ? formatMarkdown(rows) : formatTable(rows)}\n`;
  });

  if (statuses.includes("unreachable")) process.exitCode = EXIT_NO_LADDER;
  else if (!statuses.includes("found")) throw stopped("timeout");
}
