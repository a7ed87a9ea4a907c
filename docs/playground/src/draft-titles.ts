import { readCode } from "./code/format.js";
import { STARTERS } from "./code/starters.js";
import type { Draft } from "./draft-store.js";
import { describeBoard } from "./grid/board.js";

const MAX_LINE = 48;
const TIME = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "medium" });

/** A title for each of one scene's drafts, of which no two are the same. */
export function titlesOf(drafts: readonly Draft[]): string[] {
  const fields = drafts.map((draft) => draft.fields);
  const isCode = drafts.at(0)?.scene === "code";
  const summaries = isCode ? rarestLines(fields.map(readCode)) : fields.map(describeBoard);
  return drafts.map(
    ({ savedAt }, i) => `${drafts.length - i}. ${TIME.format(savedAt)} · ${summaries[i]}`,
  );
}

/** Drafts mostly begin alike, so each goes by its first line that the fewest others have. */
function rarestLines(programs: readonly string[]): string[] {
  const linesOf = (code: string): string[] => [...new Set(code.match(/\S.*/g))];
  const counts = new Map<string, number>();
  for (const line of [...programs, ...Object.values(STARTERS)].flatMap(linesOf)) {
    counts.set(line, (counts.get(line) ?? 0) + 1);
  }
  const count = (line: string): number => counts.get(line) ?? 0;
  return programs.map((code) => {
    const [line = "empty"] = linesOf(code).sort((a, b) => count(a) - count(b));
    // What is added to a line is most often at its end.
    const half = MAX_LINE / 2;
    return line.length > MAX_LINE ? `${line.slice(0, half)}…${line.slice(-half)}` : line;
  });
}
