import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages/*,examples,docs,bench}/test/**/*.test.ts"],
    // Tests run against the built packages, which Node then loads as it does for a user.
    server: { deps: { external: [/\/dist\//] } },
    testTimeout: 120_000,
  },
});
