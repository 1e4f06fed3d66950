import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["examples/three/water", "examples/three/dist"] },
  js.configs.recommended,
  // Each bake's own fields take the place of WATER_BAKE.
  { languageOptions: { globals: { ...globals.browser, process: "readonly", WATER_BAKE: "readonly" } } },
];
