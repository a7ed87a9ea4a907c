import { createRequire } from "node:module";

// The name is mapped in the manifest, which lies elsewhere in the package installed from git.
export const { version: VERSION } = createRequire(import.meta.url)("#manifest") as {
  version: string;
};
