// `npm install git+…` installs only the root package, so this copies the built packages into the
// root's dist folder, where they import each other through the root's own name.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../../", import.meta.url));

rmSync(join(root, "dist"), { recursive: true, force: true });
for (const name of ["core", "grid", "prime-path"]) {
  for (const part of name === "prime-path" ? ["dist", "bin"] : ["dist"]) {
    const source = join(root, "packages", name, part);
    for (const file of readdirSync(source, { recursive: true, encoding: "utf8" })) {
      if (!/\.(c?js|d\.ts)$/.test(file) || /^cli[\\/]/.test(file)) continue;
      const target = join(root, "dist", name, part, file);
      const text = readFileSync(join(source, file), "utf8");
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, text.replaceAll('from "@statespace/', 'from "statespace/'), {
        mode: part === "bin" ? 0o755 : 0o644,
      });
    }
  }
}
