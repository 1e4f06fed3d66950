// Checks what a game asks of `loadWater`.

import { edgesOf, sizeOf } from "./outline.js";

/**
 * @param {import("./water.js").Bake} bake
 * @param {import("./types.js").WaterOptions} options
 * @returns {import("./view.js").Options}
 */
export function checked(bake, { size = bake.size, depth = 5, quality = "high", shape = "rectangle", outline, mesh, walls = false, mirror = false }) {
  const refuse = (/** @type {string} */ problem) => {
    throw new RangeError(`waterbake: ${problem}`);
  };
  if (size.length !== 2 || !(size.every((side) => side > 0 && side < Infinity) || size.every((side) => side === 0))) {
    refuse(`size is [${size}]; give a width and a length above 0, or [0, 0] for an ocean`);
  }
  if (!(depth > 0 && depth < Infinity)) refuse(`depth is ${depth}; give the metres that the water reaches down, above 0`);
  if (quality !== "high" && quality !== "low") refuse(`quality is "${quality}"; give "high" or "low"`);
  if (shape !== "rectangle" && shape !== "round") refuse(`shape is "${shape}"; give "rectangle" or "round", or an outline`);
  const edges = edgesOf({ size, shape, outline, mesh, walls });
  const extent = outline || mesh ? sizeOf(edges) : size;
  if (mesh && edges.length === 0) refuse("the mesh has no triangle that faces up; turn it over, or lay it flat with rotateX(-Math.PI / 2)");
  if (outline && !(edges.length > 2 && extent.every((side) => side > 0 && side < Infinity))) refuse("the outline has no area; give three or more corners as [x, z]");
  if ((walls || shape === "round") && extent[0] === 0) refuse("an ocean has no walls or shape; give a size");
  if (bake.constants.bodies.length + bake.constants.coasts.length && extent[0] > 0) refuse("coasts, lakes and rivers have their own shapes; leave out size");
  return { size: extent, depth, quality, edges, walls, mirror };
}
