// Written by waterbake, and replaced by each bake.

import type { Water, WaterOptions } from "./waterbake/types.js";

export type { Water, WaterLook, WaterOptions } from "./waterbake/types.js";

/** Loads this bake as an object to add to a scene. */
export function loadWater(options?: WaterOptions): Promise<Water>;
