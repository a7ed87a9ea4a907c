import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: "./",
  build: { outDir: "../site/playground", emptyOutDir: true },
});
