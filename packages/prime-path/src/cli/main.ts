import { SearchError } from "@statespace/core";
import { EXIT_BAD_INPUT, Failure, fileFailure } from "./failure.js";
import { printError } from "./output.js";

async function main([command, ...rest]: string[]): Promise<void> {
  // A contest's run is mostly start-up, and loading the parser would add a third to it.
  const isPlainJudge = command === "judge" && rest.length <= 1 && !rest[0]?.startsWith("-");
  if (isPlainJudge || (command === undefined && !process.stdin.isTTY))
    return (await import("./judge/judge.js")).judge(rest[0]);
  return (await import("./program.js")).runProgram();
}

function fail(error: unknown): void {
  if (!(error instanceof Failure || error instanceof SearchError)) throw error;
  printError(error.message);
  process.exitCode = error instanceof Failure ? error.status : EXIT_BAD_INPUT;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code !== "EPIPE") fail(fileFailure("write to standard output", error));
  process.exit();
});

main(process.argv.slice(2)).catch(fail);
