import js from "@eslint/js";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Build elements with web/dom.js, which keeps text as text.",
}));

export default [
  { ignores: ["build*/", "examples/javascript/types/"] },
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["examples/**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["web/**/*.js"],
    languageOptions: { globals: { ...globals.browser, Chart: "readonly" } },
    rules: { "no-restricted-properties": ["error", ...markupSinks] },
  },
];
