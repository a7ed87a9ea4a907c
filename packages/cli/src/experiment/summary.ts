import { basename } from "node:path";
import { comparisonRows, type ComparisonRow } from "@statespace/core";
import { printMessage } from "#shell/output";
import { formatRows, type ReportFormat } from "#shell/report-formats";
import { plural } from "#shell/words";
import { formatCount } from "../progress.js";
import { countRuns, flagsOf, missingRuns, resultFor, runAt } from "./experiment.js";
import type { Journal, Writer } from "./journal.js";

const NOT_RUN = { status: "stopped", reason: "not run" } as const;

export function rowsOf({ experiment, results }: Journal): ComparisonRow[] {
  const missing = missingRuns(experiment, results).map((number) =>
    resultFor(experiment, runAt(experiment, number), NOT_RUN),
  );
  return comparisonRows([...results.values(), ...missing]);
}

/** The report's text. Where its format has no room for the summary, that goes to stderr. */
export function reportOf(journal: Journal, rows: ComparisonRow[], format: ReportFormat): string {
  const summary = summaryOf(journal);
  const title = `Strategies compared on ${basename(journal.experiment.file)}`;
  const text = formatRows(rows, format, { title, subtitle: summary });
  if (format === "table" || format === "markdown") return `${text}\n${summary}\n`;
  if (format !== "html") printMessage(summary);
  return text;
}

/** How much has run, and all that its times depend on. */
function summaryOf({ experiment, results, writers }: Journal): string {
  const total = countRuns(experiment);
  const done =
    results.size === total
      ? `${formatCount(total)} run${total === 1 ? "" : "s"}`
      : `${formatCount(results.size)} of ${formatCount(total)} runs`;
  const rest = results.size === total ? "" : ` ${formatCount(total - results.size)} not run yet.`;
  if (writers.length === 0) return `${done}.${rest}`;

  const each = (name: keyof Writer): string[] => [
    ...new Set(writers.map((writer) => String(writer[name]).replace(/[^\w.-]/g, ""))),
  ];
  const jobs = each("jobs")
    .sort((a, b) => Number(a) - Number(b))
    .join(" or ");
  const inShards = writers.some(({ shard }) => shard !== undefined) ? " in each shard" : "";
  const hosts = each("host");
  const parts = [
    done,
    `${jobs} job${jobs === "1" ? "" : "s"} at once${inShards}`,
    `on ${hosts.length === 1 ? hosts[0] : plural(hosts.length, "host")}`,
    `Node ${each("node").join(" and ")}`,
    `statespace ${each("statespace").join(" and ")}`,
    flagsOf(experiment.limits).join(" "),
  ];
  return `${parts.filter(Boolean).join(", ")}.${rest}`;
}
