import { closeSync, constants, fstatSync, ftruncateSync, openSync, writeSync } from "node:fs";

/**
 * Replaces a file's content in place, so that it keeps its mode, owner and links. The end is written
 * first: that is where a full disk or a size limit shows, and it can still be taken back.
 */
export function overwrite(file: string, chunks: Buffer[]): void {
  const size = chunks.reduce((sum, { length }) => sum + length, 0);
  const descriptor = openSync(file, constants.O_WRONLY);
  try {
    const oldSize = fstatSync(descriptor).size;
    const split = Math.min(oldSize, size - 1);
    try {
      writeRange(descriptor, chunks, split, size);
    } catch (error) {
      if (size > oldSize) ftruncateSync(descriptor, oldSize);
      throw error;
    }
    writeRange(descriptor, chunks, 0, split);
    ftruncateSync(descriptor, size);
  } finally {
    closeSync(descriptor);
  }
}

/** Writes the bytes from `start` up to `end` of the joined chunks, at that place in the file. */
function writeRange(descriptor: number, chunks: Buffer[], start: number, end: number): void {
  let offset = 0;
  for (const chunk of chunks) {
    const stop = Math.min(end, offset + chunk.length);
    for (let at = Math.max(start, offset); at < stop;)
      at += writeSync(descriptor, chunk, at - offset, stop - at, at);
    offset += chunk.length;
  }
}
