// `npm install git+…` installs only the root package, so this copies the built packages into the
// root's dist folder, where they import each other through the root's own name.
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { builtFiles, folderOf, PACKAGES, ROOT } from "./packages.js";

const IMPORT = /(?<=from "|(?:require|import)\(")@statespace\//g;

rmSync(join(ROOT, "dist"), { recursive: true, force: true });
for (const name of PACKAGES) {
  for (const file of builtFiles(name, /\.(c?js|d\.c?ts)$/)) {
    const target = join(ROOT, "dist", name, file);
    const text = readFileSync(join(folderOf(name), file), "utf8");
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, text.replace(IMPORT, "statespace/"));
  }
  const bin = join(folderOf(name), "bin");
  if (existsSync(bin)) cpSync(bin, join(ROOT, "dist", name, "bin"), { recursive: true });
}
