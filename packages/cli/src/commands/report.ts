import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { ComparisonRow } from "@statespace/core";
import { formatCharts } from "@statespace/core/report";
import { Failure, fileFailure } from "#shell/failure";
import { printMessage } from "#shell/output";
import { formatOfFile } from "#shell/report-formats";
import { plural } from "#shell/words";
import { deliver } from "#shell/write-file";
import { readJournal } from "../experiment/read-journal.js";
import { reportOf, rowsOf } from "../experiment/summary.js";
import type { ReportFlags } from "./flags.js";

export async function report(folder: string, { format, out, charts }: ReportFlags): Promise<void> {
  const journal = await readJournal(folder);
  if (journal === undefined) {
    throw new Failure(
      `There is no journal in ${JSON.stringify(folder)}. Give the --out folder of a compare.`,
    );
  }
  const rows = rowsOf(journal);
  await deliver(out, () => reportOf(journal, rows, format ?? formatOfFile(out)));
  if (charts !== undefined) await writeCharts(rows, charts);
}

async function writeCharts(rows: ComparisonRow[], folder: string): Promise<void> {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw fileFailure(`make the folder ${JSON.stringify(folder)}`, error);
  }
  const charts = formatCharts(rows);
  for (const { name, svg } of charts) await deliver(join(folder, `${name}.svg`), () => svg);
  printMessage(`Wrote ${plural(charts.length, "chart")} to ${folder}.`);
}
