import { defineConfig } from "vitest/config";

const project = (name, include) => ({ extends: true, test: { name, include } });

export default defineConfig({
  test: {
    projects: [
      project("unit", ["{packages/*,examples,docs,bench}/test/**/*.test.ts"]),
      project("long", ["{packages/*,examples}/long-test/**/*.test.ts"]),
      project("site", ["docs/site-test/**/*.test.ts"]),
      project("packages", ["packaging/test/**/*.test.ts"]),
    ],
    // Tests run against the built packages, which Node then loads as it does for a user.
    server: { deps: { external: [/\/dist\//] } },
    // Tests read what programs print, and Node colours numbers if the shell forces colour.
    env: { FORCE_COLOR: "0" },
    // Concurrent tests start processes, and more of those than cores only slows each.
    maxConcurrency: 3,
    testTimeout: 120_000,
    hookTimeout: 600_000,
  },
});
