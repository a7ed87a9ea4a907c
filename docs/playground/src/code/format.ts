import { formatCount } from "../page.js";
import { BadInput } from "../scene.js";
import type { Format } from "../work.js";
import { STARTERS } from "./starters.js";

/** Even with every character escaped, this fits the address bar. */
export const MAX_LENGTH = 50_000;
export const TOO_LONG = `The code may have ${formatCount(MAX_LENGTH)} characters at most.`;

export function writeCode(code: string): string {
  return new URLSearchParams({ size: String(code.length), code }).toString();
}

export function readCode(fields: string): string {
  return new URLSearchParams(fields).get("code") ?? "";
}

export const CODE_FORMAT: Format = {
  names: ["size", "code"],
  starters: Object.values(STARTERS).map(writeCode),
  pick(address) {
    const code = address.get("code");
    if (code === null && !address.has("size")) return writeCode(STARTERS.jugs);
    // Mail and chat programs cut long links, and half a program may still run.
    if (code === null || address.get("size") !== String(code.length)) {
      throw new BadInput("Its code is cut short.");
    }
    if (code.length > MAX_LENGTH) throw new BadInput(TOO_LONG);
    // The editor knows one kind of line end, and would report any other as a change.
    return writeCode(code.replace(/\r\n?/g, "\n"));
  },
};
