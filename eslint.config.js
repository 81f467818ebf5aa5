import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

const page = "crates/fewest/src/replay/page";

export default [
  { ignores: ["**/target/", ".venv/"] },
  {
    files: [`${page}/*.js`, "web/**/*.js", "tests/page/**/*.js", "scripts/*.js"],
    ...js.configs.recommended,
  },
  {
    files: [`${page}/*.js`, "web/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": ["error", { destructuring: "all" }],
      // The user's text must never be parsed as markup.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ["tests/page/**/*.js", "scripts/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["crates/fewest-cli/src/stress/drivers/*.js"],
    ...js.configs.recommended,
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
  {
    files: [`${page}/*.css`, "web/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      ...css.configs.recommended.rules,
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
      "css/use-baseline": "off",
    },
  },
];
