import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "dist", ".tools", "test-results"] },
  { ...js.configs.recommended, files: ["**/*.js"] },
  { files: ["**/*.js"], rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    // These scripts share one scope, which TypeScript checks across files.
    files: ["web/js/**"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  {
    files: ["**/*.js"],
    ignores: ["web/js/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's needs from its first parameter, even when it has none.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
  {
    files: ["web/styles/*.css"],
    language: "css/css",
    plugins: { css },
    // The oldest browsers are Chrome 109, Firefox 121 and Safari 16.4. They have all that every browser had
    // in 2022. Of the exceptions they either have it too, or lose nothing that matters without it.
    rules: {
      "css/use-baseline": ["error", {
        available: 2022,
        allowAtRules: ["container", "page"],
        allowProperties: ["accent-color", "container", "container-type", "field-sizing", "outline", "page", "resize", "text-wrap", "user-select"],
        allowSelectors: ["has", "marker"],
        allowUnits: ["cqh", "cqw", "lh"],
      }],
    },
  },
];
