// One hull's way through one water, cut into legs wherever its velocity changes. Positions are offsets from the water, along the world's axes.

import { Vector2 } from "three";
import { GRAVITY, WAKE_LIFE } from "./kelvin.js";

const MAX_LEGS = 20;
/** Metres a second. Anything faster has been put there. */
const FASTEST = 150;

export class Track {
  beam = 1;
  length = 1;
  #velocity = new Vector2();

  /**
   * @param {Vector2} place
   * @param {number} time
   */
  constructor(place, time) {
    /** The hull now, and then where each leg began, the newest first. Each tells whether the leg that ends there was in the water. */
    this.knots = [true, false].map((isWet) => ({ place: place.clone(), time, isWet }));
  }

  /**
   * Adds a step. Returns whether any of its wake is left.
   * @param {Vector2} place
   * @param {number} time
   * @param {boolean} isInWater
   */
  follow(place, time, isInWater) {
    const { knots } = this;
    const [seconds, lasted, unit] = [time - knots[0].time, knots[0].time - knots[1].time, Math.sqrt(this.length / GRAVITY)];
    if (seconds <= 0) return seconds > -0.1;
    const step = place.clone().sub(knots[0].place).divideScalar(seconds);
    const hasJumped = step.length() > FASTEST;
    this.#velocity.lerp(step, hasJumped ? 0 : 1 - Math.exp(-seconds / (0.1 + 0.2 * unit)));
    const hasTurned = lasted > 0.5 * unit && this.#velocity.distanceTo(this.#leg(0)) > 0.09 * this.#velocity.length() + 0.025 * GRAVITY * unit;
    const isWet = isInWater && !hasJumped;
    knots.splice(0, hasTurned || isWet !== knots[0].isWet || lasted > WAKE_LIFE * unit ? 0 : 1, { place: place.clone(), time, isWet });
    while (knots.length > MAX_LEGS + 1 || time - knots[knots.length - 2].time > (WAKE_LIFE * unit) / 0.8) knots.pop();
    return knots.slice(0, -1).some((knot) => knot.isWet);
  }

  /**
   * The legs that make waves. One fades as its beam shrinks.
   * @param {number} now
   * @returns {import("./kelvin.js").Rows[]}
   */
  rows(now) {
    const { knots, beam, length } = this;
    const progress = Math.min((knots[0].time - knots[1].time) / (knots[1].time - (knots[2] ?? knots[1]).time + 1e-6), 1);
    return knots.slice(0, -1).flatMap(({ place, time, isWet }, leg) => {
      const [velocity, kept] = [this.#leg(leg), Math.min(0.2 * (MAX_LEGS - leg - progress), 1)];
      if (!isWet || kept <= 0 || velocity.length() <= 0.05 * Math.sqrt(GRAVITY * length)) return [];
      const { x, y } = place.clone().addScaledVector(velocity, now - time);
      return [[x, y, velocity.x, velocity.y, leg > 0 ? Math.max(now - time, 0) : 0, Math.max(now - knots[leg + 1].time, 0), kept * beam, length]];
    });
  }

  /**
   * A leg's velocity through the water.
   * @param {number} leg
   */
  #leg(leg) {
    const [end, start] = this.knots.slice(leg);
    return end.place.clone().sub(start.place).divideScalar(Math.max(end.time - start.time, 1e-6));
  }
}
