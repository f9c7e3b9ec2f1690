import { readFileSync } from "node:fs";

const { browserslist } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));

const DONE_WITHOUT = [
  "flexbox-gap", // older.css has margins in its place.
  "css-focus-visible", // The browser's own outline shows instead.
  "css-backdrop-filter", // A blur.
  "css-has", // These three only hide a field that doesn't apply, and back up `touch-action`.
  "css-not-sel-list",
  "css-overscroll-behavior",
];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      { browsers: browserslist, ignorePartialSupport: true, ignore: DONE_WITHOUT },
    ],
    // The browser data above doesn't cover these, each of which breaks a layout in the oldest browsers.
    "property-disallowed-list": ["aspect-ratio", "translate", "rotate", "scale", "/^inset/", "/-(inline|block)(-|$)/"],
    "unit-disallowed-list": ["svh", "dvh", "lvh", "cqw", "cqh", "cqi"],
  },
};
