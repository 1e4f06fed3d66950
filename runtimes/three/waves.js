// A bake's surface on the CPU, as the sum of its sources. Positions are in the space of the water object.

import { Vector2, Vector3 } from "three";
import { Bands } from "./bands.js";
import { Body, bodyAt } from "./body.js";
import { Coast } from "./coast.js";
import { Flipbook } from "./flipbook.js";

/**
 * @typedef {object} Constants
 * @property {number} reach Metres from the level to the highest crest.
 * @property {number} spacing Metres between the vertices that carry these waves.
 * @property {number} cells From the middle of a ring of the mesh to its edge.
 * @property {number} period Seconds after which everything repeats.
 * @property {number[]} tile A flipbook's width and height in metres.
 * @property {number} duration Its seconds.
 * @property {boolean} loops
 * @property {boolean} crossFades
 * @property {number[]} scroll Whole tiles that a still scrolls in a period.
 * @property {import("./stored_map.js").Constants} shape Its height or displacement.
 * @property {import("./stored_map.js").Constants} heights The maps of wave bands.
 * @property {import("./stored_map.js").Constants} slopes
 * @property {number[]} bands Each band's tiles a metre, wavenumber, slope variance and share in the foam.
 * @property {number[]} motions Each band's whole tiles along x and z, and whole cycles, in an hour.
 * @property {number} peak The band of which the last three are copies.
 * @property {number} windSpeed The bake's own, in metres a second.
 * @property {number[]} winds The rows of `Bands.weather`, from no wind up.
 * @property {number} windStep Metres a second from one of those to the next.
 * @property {number} choppiness
 * @property {number} displacing The number of bands, from the first, that are high enough to move the others.
 * @property {import("./body.js").Constants[]} bodies The lakes and rivers of a scene.
 * @property {import("./coast.js").Constants[]} coasts None, or its ocean on a terrain.
 * @property {number} length The bytes that these describe.
 */

/** Fixed-point steps that undo the choppy displacement. */
const INVERSE_STEPS = 6;
/** Seconds before and after a moment, between which velocity is measured. */
const VELOCITY_STEP = 0.01;

export class Waves {
  /**
   * @param {Constants} constants
   * @param {ArrayBuffer} data
   */
  constructor(constants, data) {
    if (data.byteLength !== constants.length) throw new Error(`it has ${data.byteLength} of ${constants.length} bytes`);
    this.constants = constants;
    this.bands = new Bands(constants, data);
    this.flipbook = new Flipbook(constants, data);
    this.bodies = constants.bodies.map((own) => new Body(own, data));
    this.coast = constants.coasts.map((own) => new Coast(own, data)).at(0);
  }

  /**
   * The highest lake or river at a position, or on land the nearest. An ocean or a pool has none.
   * @param {Vector2} at
   */
  bodyAt(at) {
    const body = bodyAt(this.bodies, at);
    return body && this.coast?.prevails(body, at) ? undefined : body;
  }

  /** Metres from the level to the highest crest, in the bands' wind. */
  get reach() {
    return this.constants.reach + (this.bands.weather.at(-1) ?? 0);
  }

  /**
   * The flow of a river, also where it runs on into the ocean.
   * @param {Vector2} at
   */
  current(at) {
    const river = bodyAt(this.bodies, at);
    return river && river.shore(at) > 0 ? river.velocity(at).setY(0) : new Vector3();
  }

  /**
   * The water above a position, if the waves are `scale` times as high.
   * @param {Vector2} at
   * @param {number} seconds
   * @param {number} scale
   */
  probe(at, seconds, scale) {
    const [body, rest, { bands, flipbook }] = [this.bodyAt(at), at.clone(), this];
    const coast = body ? undefined : this.coast;
    const exposure = () => scale * (body?.exposure(rest) ?? 1);
    const swell = (step = 0) => coast?.play(rest, seconds + step, scale) ?? { offset: new Vector3(), drift: new Vector3() };
    const offset = (step = 0, isWhole = true) => {
      bands.cutoff = coast?.bedAt(rest).cutoff ?? 0;
      return bands.offset(rest, seconds + step, isWhole).add(flipbook.offset(rest, seconds + step)).multiplyScalar(exposure()).add(swell(step).offset);
    };
    for (let step = 0; step < INVERSE_STEPS; step++) {
      const { x, z } = offset(0, false);
      rest.set(at.x - x, at.y - z);
    }
    return {
      height: () => offset().y + (body?.level(at) ?? coast?.level ?? 0),
      normal() {
        bands.cutoff = coast?.bedAt(rest).cutoff ?? 0;
        const under = body?.slope(at) ?? coast?.slope(rest, seconds, scale) ?? new Vector2();
        const slope = bands.slope(rest, seconds, exposure()).add(flipbook.slope(rest, seconds, exposure())).add(under);
        return new Vector3(-slope.x, 1, -slope.y).normalize();
      },
      velocity: () => {
        const current = body?.velocity(at) ?? swell(-VELOCITY_STEP).drift.lerp(swell(VELOCITY_STEP).drift, 0.5).add(this.current(at));
        return offset(VELOCITY_STEP).sub(offset(-VELOCITY_STEP)).divideScalar(2 * VELOCITY_STEP).add(current);
      },
    };
  }
}
