import * as fs from "node:fs";
import { dirname } from "node:path";
import { fileFailure } from "./failure.js";
import { clearProgress, print } from "./output.js";

/**
 * Sends the text that `produce` makes to a file, or to stdout if there is none. A bad path is
 * refused before the work starts, and an existing file is replaced only by a complete one.
 */
export async function deliver(file: string | undefined, produce: () => string): Promise<void> {
  if (file === undefined) return print(produce());
  const attempt = <T>(action: () => T): T => {
    try {
      return action();
    } catch (error) {
      throw fileFailure(`write ${JSON.stringify(file)}`, error);
    }
  };
  const existing = attempt(() => fs.statSync(file, { throwIfNoEntry: false }));
  attempt(() => {
    if (existing?.isDirectory()) throw Object.assign(new Error(), { code: "EISDIR" });
    fs.accessSync(existing ? file : dirname(file), fs.constants.W_OK);
  });
  const text = produce();
  clearProgress();
  attempt(() => {
    // A device or pipe cannot be replaced, and a link should go on pointing to the file.
    if (existing && !existing.isFile()) fs.writeFileSync(file, text);
    else replace(existing ? fs.realpathSync(file) : file, text, existing?.mode);
  });
}

function replace(file: string, text: string, mode: number | undefined): void {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    fs.writeFileSync(draft, text, { mode });
    fs.renameSync(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
