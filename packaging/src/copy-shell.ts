import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { folderOf, ROOT } from "./packages.js";

/**
 * The shell package is not published, so the statespace command carries a copy, which its manifest
 * names `#shell`. It cannot be one bundle as prime-path is, since it starts its own modules as threads.
 */
export function copyShell(): void {
  const copy = join(folderOf("cli"), "dist/shell");
  rmSync(copy, { recursive: true, force: true });
  cpSync(join(ROOT, "shell/dist"), copy, { recursive: true });
}
