// One lake or river. A point is in the space of the water object, and lengths are metres.

import { BufferAttribute, BufferGeometry, DataTexture, DataUtils, HalfFloatType, LinearFilter, MathUtils, RGBAFormat, Vector3 } from "three";

/**
 * @typedef {object} Constants
 * @property {number[]} centre The centre of its maps, at its level.
 * @property {number[]} extent Half of the width and length of its maps, and how far under its surface a point still lies in it.
 * @property {number[]} size Its maps' width and height in texels.
 * @property {number[]} uniforms
 * @property {number[]} offsets Where the mesh's positions and indices, the levels and the field start, and where the last ends.
 */

export class Body {
  #size;
  /** A river's surface above the centre. It is empty for a lake. */
  #levels;
  /** Four half floats a texel: the flow along x and z, the distance to the shore, and the foam. */
  #field;

  /**
   * @param {Constants} constants
   * @param {ArrayBuffer} data
   */
  constructor({ centre, extent, size, uniforms, offsets }, data) {
    const [positions, indices, levels, field] = [0, 1, 2, 3].map((part) => data.slice(offsets[part], offsets[part + 1]));
    this.#size = size;
    this.#levels = new Float32Array(levels);
    this.#field = new Uint16Array(field);
    this.centre = new Vector3().fromArray(centre);
    this.extent = new Vector3().fromArray(extent);
    this.uniforms = uniforms;
    this.geometry = new BufferGeometry()
      .setAttribute("position", new BufferAttribute(new Float32Array(positions), 3))
      .setIndex(new BufferAttribute(new Uint32Array(indices), 1));
    this.geometry.computeVertexNormals();
    this.texture = new DataTexture(this.#field, size[0], size[1], RGBAFormat, HalfFloatType);
    Object.assign(this.texture, { minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true });
  }

  /**
   * The distance to the shore: positive in the water, and negative on land.
   * @param {Vector3} point
   */
  shore({ x, z }) {
    const beyond = Math.hypot(Math.max(Math.abs(x - this.centre.x) - this.extent.x, 0), Math.max(Math.abs(z - this.centre.z) - this.extent.y, 0));
    const inside = this.#channel(x, z, 2);
    return beyond > 0 ? Math.min(inside, 0) - beyond : inside;
  }

  /** @param {{x: number, z: number}} point */
  level({ x, z }) {
    return this.centre.y + this.#sample(x, z, (texel) => this.#levels[texel] ?? 0);
  }

  /** @param {Vector3} point */
  normal({ x, z }) {
    const step = (2 * this.extent.x) / this.#size[0];
    const alongX = this.level({ x: x - step, z }) - this.level({ x: x + step, z });
    return new Vector3(alongX, 2 * step, this.level({ x, z: z - step }) - this.level({ x, z: z + step })).normalize();
  }

  /** @param {Vector3} point */
  velocity(point) {
    const flow = new Vector3(this.#channel(point.x, point.z, 0), 0, this.#channel(point.x, point.z, 1));
    const normal = this.normal(point);
    return flow.setY(-flow.dot(normal) / normal.y);
  }

  /**
   * @param {number} x
   * @param {number} z
   * @param {number} channel
   */
  #channel(x, z, channel) {
    return this.#sample(x, z, (texel) => DataUtils.fromHalfFloat(this.#field[4 * texel + channel]));
  }

  /**
   * A bilinear look-up.
   * @param {number} x
   * @param {number} z
   * @param {(texel: number) => number} read
   */
  #sample(x, z, read) {
    const [column, row] = [(x - this.centre.x) / this.extent.x, (z - this.centre.z) / this.extent.y].map((share, axis) =>
      MathUtils.clamp(((share + 1) * this.#size[axis] - 1) / 2, 0, this.#size[axis] - 1.000001),
    );
    const first = Math.floor(row) * this.#size[0] + Math.floor(column);
    const [upper, lower] = [first, first + this.#size[0]].map((at) => MathUtils.lerp(read(at), read(at + 1), column % 1));
    return MathUtils.lerp(upper, lower, row % 1);
  }
}

/**
 * The highest body at a point, or on land the nearest.
 * @param {Body[]} bodies
 * @param {Vector3} point
 * @returns {Body | undefined}
 */
export function bodyAt(bodies, point) {
  const ranked = bodies.map((body) => ({ body, shore: Math.min(body.shore(point), 0), level: body.level(point) }));
  return ranked.sort((a, b) => b.shore - a.shore || b.level - a.level)[0]?.body;
}
