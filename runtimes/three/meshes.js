// The meshes of the water's surface.

import { BufferGeometry, Float32BufferAttribute, PlaneGeometry } from "three";

/** Metres that an ocean reaches, at least. */
export const HORIZON = 40000;
/** The most cells along a side of a bounded surface. */
export const MAX_CELLS = 256;
/** Along a side of the grid of spray. */
const SPRAY_CELLS = 64;

/**
 * Nested square rings. A vertex holds its cell in x and z, and its ring in y.
 * @param {number} spacing Metres between the finest vertices.
 * @param {number} halfSide Cells from the middle of a ring to its edge.
 * @param {number} reach Metres from the middle to the edge of the last ring, at least.
 * @param {boolean} hasSpray The triangles for spray hold a cell of their own grid, and -1 less their corner.
 */
export function ringsGeometry(spacing, halfSide, reach, hasSpray) {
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
  const withoutSpray = indices.length;
  for (let vertex = 0; hasSpray && vertex < 3 * SPRAY_CELLS ** 2; vertex++) {
    const [x, z] = [Math.floor(vertex / 3) % SPRAY_CELLS, Math.floor(vertex / 3 / SPRAY_CELLS)];
    indices.push(vertices.push(x - SPRAY_CELLS / 2, -1 - (vertex % 3), z - SPRAY_CELLS / 2) / 3 - 1);
  }
  const upward = vertices.map((_, at) => Number(at % 3 === 1));
  return Object.assign(new BufferGeometry(), { userData: { withoutSpray } })
    .setAttribute("position", new Float32BufferAttribute(vertices, 3))
    .setAttribute("normal", new Float32BufferAttribute(upward, 3))
    .setIndex(indices);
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
