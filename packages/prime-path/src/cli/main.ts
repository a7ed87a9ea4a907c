import { readFileSync } from "node:fs";
import { SearchError } from "@statespace/core";
import { CommanderError } from "commander";
import { EXIT_BAD_INPUT, Failure, fileFailure } from "./failure.js";
import { printError } from "./output.js";
import { createProgram } from "./program.js";

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code !== "EPIPE") fail(fileFailure("write to standard output", error));
  process.exit();
});

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
    return;
  }
  if (!(error instanceof Failure || error instanceof SearchError)) throw error;
  printError(error.message);
  process.exitCode = error instanceof Failure ? error.status : EXIT_BAD_INPUT;
}

const manifest = readFileSync(new URL("../../package.json", import.meta.url), "utf8");
await createProgram((JSON.parse(manifest) as { version: string }).version)
  .parseAsync()
  .catch(fail);
