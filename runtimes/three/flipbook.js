// A flipbook on the CPU: a small copy of its height or displacement, played as the shader plays it.

import { Vector2, Vector3 } from "three";
import { StoredMap, fract } from "./stored_map.js";

export class Flipbook {
  #constants;

  /**
   * @param {import("./waves.js").Constants} constants
   * @param {ArrayBuffer} data
   */
  constructor(constants, data) {
    this.#constants = constants;
    this.shape = new StoredMap(constants.shape, data);
  }

  /**
   * Metres that a still has scrolled.
   * @param {number} seconds
   */
  scrolled(seconds) {
    const { tile, scroll, period } = this.#constants;
    return tile.map((side, axis) => side * fract((scroll[axis] * seconds) / period));
  }

  /**
   * Metres that the water of a rest position has moved.
   * @param {Vector2} rest
   * @param {number} seconds
   */
  offset(rest, seconds) {
    const [{ tile, duration, loops, crossFades }, { layers, channels }] = [this.#constants, this.shape];
    const sum = new Vector3();
    if (layers === 0) return sum;
    const [scrollX, scrollZ] = this.scrolled(seconds);
    const now = fract(seconds / duration) * layers;
    const first = Math.min(Math.floor(now + 1e-9), layers - 1);
    const next = loops ? (first + 1) % layers : Math.min(first + 1, layers - 1);
    const share = crossFades ? now - first : 0;
    for (const [layer, weight] of [[first, 1 - share], [next, share]]) {
      const [x, y, z] = this.shape.sample(layer, (rest.x - scrollX) / tile[0], (rest.y - scrollZ) / tile[1]);
      sum.addScaledVector(channels === 1 ? new Vector3(0, x, 0) : new Vector3(x, y, z), weight);
    }
    return sum;
  }

  /**
   * The slope of waves that are `scale` times as high, over one texel to each side.
   * @param {Vector2} rest
   * @param {number} seconds
   * @param {number} scale
   */
  slope(rest, seconds, scale) {
    if (this.shape.layers === 0) return new Vector2();
    const texel = this.#constants.tile[0] / this.shape.width;
    const [alongZ, alongX] = [new Vector2(0, texel), new Vector2(texel, 0)].map((step) => {
      const change = this.offset(rest.clone().add(step), seconds).sub(this.offset(rest.clone().sub(step), seconds));
      return change.multiplyScalar(scale / 2).add(new Vector3(step.x, 0, step.y));
    });
    const { x, y, z } = alongZ.cross(alongX).normalize();
    return new Vector2(x, z).divideScalar(-Math.max(y, 0.1));
  }
}
