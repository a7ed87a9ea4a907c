import * as fs from "node:fs";
import { dirname } from "node:path";
import { fileFailure } from "./failure.js";
import { chunksOf, clearProgress, print, STDOUT, type Text } from "./output.js";
import { overwrite } from "./overwrite.js";

/**
 * Sends the text that `produce` makes to a file, or to stdout if there is none or it is `-`. A bad
 * path is refused before the work starts, and a file is not touched until its new text is complete.
 */
export async function deliver(file: string | undefined, produce: () => Text): Promise<void> {
  if (file === undefined || file === "-") return print(produce());
  const attempt = <T>(action: () => T): T => {
    try {
      return action();
    } catch (error) {
      throw fileFailure(`write ${JSON.stringify(file)}`, error);
    }
  };
  const existing = attempt(() => fs.statSync(file, { bigint: true, throwIfNoEntry: false }));
  const descriptor = existing && descriptorOf(file, existing);
  if (descriptor === STDOUT) return print(produce());
  attempt(() => {
    if (existing?.isDirectory()) throw Object.assign(new Error(), { code: "EISDIR" });
    if (existing) fs.accessSync(file, fs.constants.W_OK);
    // The folder that counts for a dangling link is its target's, and opening it will tell.
    else if (!fs.lstatSync(file, { throwIfNoEntry: false }))
      fs.accessSync(dirname(file), fs.constants.W_OK);
  });

  const chunks = Array.from(chunksOf(produce()), (chunk) => Buffer.from(chunk));
  clearProgress();
  attempt(() => {
    if (descriptor !== undefined) writeAll(descriptor, chunks);
    else if (existing?.isFile()) overwrite(file, chunks);
    else writeAfresh(file, chunks, existing === undefined);
  });
}

/** The descriptor that a name such as /dev/stdout stands for. Opening it again would undo a `>>`. */
function descriptorOf(file: string, status: fs.BigIntStats): number | undefined {
  const isSame = (descriptor: number): boolean => {
    const { dev, ino } = fs.fstatSync(descriptor, { bigint: true });
    return dev === status.dev && ino === status.ino;
  };
  if (isSame(STDOUT)) return STDOUT;
  const number = file === "/dev/stderr" ? "2" : /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(file)?.[1];
  return number !== undefined && status.isFile() ? Number(number) : undefined;
}

/** Writes a file that must not exist yet, whole or not at all. */
export function createFile(file: string, text: string): void {
  writeAfresh(file, [Buffer.from(text)], true, "wx");
}

/** Writes to a device, a pipe or a new file. Half of a new file is not left behind. */
function writeAfresh(file: string, chunks: Buffer[], isNew: boolean, flags = "w"): void {
  const descriptor = fs.openSync(file, flags);
  try {
    writeAll(descriptor, chunks);
  } catch (error) {
    if (isNew) fs.rmSync(fs.realpathSync(file));
    throw error;
  } finally {
    fs.closeSync(descriptor);
  }
}

function writeAll(descriptor: number, chunks: Buffer[]): void {
  for (const chunk of chunks) fs.writeFileSync(descriptor, chunk);
}
