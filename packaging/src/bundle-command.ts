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

buildSync({
  absWorkingDir: folder,
  entryPoints: ["dist/cli/main.js"],
  outfile: "dist/command.cjs",
  bundle: true,
  platform: "node",
  target: "node20",
  format: "cjs",
  external: Object.keys(dependencies).filter((name) => name !== "@statespace/core"),
  define: { VERSION: JSON.stringify(version) },
});
