import js from "@eslint/js";
import astro from "eslint-plugin-astro";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const forbidImports = (files, regex, message) => ({
  files,
  rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
});

export default defineConfig(
  globalIgnores([".astro", ".toolchain", "dist", "lib", "test-results"]),
  js.configs.recommended,
  {
    files: ["src/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  astro.configs.recommended,
  { rules: { eqeqeq: "error", "no-eval": "error", "no-new-func": "error" } },
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  {
    files: ["test/{browser,release}/**", "test/firefox/**", "bench/pages.js"],
    languageOptions: { globals: globals.browser },
  },

  forbidImports(
    ["src/engine/**"],
    "^(?!\\.|@lezer/)|/(cli|components|content|layouts|pages|site)/",
    "The engine depends on nothing but itself and the Java grammar.",
  ),
  {
    files: ["src/engine/**"],
    rules: { "no-restricted-globals": ["error", "window", "document", "process", "Buffer"] },
  },
  forbidImports(
    ["src/cli/**"],
    "/(components|content|layouts|pages|site)/",
    "The command line depends on the engine, not on the site.",
  ),
  forbidImports(
    ["src/components/**"],
    "/(cli|content|layouts|pages)/",
    "Components depend on the engine, not on the pages that use them.",
  ),
);
