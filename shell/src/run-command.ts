import { EXIT_BAD_INPUT, Failure, fileFailure } from "./failure.js";
import { nameCommand, printMessage } from "./output.js";

/** Runs a command, and turns its failure into a message and an exit status. */
export function runCommand(name: string, main: () => Promise<void>): Promise<void> {
  nameCommand(name);
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, is no failure.
    if (error.code !== "EPIPE") fail(fileFailure("write to standard output", error));
    process.exit();
  });
  return main().catch(fail);
}

function fail(error: unknown): void {
  // It goes by the name, so that a command which searches in another process need not load core.
  const isMisuse = error instanceof Error && error.name === "SearchError";
  const failure = isMisuse ? new Failure(error.message, EXIT_BAD_INPUT) : error;
  if (!(failure instanceof Failure)) throw error;
  printMessage(failure.message, failure.excerpt);
  process.exitCode = failure.status;
}
