// Endless water on the CPU, by the formulas of the shader.

import { MathUtils, Vector2, Vector3 } from "three";
import { StoredMap, fract } from "./stored_map.js";

/** Seconds after which the bands repeat. */
const PERIOD = 3600;
/** With the three long ones of a strong wind, which are copies of the highest. */
export const MAX_BANDS = 19;

export class Bands {
  /** The sums leave out waves with a lower wavenumber than this, as in a lee. */
  cutoff = 0;
  /** @type {number[]} In this wind: each band's gain, wb_wind, wb_spindrift, and how much higher its crests reach. */
  weather = Array(6).fill(0);
  #wind = NaN;
  #constants;
  #states = new Float32Array(4 * MAX_BANDS);
  #statesTime = NaN;

  /**
   * @param {import("./waves.js").Constants} constants
   * @param {ArrayBuffer} data
   */
  constructor(constants, data) {
    this.#constants = constants;
    this.heights = new StoredMap(constants.heights, data);
    this.slopes = new StoredMap(constants.slopes, data);
  }

  /** @param {number} wind Metres a second, for the calls that follow. */
  blow(wind) {
    const { bands, winds, windStep } = this.#constants;
    if (wind === this.#wind || winds.length === 0) return;
    const width = bands.length / 4 + 6;
    const row = MathUtils.clamp(wind / windStep || 0, 0, winds.length / width - 1.000001);
    const first = Math.floor(row) * width;
    this.weather = winds.slice(first, first + width).map((number, at) => MathUtils.lerp(number, winds[first + width + at], fract(row)));
    [this.#wind, this.#statesTime] = [wind, NaN];
  }

  /**
   * Each band's drift in tiles, and the cosine and sine of its phase, times its gain.
   * @param {number} seconds
   */
  states(seconds) {
    for (let band = 0; band < this.weather.length - 6 && seconds !== this.#statesTime; band++) {
      const [x, z, cycles] = [0, 1, 2].map((part) => fract((this.#constants.motions[3 * band + part] * seconds) / PERIOD));
      this.#states.set([x, z, this.weather[band] * Math.cos(2 * Math.PI * cycles), this.weather[band] * Math.sin(2 * Math.PI * cycles)], 4 * band);
    }
    this.#statesTime = seconds;
    return this.#states;
  }

  /**
   * Metres that the water of a rest position has moved, by all bands or by those that are high enough to move the others.
   * @param {Vector2} rest
   * @param {number} seconds
   * @param {boolean} isWhole
   */
  offset(rest, seconds, isWhole) {
    const { bands, choppiness, displacing } = this.#constants;
    const shift = (/** @type {number} */ band) => choppiness / bands[4 * band + 1];
    return this.#sum(rest, seconds, isWhole ? this.slopes.layers : displacing, shift, () => 1);
  }

  /**
   * The slope of waves that are `scale` times as high.
   * @param {Vector2} rest
   * @param {number} seconds
   * @param {number} scale
   */
  slope(rest, seconds, scale) {
    const { bands, choppiness } = this.#constants;
    const { x, y, z } = this.#sum(rest, seconds, this.slopes.layers, () => scale, (band) => scale * choppiness * bands[4 * band + 1]);
    return new Vector2(x, z).divideScalar(Math.max(1 - 0.75 * y, 0.4));
  }

  /**
   * The weighted sum of the first bands' slopes (x and z) and heights (y), and of the long ones'.
   * @param {Vector2} rest
   * @param {number} seconds
   * @param {number} count
   * @param {(band: number) => number} slopeWeight
   * @param {(band: number) => number} heightWeight
   */
  #sum(rest, seconds, count, slopeWeight, heightWeight) {
    const [states, sum] = [this.states(seconds), new Vector3()];
    for (let band = 0; band < this.weather.length - 6; band++) {
      if (this.weather[band] <= 1e-4 || (band >= count && band < this.slopes.layers)) continue;
      const layer = band < this.slopes.layers ? band : this.#constants.peak;
      const tiles = this.#constants.bands[4 * band];
      const [u, v] = [rest.x * tiles - states[4 * band], rest.y * tiles - states[4 * band + 1]];
      const share = MathUtils.smoothstep(this.#constants.bands[4 * band + 1] / (this.cutoff + 1e-6), 0.5, 1.5);
      const [cos, sin] = [share * states[4 * band + 2], share * states[4 * band + 3]];
      const [heights, slopes] = [this.heights.sample(layer, u, v), this.slopes.sample(layer, u, v)];
      sum.x += slopeWeight(band) * (slopes[0] * cos + slopes[2] * sin);
      sum.y += heightWeight(band) * (this.#constants.bands[4 * layer] / tiles) * (heights[0] * cos + heights[1] * sin);
      sum.z += slopeWeight(band) * (slopes[1] * cos + slopes[3] * sin);
    }
    return sum;
  }
}
