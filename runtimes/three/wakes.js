// The wakes and splashes in one water. Positions are offsets from it, along the world's axes.

import { MathUtils, Object3D } from "three";
import { GRAVITY, RING_LIFE, heightAt } from "./kelvin.js";
import { Track } from "./track.js";

/** @typedef {import("three").Vector2} Vector2 */
/** @typedef {import("./kelvin.js").Rows} Rows */

/** The legs and splashes that the shader takes. */
const MAX_DRAWN = 64;
const MAX_SPLASHES = 32;

/** types.d.ts documents it. */
export class Wake extends Object3D {
  /** @param {{size?: readonly number[]}} [options] */
  constructor({ size = [1, 1, 1] } = {}) {
    super();
    this.size = size;
  }

  /** @param {this} source */
  copy(source, recursive = true) {
    return Object.assign(super.copy(source, recursive), { size: source.size });
  }
}

export class Wakes {
  /** @type {Map<Wake, Track>} */
  #tracks = new Map();
  /** @type {{at: import("three").Vector3, start: number, radius: number}[]} */
  #splashes = [];

  get isEmpty() {
    return this.#tracks.size + this.#splashes.length === 0;
  }

  get hasSplashes() {
    return this.#splashes.length > 0;
  }

  /**
   * @param {Map<Wake, Vector2>} hulls The place of each that is in the water.
   * @param {number} time
   * @param {(place: Vector2) => Vector2} current
   */
  follow(hulls, time, current) {
    for (const [wake, place] of hulls) {
      const [beam, length] = [wake.size[0], wake.size[2]].map((side) => Math.max(side, 0.01)).sort((a, b) => a - b);
      this.#tracks.set(wake, Object.assign(this.#tracks.get(wake) ?? new Track(place, time), { beam, length }));
    }
    for (const [wake, track] of this.#tracks) {
      const [head] = track.knots;
      for (const { place } of time > head.time ? track.knots : []) place.addScaledVector(current(place), time - head.time);
      if (!track.follow(hulls.get(wake) ?? head.place, time, hulls.has(wake))) this.#tracks.delete(wake);
    }
    this.#splashes = this.#splashes.filter(({ start, radius }) => time - start < RING_LIFE * Math.sqrt(radius / GRAVITY));
  }

  /**
   * @param {import("three").Vector3} at
   * @param {number} start
   * @param {number} strength
   */
  splash(at, start, strength) {
    this.#splashes = [...this.#splashes, { at, start, radius: 0.1 * Math.sqrt(strength) }].slice(-MAX_SPLASHES);
  }

  /**
   * @param {Vector2} at
   * @param {number} time
   * @param {Vector2} [hull] One that is here does not feel the waves that it is making.
   */
  height(at, time, hull) {
    let sum = this.#rings(time).reduce((total, rows) => total + heightAt(at, rows), 0);
    for (const track of this.#tracks.values()) {
      const isOwn = hull && track.knots[0].place.distanceTo(hull) < 0.9 * track.beam;
      for (const rows of track.rows(time)) sum += (isOwn ? MathUtils.smoothstep(rows[4] / Math.sqrt(track.length / GRAVITY), 1, 3) : 1) * heightAt(at, rows);
    }
    return sum;
  }

  /**
   * The shader's wb_wakes. If there are too many, those that are farthest and oldest fade.
   * @param {number} time
   * @param {Vector2} eye
   */
  rows(time, eye) {
    const rank = (/** @type {Rows} */ [x, z, , , ended]) => (Math.hypot(x - eye.x, z - eye.y) + 10) * (1 + ended);
    const all = [...this.#rings(time), ...[...this.#tracks.values()].flatMap((track) => track.rows(time))].sort((a, b) => rank(a) - rank(b));
    return all.slice(0, MAX_DRAWN).flatMap((rows) => {
      if (all.length > MAX_DRAWN) rows[rows[7] > 0 ? 6 : 5] *= MathUtils.clamp(4 * (rank(all[MAX_DRAWN]) / rank(rows) - 1), 0.01, 1);
      return rows;
    });
  }

  /**
   * @param {number} time
   * @returns {Rows[]}
   */
  #rings(time) {
    return this.#splashes.filter(({ start }) => time > start).map(({ at, start, radius }) => [at.x, at.z, at.y, 0, time - start, 1, radius, 0]);
  }
}
