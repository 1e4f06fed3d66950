// Written by waterbake, and replaced by each bake.

import { load } from "./waterbake/water.js";

export { buoyancy } from "./waterbake/buoyancy.js";
export { DryVolume } from "./waterbake/dry_volume.js";
export { Wake } from "./waterbake/wakes.js";

/** @type {import("./waterbake/water.js").Bake} */
const bake = {
  ...WATER_BAKE,
};

/** @param {import("./waterbake/types.js").WaterOptions} [options] */
export const loadWater = (options) => load(bake, options);
