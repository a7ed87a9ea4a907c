// Bundles the prime-path command, with what it uses of core, into one CommonJS file. Loading it as
// eighty ES modules takes three times as long as starting Node and answering a contest file.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const folder = fileURLToPath(new URL("../../packages/prime-path/", import.meta.url));
const { version, dependencies } = JSON.parse(readFileSync(`${folder}package.json`, "utf8")) as {
  version: string;
  dependencies: Record<string, string>;
};
// The decoder is bundled too, since it comes only as ES modules.
const licence = readFileSync(`${folder}node_modules/@exodus/bytes/LICENSE`, "utf8");

buildSync({
  absWorkingDir: folder,
  entryPoints: ["dist/cli/main.js"],
  outfile: "dist/command.cjs",
  bundle: true,
  platform: "node",
  target: "node20",
  format: "cjs",
  external: Object.keys(dependencies).filter((name) => name !== "@statespace/core"),
  footer: { js: `/*! This file includes parts of @exodus/bytes.\n\n${licence}*/` },
  define: { VERSION: JSON.stringify(version) },
});
