import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { builtFiles, folderOf, manifestOf } from "./packages.js";

/**
 * Gives each entry of a package the `require` form that its manifest names. An entry is one file,
 * since between CommonJS modules every call and constant of a hot loop would be a property read.
 */
export function buildCommonJs(name: string): void {
  const folder = folderOf(name);
  for (const entry of Object.values(manifestOf(name).exports)) {
    if (typeof entry === "string") continue;
    buildSync({
      absWorkingDir: folder,
      entryPoints: [entry.default],
      outfile: entry.require,
      bundle: true,
      packages: "external",
      platform: "node",
      format: "cjs",
    });
  }
  // TypeScript tells a declaration's module system by its extension, so each gets a twin.
  for (const file of builtFiles(name, /\.d\.ts$/)) {
    const types = readFileSync(join(folder, file), "utf8");
    writeFileSync(
      join(folder, file.replace(/ts$/, "cts")),
      types.replace(/("\.\.?\/[^"]+)\.js"/g, '$1.cjs"'),
    );
  }
}
