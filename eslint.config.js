import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "bindings/js/wasm/", "web/libsudoku/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.nodeBuiltin } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
];
