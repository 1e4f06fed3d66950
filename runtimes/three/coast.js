// An ocean on a terrain, by the formulas of swell.glsl. Positions are in the space of the water object.

import { MathUtils, Vector2, Vector3 } from "three";
import { StoredMap, fract } from "./stored_map.js";

/**
 * @typedef {object} Constants
 * @property {number} level
 * @property {number[]} uniforms As coast.glsl names them.
 * @property {import("./stored_map.js").Constants} bed The depth at rest, and the cutoff of the wind's waves.
 * @property {import("./stored_map.js").Constants} swell
 */

const GRAVITY = 9.81;
const TAU = 2 * Math.PI;
/** Metres into its bank up to which a lake or river is still the water, and not the ocean. */
const BANK = 2;
const { clamp, lerp, smoothstep } = MathUtils;
const ORIGIN = new Vector2();

export class Coast {
  /**
   * @param {Constants} constants
   * @param {ArrayBuffer} data
   */
  constructor({ level, uniforms, bed, swell }, data) {
    this.level = level;
    this.uniforms = uniforms;
    this.bed = new StoredMap(bed, data);
    this.swell = new StoredMap(swell, data);
  }

  /** @param {Vector2} at */
  bedAt(at) {
    const [depth, cutoff] = this.bed.sample(0, this.#share(at.x, 0), this.#share(at.y, 1));
    return { depth, cutoff };
  }

  /**
   * Whether the water at a position is the ocean, and not this lake or river.
   * @param {import("./body.js").Body} body
   * @param {Vector2} at
   */
  prevails(body, at) {
    return body.shore(at) < -BANK || (body.level(at) < this.level + 0.02 && this.bedAt(at).depth > 0);
  }

  /**
   * Metres that a swell `scale` times as high has moved the water of a rest position, and the velocity at which the surf carries it.
   * @param {Vector2} rest
   * @param {number} seconds
   * @param {number} scale
   */
  play(rest, seconds, scale) {
    const { uniforms } = this;
    const [u, v] = [this.#share(rest.x, 0), 0.5 * clamp(this.#share(rest.y, 1), uniforms[10], 1 - uniforms[10])];
    const texels = [...this.swell.sample(0, u, v), ...this.swell.sample(0, u, v + 0.5)];
    const sum = new Vector2(1e-6, 0);
    for (let wave = 0; wave < 3; wave++) {
      const [alongX, alongZ, amplitude, frequency] = uniforms.slice(12 + 4 * wave);
      const angle = TAU * fract(alongX * rest.x + alongZ * rest.y - frequency * seconds);
      sum.addScaledVector(new Vector2().fromArray(texels, 2 * wave).rotateAround(ORIGIN, angle), scale * amplitude);
    }
    const [heading, depth, phasor] = [new Vector3(texels[6], 0, texels[7]), Math.max(this.bedAt(rest).depth, 0.001), sum.clone().normalize()];
    const ratio = (2 * sum.length()) / depth;
    const [height, breaking] = [depth * Math.min(ratio, 0.7), smoothstep(ratio, 0.55, 0.8)];
    const peaking = Math.min(0.95 * ratio, 0.72) * Math.min(heading.length(), 1);
    const peaked = new Vector2(phasor.x - peaking, phasor.y);
    const profile = peaked.multiplyScalar((1 - peaking * peaking) / peaked.lengthSq()).rotateAround(ORIGIN, 1.1 * smoothstep(ratio, 0.35, 0.8)).x;
    const [age, runup] = [fract(-phasor.angle() / TAU), 0.6 * sum.length()];
    const swash = smoothstep(age, 0, 0.28) * (1 - smoothstep(age, 0.2, 1)) - 0.12;
    const lift = lerp(runup * swash, 0.5 * height * profile, smoothstep(depth, 0, 1.5 * runup));
    const orbit = (1 - peaking) / Math.sqrt(clamp(uniforms[8] * depth, 0.1, 1));
    const speed = Math.sqrt(GRAVITY * (height + 0.3 * runup)) * (0.12 + 0.35 * Math.max(profile, 0));
    return {
      offset: heading.clone().multiplyScalar(0.5 * height * (0.45 * breaking * profile - orbit * phasor.y)).setY(lift),
      drift: heading.multiplyScalar(breaking * speed),
    };
  }

  /**
   * @param {Vector2} rest
   * @param {number} seconds
   * @param {number} scale
   */
  slope(rest, seconds, scale) {
    const moved = (x = 0, z = 0) => this.play(new Vector2(x, z).add(rest), seconds, scale).offset.add(new Vector3(x, 0, z));
    const [here, stride] = [moved(), this.uniforms[9]];
    const { x, y, z } = moved(0, stride).sub(here).cross(moved(stride, 0).sub(here)).normalize();
    return new Vector2(-x, -z).divideScalar(Math.max(y, 0.3));
  }

  /**
   * @param {number} place
   * @param {number} axis
   */
  #share(place, axis) {
    return 0.5 + (0.5 * (place - this.uniforms[axis])) / this.uniforms[2 + axis];
  }
}
