// The mesh and the material of an ocean, a pool, or one lake or river.

import { Mesh } from "three";
import { waterMaterial } from "./material.js";
import { HORIZON, MAX_CELLS, boundedGeometry, ringsGeometry } from "./meshes.js";

/** @typedef {Record<string, import("three").IUniform>} Uniforms */

/** The index in a body's uniforms of its flag for shadows. */
const SHADOWS = 18;

/**
 * @param {import("./water.js").Bake} bake
 * @param {import("./body.js").Body | undefined} body
 * @param {Uniforms} shared
 * @param {Required<import("./types.js").WaterOptions>} options
 */
export function surfaceMesh({ constants, glsl }, body, shared, { size, depth, quality }) {
  const [spacing, halfSide] = quality === "high" ? [constants.spacing, 40] : [2 * constants.spacing, 20];
  const hasRings = body ? body.constants.shelter > 0 : size[0] === 0;
  const own = {
    wb_grid: hasRings ? [spacing, halfSide] : [Math.max(spacing, Math.max(...size) / MAX_CELLS), 0],
    wb_bounds: body ? [body.centre.x, body.centre.z, body.extent.x, body.extent.y] : [0, 0, size[0] / 2, size[1] / 2],
    wb_level: body?.centre.y ?? 0,
    wb_depth: body?.extent.z ?? depth,
    wb_body: body?.constants.uniforms ?? new Float32Array(36),
    wb_field: body?.field.texture(false),
    wb_level_map: body?.levels.texture(false),
  };
  const uniforms = Object.fromEntries([
    ...Object.keys(shared).map((name) => [name, shared[body?.constants.prefix + name] ?? shared[name]]),
    ...Object.entries(own).map(([name, value]) => [name, { value }]),
  ]);
  const reach = body ? 2 * Math.max(body.extent.x, body.extent.y) : HORIZON;
  const geometry = hasRings ? ringsGeometry(spacing, halfSide, reach) : (body?.geometry() ?? boundedGeometry(size, spacing));
  const surface = new Mesh(geometry, waterMaterial(glsl, uniforms, quality === "low"));
  surface.material.addEventListener("dispose", () => [own.wb_field, own.wb_level_map].forEach((texture) => texture?.dispose()));
  if (body) surface.position.copy(body.centre);
  surface.userData.isWaterSurface = true;
  surface.frustumCulled = !hasRings;
  surface.receiveShadow = body?.constants.uniforms[SHADOWS] !== 0;
  // The vertices of rings that a ray would meet are not where the water is drawn.
  if (hasRings) surface.raycast = () => {};
  return surface;
}
