// What a water takes notice of in its scene.

import { DryVolume } from "./dry_volume.js";
import { Wake } from "./wakes.js";

/**
 * The visible wakes, dry volumes and lamps.
 * @param {import("three").Object3D} water
 */
export function surroundingsOf(water) {
  /** @type {{wakes: Wake[], volumes: DryVolume[], lamps: import("three").PointLight[]}} */
  const found = { wakes: [], volumes: [], lamps: [] };
  let root = water;
  while (root.parent) root = root.parent;
  root.traverseVisible((object) => {
    if (object instanceof Wake) found.wakes.push(object);
    else if (object instanceof DryVolume) found.volumes.push(object);
    else if ("isPointLight" in object || "isSpotLight" in object) found.lamps.push(/** @type {import("three").PointLight} */ (/** @type {unknown} */ (object)));
  });
  return found;
}
