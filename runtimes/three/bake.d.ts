// Written by waterbake, and replaced by each bake.

import type { Buoyancy, DryVolumeObject, WakeObject, Water, WaterOptions } from "./waterbake/types.js";

export type { Hull, RigidBody, Water, WaterLook, WaterOptions } from "./waterbake/types.js";

/** Loads this bake as an object to add to a scene. */
export function loadWater(options?: WaterOptions): Promise<Water>;

/** The force and the torque that float a hull, for any physics library. */
export const buoyancy: Buoyancy;

/** Leaves a wake in whichever water it moves through. */
export const Wake: new (options?: Partial<Pick<WakeObject, "size">>) => WakeObject;

/** A box or a convex mesh in which no water is drawn. */
export const DryVolume: new (options?: Partial<Pick<DryVolumeObject, "size" | "mesh">>) => DryVolumeObject;
