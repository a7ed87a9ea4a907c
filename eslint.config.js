import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

/** The folders of core, lowest first. Each imports only from those before it. */
const LAYERS = [
  ["contract"],
  ["space"],
  ["store"],
  ["engine"],
  ["graph"],
  ["strategies"],
  ["tools"],
  ["report", "graphology"],
];

const layerRules = LAYERS.flatMap((folders, level) =>
  folders.map((folder) => {
    const barred = [
      ...LAYERS.slice(level)
        .flat()
        .filter((other) => other !== folder),
      "index\\.js",
    ];
    const regex = `^(\\.\\./)+(${barred.join("|")})(/|$)`;
    const message = `${folder}/ may import only from the folders below it.`;
    return {
      files: [`packages/core/src/${folder}/**`],
      rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
    };
  }),
);

export default defineConfig(
  globalIgnores(["**/dist/", "docs/site/"]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ["**/*.cjs"],
    languageOptions: { sourceType: "commonjs" },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  {
    files: ["**/src/**/*.ts"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // Arguments from plain JavaScript are widened on purpose before they are checked.
      "@typescript-eslint/no-unnecessary-type-assertion": "off",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  layerRules,
);
