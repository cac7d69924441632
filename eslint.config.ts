import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["**/dist/", "**/target/"]),
  js.configs.recommended,
  {
    files: ["**/*.{ts,tsx}"],
    ignores: ["tests/"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  { files: ["tests/**/*.{ts,mts}"], extends: [typescript.configs.recommended] },
  {
    files: ["tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, ...globals.webextensions } },
  },
);
