// The meshes of the water's surface.

import { BufferGeometry, Float32BufferAttribute, PlaneGeometry, Triangle, Vector3 } from "three";

/** Metres that an ocean reaches, at least. */
export const HORIZON = 40000;
/** The most cells along a side of a bounded surface. */
export const MAX_CELLS = 256;
/** Along a side of the grid of spray, and the clouds of a splash. */
const SPRAY_CELLS = 64;
const SPLASH_CLOUDS = 12;

/**
 * Nested square rings. A vertex holds its cell in x and z, and its ring in y.
 * @param {number} spacing Metres between the finest vertices.
 * @param {number} halfSide Cells from the middle of a ring to its edge.
 * @param {number} reach Metres from the middle to the edge of the last ring, at least.
 */
export function ringsGeometry(spacing, halfSide, reach) {
  const side = 2 * halfSide + 1;
  const vertices = [];
  const indices = [];
  for (let ring = 0; ring <= Math.max(Math.ceil(Math.log2(reach / (spacing * halfSide))), 0); ring++) {
    const hole = ring > 0 ? halfSide / 2 : 0;
    for (let z = -halfSide; z <= halfSide; z++) {
      for (let x = -halfSide; x <= halfSide; x++) {
        const at = vertices.push(x, ring, z) / 3 - 1;
        if (Math.max(x, z) < halfSide && Math.max(Math.abs(x + 0.5), Math.abs(z + 0.5)) > hole) {
          indices.push(at, at + side + 1, at + 1, at, at + side, at + side + 1);
        }
      }
    }
  }
  return geometryOf(vertices, indices);
}

/** A triangle for each cloud of drops, as the shader's wb_cloud_vertex takes them. */
export function sprayGeometry() {
  const indices = Array.from({ length: 3 * SPRAY_CELLS * (SPRAY_CELLS + SPLASH_CLOUDS) }, (_, at) => at);
  const vertex = (/** @type {number} */ at) => [(Math.floor(at / 3) % SPRAY_CELLS) - SPRAY_CELLS / 2, 8192 * (1 + (at % 3)), Math.floor(at / 3 / SPRAY_CELLS) - SPRAY_CELLS / 2];
  return geometryOf(indices.flatMap(vertex), indices);
}

/**
 * @param {number[]} vertices Three numbers for each.
 * @param {number[]} indices
 */
export function geometryOf(vertices, indices) {
  const upward = vertices.map((_, at) => Number(at % 3 === 1));
  return new BufferGeometry().setAttribute("position", new Float32BufferAttribute(vertices, 3)).setAttribute("normal", new Float32BufferAttribute(upward, 3)).setIndex(indices);
}

/** @param {BufferGeometry} geometry A user's. */
export function trianglesOf({ attributes: { position }, index }) {
  const corner = (/** @type {number} */ at) => new Vector3().fromBufferAttribute(position, index?.getX(at) ?? at);
  return Array.from({ length: Math.floor((index ?? position).count / 3) }, (_, at) => new Triangle(corner(3 * at), corner(3 * at + 1), corner(3 * at + 2)));
}

/**
 * A rectangle whose vertices are this far apart, or farther if it is large.
 * @param {readonly number[]} size
 * @param {number} spacing
 */
export function boundedGeometry(size, spacing) {
  const [across, along] = size.map((side) => Math.min(Math.max(Math.ceil(side / spacing), 1), MAX_CELLS));
  return new PlaneGeometry(size[0], size[1], across, along).rotateX(-Math.PI / 2);
}
