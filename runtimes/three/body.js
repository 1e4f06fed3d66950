// One lake or river. Positions are in the space of the water object, and lengths are metres.

import { BufferAttribute, BufferGeometry, MathUtils, Vector2, Vector3 } from "three";
import { StoredMap } from "./stored_map.js";

/**
 * @typedef {object} Constants
 * @property {number[]} centre The centre of its maps, at its level.
 * @property {number[]} extent Half of the width and length of its maps, and how far under its surface a point still lies in it.
 * @property {number} shelter Metres from the shore in which waves die down. It is 0 if the body has none.
 * @property {number[]} uniforms
 * @property {string} prefix What the names of its own textures start with.
 * @property {import("./stored_map.js").Constants} field The flow along x and z, the distance to the shore, and the foam.
 * @property {import("./stored_map.js").Constants} level The surface above the centre, as the sum of two channels.
 * @property {number[]} mesh Where its positions and its indices start, and where those end.
 */

/** A river that is closer than this to a lake's level lies in that lake. */
const SAME_LEVEL = 0.002;

export class Body {
  #data;

  /**
   * @param {Constants} constants
   * @param {ArrayBuffer} data
   */
  constructor(constants, data) {
    this.#data = data;
    this.constants = constants;
    this.centre = new Vector3().fromArray(constants.centre);
    this.extent = new Vector3().fromArray(constants.extent);
    this.field = new StoredMap(constants.field, data);
    this.levels = new StoredMap(constants.level, data);
  }

  geometry() {
    const [positions, indices] = [0, 1].map((part) => this.#data.slice(this.constants.mesh[part], this.constants.mesh[part + 1]));
    const geometry = new BufferGeometry()
      .setAttribute("position", new BufferAttribute(new Float32Array(positions), 3))
      .setIndex(new BufferAttribute(new Uint32Array(indices), 1));
    geometry.computeVertexNormals();
    return geometry;
  }

  /**
   * The distance to the shore: positive in the water, and negative on land.
   * @param {Vector2} at
   */
  shore(at) {
    const beyond = Math.hypot(Math.max(Math.abs(at.x - this.centre.x) - this.extent.x, 0), Math.max(Math.abs(at.y - this.centre.z) - this.extent.y, 0));
    const inside = this.#sample(this.field, at)[2];
    return beyond > 0 ? Math.min(inside, 0) - beyond : inside;
  }

  /** @param {Vector2} at */
  level(at) {
    const [coarse, fine] = this.#sample(this.levels, at);
    return this.centre.y + coarse + fine;
  }

  /** @param {Vector2} at */
  slope(at) {
    const texel = (2 * this.extent.x) / this.field.width;
    const rises = [new Vector2(texel, 0), new Vector2(0, texel)].map((step) => this.level(at.clone().add(step)) - this.level(at.clone().sub(step)));
    return new Vector2(...rises).divideScalar(2 * texel);
  }

  /** @param {Vector2} at */
  velocity(at) {
    const [x, z] = this.#sample(this.field, at);
    return new Vector3(x, this.slope(at).dot(new Vector2(x, z)), z);
  }

  /**
   * The share of the waves that reaches a position. They die down at the shore and in a current.
   * @param {Vector2} at
   */
  exposure(at) {
    const [[x, z, shore], { shelter }] = [this.#sample(this.field, at), this.constants];
    return shelter > 0 ? MathUtils.smoothstep(shore, 0, shelter) * (1 - MathUtils.smoothstep(Math.hypot(x, z), 0.01, 0.12)) : 0;
  }

  /**
   * @param {StoredMap} map
   * @param {Vector2} at
   */
  #sample(map, at) {
    return map.sample(0, 0.5 + (at.x - this.centre.x) / (2 * this.extent.x), 0.5 + (at.y - this.centre.z) / (2 * this.extent.y));
  }
}

/**
 * The highest body at a position, or on land the nearest.
 * @param {Body[]} bodies
 * @param {Vector2} at
 * @returns {Body | undefined}
 */
export function bodyAt(bodies, at) {
  const ranked = bodies.map((body) => ({ body, shore: Math.min(body.shore(at), 0), level: body.level(at) - (body.levels.width > 1 ? SAME_LEVEL : 0) }));
  return ranked.sort((a, b) => b.shore - a.shore || b.level - a.level)[0]?.body;
}
