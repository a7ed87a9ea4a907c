import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: "./",
  // The largest chunk is the code editor, which only its own scene loads.
  build: { outDir: "../site/playground", emptyOutDir: true, chunkSizeWarningLimit: 600 },
});
