import { parse } from "#shell/grammar";
import { runCommand } from "#shell/run-command";
import { createProgram } from "./program.js";

const words = process.argv.slice(2);
const split = words.includes("--") ? words.indexOf("--") : words.length;

// `npm run` starts a script in the clone, but paths are meant from where it was typed.
const { npm_lifecycle_event: script, INIT_CWD: typedIn } = process.env;
if (script === "statespace" && typedIn !== undefined) process.chdir(typedIn);
delete process.env.INIT_CWD;

await runCommand("statespace", () =>
  parse(createProgram(words.slice(split + 1)), words.slice(0, split)),
);
// A process that the problem file has started may hold a job's pipes open, and so keep the command alive.
setTimeout(function exitOnceWritten(): void {
  if (process.stdout.writableLength + process.stderr.writableLength === 0) process.exit();
  setTimeout(exitOnceWritten, 10);
}).unref();
