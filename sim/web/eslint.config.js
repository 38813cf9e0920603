// It is run from the project's root, so that it reaches the emulator's scripts too.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["sim/web/page/*.js", "tests/support/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["sim/web/page/offline.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tools/emulator/rp2040/*.mjs"], languageOptions: { globals: globals.node } },
  // Its scratch variables start as integers, so that the compiler never has to allow for `undefined`.
  { files: ["tools/emulator/rp2040/thumb.mjs"], rules: { "no-useless-assignment": "off" } },
];
