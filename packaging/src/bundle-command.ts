import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { folderOf, manifestOf } from "./packages.js";

/**
 * Bundles the prime-path command, with what it uses of core and the shell, into one CommonJS file.
 * Loading it as ES modules takes three times as long as starting Node and answering a contest file.
 */
export function bundleCommand(): void {
  const folder = folderOf("prime-path");
  const { version, dependencies = {} } = manifestOf("prime-path");
  // The decoder is bundled too, since it comes only as ES modules.
  const licence = readFileSync(join(folder, "node_modules/@exodus/bytes/LICENSE"), "utf8");
  buildSync({
    absWorkingDir: folder,
    entryPoints: ["dist/cli/main.js"],
    outfile: "dist/command.cjs",
    bundle: true,
    platform: "node",
    target: "node20",
    format: "cjs",
    // Node scans the whole file at every start.
    minifyWhitespace: true,
    lineLimit: 200,
    external: Object.keys(dependencies).filter((name) => name !== "@statespace/core"),
    footer: { js: `/*! This file includes parts of @exodus/bytes.\n\n${licence}*/` },
    define: { VERSION: JSON.stringify(version) },
  });
}
