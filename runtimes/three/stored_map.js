// One map in a bake's bytes, which is both queried and drawn.

import { DataArrayTexture, DataTexture, DataUtils, HalfFloatType, LinearFilter, MathUtils, RGBAFormat, RGFormat, RedFormat } from "three";

/**
 * @typedef {object} Constants
 * @property {number[]} size Its width and height in texels.
 * @property {number} layers Its bands or frames. A map that the bake lacks has none.
 * @property {number} channels Half floats a texel: 1, 2 or 4.
 * @property {boolean} wraps
 * @property {number} start Its first byte.
 */

/** @param {number} value */
export const fract = (value) => value - Math.floor(value);

export class StoredMap {
  #halves;
  #texel = new Float64Array(4);

  /**
   * @param {Constants} constants
   * @param {ArrayBuffer} data
   */
  constructor({ size, layers, channels, wraps, start }, data) {
    this.width = size[0];
    this.height = size[1];
    this.layers = layers;
    this.channels = channels;
    this.wraps = wraps;
    this.#halves = new Uint16Array(data, start, size[0] * size[1] * layers * channels);
  }

  /** @param {boolean} isArray */
  texture(isArray) {
    const texture = isArray ? new DataArrayTexture(this.#halves, this.width, this.height, this.layers) : new DataTexture(this.#halves, this.width, this.height);
    const format = [RedFormat, RGFormat][this.channels - 1] ?? RGBAFormat;
    return Object.assign(texture, { format, type: HalfFloatType, minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true });
  }

  /**
   * A bilinear look-up, valid until the next call.
   * @param {number} layer
   * @param {number} u
   * @param {number} v
   */
  sample(layer, u, v) {
    const { width, height, channels, wraps } = this;
    const x = wraps ? (fract(u) + 1) * width - 0.5 : MathUtils.clamp(u * width - 0.5, 0, width - 1);
    const y = wraps ? (fract(v) + 1) * height - 0.5 : MathUtils.clamp(v * height - 0.5, 0, height - 1);
    this.#texel.fill(0);
    for (let corner = 0; corner < 4; corner++) {
      const column = Math.floor(x) + (corner & 1);
      const row = Math.floor(y) + (corner >> 1);
      const weight = (1 - Math.abs(column - x)) * (1 - Math.abs(row - y));
      const first = channels * ((layer * height + (row % height)) * width + (column % width));
      for (let channel = 0; channel < channels; channel++) {
        this.#texel[channel] += weight * DataUtils.fromHalfFloat(this.#halves[first + channel]);
      }
    }
    return this.#texel;
  }
}
