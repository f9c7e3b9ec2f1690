import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";
import { readFileSync } from "node:fs";

const { browserslist } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    ...compat.configs["flat/recommended"],
    files: ["ui/**/*.js"],
    // The last edition whose syntax all of the browsers in package.json can parse.
    languageOptions: { ecmaVersion: 2020 },
    settings: { browsers: browserslist, lintAllEsApis: true },
  },
  { files: ["ui/**/too-old.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["simulations/**/*.js"], languageOptions: { sourceType: "script" } },
];
