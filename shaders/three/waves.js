// A bake's waves on the CPU, by the formulas of the shader.

import { DataUtils, Vector3 } from "three";

/**
 * @typedef {object} Constants
 * @property {number} reach Metres from the level to the highest crest.
 * @property {number} spacing Metres between the vertices that carry these waves.
 * @property {number} period Seconds after which everything repeats.
 * @property {number[]} size The width and height in texels of the copy of the shape.
 * @property {number} layers Its bands or frames.
 * @property {number[]} channels The channels of each of its maps: band height and slope, or a height, or a displacement.
 * @property {number[]} bands Each band's tiles a metre, wavenumber, slope variance and share in the foam.
 * @property {number[]} motions Each band's whole tiles along x and z, and whole cycles, in a period.
 * @property {number} choppiness
 * @property {number[]} tile A flipbook's width and height in metres.
 * @property {number} duration Its seconds.
 * @property {boolean} loops
 * @property {boolean} crossFades
 * @property {number[]} scroll Whole tiles that a still scrolls in a period.
 * @property {import("./body.js").Constants[]} [bodies] The lakes and rivers of a scene.
 */

/** Fixed-point steps that undo the choppy displacement. */
const INVERSE_STEPS = 5;

/** @param {number} value */
export const fract = (value) => value - Math.floor(value);

export class Waves {
  #texel = new Float64Array(4);
  #scratch = new Vector3();
  #states;
  #statesTime = NaN;

  /**
   * @param {Constants} constants
   * @param {ArrayBuffer} data The maps of the shape as half floats, one after another.
   */
  constructor(constants, data) {
    this.constants = constants;
    const texels = constants.size[0] * constants.size[1] * constants.layers;
    let end = 0;
    this.maps = constants.channels.map((channels) => {
      end += 2 * texels * channels;
      return new Uint16Array(data, end - 2 * texels * channels, texels * channels);
    });
    this.#states = new Float32Array(constants.bands.length);
  }

  /**
   * Each band's drift in tiles, and the cosine and sine of its phase.
   * @param {number} seconds
   */
  bandStates(seconds) {
    const { motions, period } = this.constants;
    for (let band = 0; 3 * band < motions.length && seconds !== this.#statesTime; band++) {
      const [x, z, cycles] = [0, 1, 2].map((part) => fract((motions[3 * band + part] * seconds) / period));
      this.#states.set([x, z, Math.cos(2 * Math.PI * cycles), Math.sin(2 * Math.PI * cycles)], 4 * band);
    }
    this.#statesTime = seconds;
    return this.#states;
  }

  /**
   * Metres that a still has scrolled.
   * @param {number} seconds
   */
  scrolled(seconds) {
    const { tile, scroll, period } = this.constants;
    return tile.map((side, axis) => side * fract((scroll[axis] * seconds) / period));
  }

  /**
   * Sets `target` to the metres that the water of a rest position has moved.
   * @param {{x: number, z: number}} rest
   * @param {number} seconds
   * @param {Vector3} target
   */
  offset({ x, z }, seconds, target) {
    const { bands, choppiness, layers, tile, duration, loops, crossFades, channels } = this.constants;
    target.set(0, 0, 0);
    for (let band = 0; 4 * band < bands.length; band++) {
      const wave = this.#band(band, x, z, seconds);
      const shift = choppiness / bands[4 * band + 1];
      target.set(target.x + shift * wave.x, target.y + wave.y, target.z + shift * wave.z);
    }
    if (bands.length > 0 || channels.length === 0) return target;
    const [scrollX, scrollZ] = this.scrolled(seconds);
    const now = fract(seconds / duration) * layers;
    const first = Math.min(Math.floor(now), layers - 1);
    const next = loops ? (first + 1) % layers : Math.min(first + 1, layers - 1);
    const share = crossFades ? now - first : 0;
    for (const [layer, weight] of [[first, 1 - share], [next, share]]) {
      const texel = this.#sample(0, layer, (x - scrollX) / tile[0], (z - scrollZ) / tile[1]);
      target.addScaledVector(channels[0] === 1 ? this.#scratch.set(0, texel[0], 0) : this.#scratch.fromArray(texel), weight);
    }
    return target;
  }

  /**
   * Where the water that is now above a position lies at rest, if the waves are `scale` times as high.
   * @param {number} x
   * @param {number} z
   * @param {number} seconds
   * @param {number} scale
   */
  restPosition(x, z, seconds, scale) {
    const rest = { x, z };
    const offset = new Vector3();
    for (let step = 0; step < INVERSE_STEPS; step++) {
      this.offset(rest, seconds, offset);
      rest.x = x - scale * offset.x;
      rest.z = z - scale * offset.z;
    }
    return rest;
  }

  /**
   * Sets `target` to the unit normal of the water of a rest position.
   * @param {{x: number, z: number}} rest
   * @param {number} seconds
   * @param {number} scale
   * @param {Vector3} target
   */
  normal({ x, z }, seconds, scale, target) {
    const { bands, choppiness, spacing } = this.constants;
    if (bands.length === 0) {
      const [alongZ, alongX] = [new Vector3(0, 0, spacing), new Vector3(spacing, 0, 0)].map((step) => {
        const after = this.offset({ x: x + step.x, z: z + step.z }, seconds, new Vector3());
        const before = this.offset({ x: x - step.x, z: z - step.z }, seconds, target);
        return after.sub(before).multiplyScalar(scale / 2).add(step);
      });
      return target.crossVectors(alongZ, alongX).normalize();
    }
    target.set(0, 1, 0);
    for (let band = 0; 4 * band < bands.length; band++) {
      const wave = this.#band(band, x, z, seconds);
      wave.y *= 0.75 * choppiness * bands[4 * band + 1];
      target.addScaledVector(wave, -scale);
    }
    return target.setY(Math.max(target.y, 0.4)).normalize();
  }

  /**
   * One band's slope (x and z) and height (y), valid until the next call.
   * @param {number} band
   * @param {number} x
   * @param {number} z
   * @param {number} seconds
   */
  #band(band, x, z, seconds) {
    const states = this.bandStates(seconds);
    const u = x * this.constants.bands[4 * band] - states[4 * band];
    const v = z * this.constants.bands[4 * band] - states[4 * band + 1];
    const cos = states[4 * band + 2];
    const sin = states[4 * band + 3];
    const heights = this.#sample(0, band, u, v);
    const height = heights[0] * cos + heights[1] * sin;
    const slopes = this.#sample(1, band, u, v);
    return this.#scratch.set(slopes[0] * cos + slopes[2] * sin, height, slopes[1] * cos + slopes[3] * sin);
  }

  /**
   * A bilinear, wrapping look-up, valid until the next call.
   * @param {number} map
   * @param {number} layer
   * @param {number} u
   * @param {number} v
   */
  #sample(map, layer, u, v) {
    const [width, height] = this.constants.size;
    const channels = this.constants.channels[map];
    const x = fract(u) * width + width - 0.5;
    const y = fract(v) * height + height - 0.5;
    this.#texel.fill(0);
    for (let corner = 0; corner < 4; corner++) {
      const column = Math.floor(x) + (corner & 1);
      const row = Math.floor(y) + (corner >> 1);
      const weight = (1 - Math.abs(column - x)) * (1 - Math.abs(row - y));
      const first = channels * ((layer * height + (row % height)) * width + (column % width));
      for (let channel = 0; channel < channels; channel++) {
        this.#texel[channel] += weight * DataUtils.fromHalfFloat(this.maps[map][first + channel]);
      }
    }
    return this.#texel;
  }
}
