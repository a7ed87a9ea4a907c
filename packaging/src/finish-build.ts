// What is left to build once TypeScript has compiled the packages as ES modules.
import { bundleCommand } from "./bundle-command.js";
import { buildCommonJs } from "./commonjs.js";
import { copyShell } from "./copy-shell.js";
import { PACKAGES } from "./packages.js";

for (const name of PACKAGES) buildCommonJs(name);
bundleCommand();
copyShell();
