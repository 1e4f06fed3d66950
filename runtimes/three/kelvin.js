// The heights of wakes and splashes, by the formulas of the shader's wb_leg and wb_ring.

import { MathUtils } from "three";

/** @typedef {[number, number, number, number, number, number, number, number]} Rows A leg's or a splash's two rows of wb_wakes. */

export const GRAVITY = 9.81;
/** In units of the root of a length over gravity. */
export const WAKE_LIFE = 22;
export const RING_LIFE = 40;
const { clamp, smoothstep } = MathUtils;

/** @param {number} radians */
function spectrum(radians) {
  return radians ** 1.5 * Math.exp(-0.5 * radians ** 2);
}

/**
 * @param {import("three").Vector2} at
 * @param {Rows} rows
 */
export function heightAt(at, [x, z, east, south, ended, began, beam, length]) {
  if (length === 0) return began * ring(Math.hypot(at.x - x, at.y - z) / beam + 0.001, ended, beam);
  const speed = Math.hypot(east, south);
  const [behind, aside] = [0.42 * length - ((at.x - x) * east + (at.y - z) * south) / speed, ((at.x - x) * south - (at.y - z) * east) / speed];
  if (behind < -2 * beam || Math.abs(aside) > 0.54 * behind + 2.54 * beam) return 0;
  const [unit, radius] = [Math.sqrt(length / GRAVITY), Math.min(0.35 * beam, (0.45 * speed ** 2) / GRAVITY)];
  const share = (/** @type {number} */ age) => smoothstep(age / Math.max(ended, 1e-6), 0.8, 1.25) - smoothstep(age / Math.max(began, 1e-6), 0.8, 1.25);
  const [tip, longest] = [Math.max(behind + radius, 0.001), GRAVITY / speed ** 2];
  const [inside, sharpness] = [1 - 8 * (aside / tip) ** 2, Math.max((0.204 * longest * tip) ** 0.667, 1.6)];
  const [tail, spread] = [clamp(1 + 0.5 * sharpness * inside, 0, 1), tip * Math.sqrt(Math.hypot(inside, 1 / sharpness)) + beam];
  const [divergent, transverse] = [-1, 1].map((branch) => {
    const travelled = 0.5 * tip * (3 + branch * Math.sqrt(Math.max(inside, 0)));
    const [away, age] = [Math.hypot(tip - travelled, aside) + 1e-4, travelled / speed];
    const wavenumber = 0.25 * longest * (travelled / away) ** 2;
    const amplitude = share(age) * Math.max(1 - age / (WAKE_LIFE * unit), 0) * spectrum(Math.min(wavenumber * radius, 6));
    return amplitude * Math.sqrt((away * beam) / (travelled * spread)) * Math.sin(wavenumber * away + (branch * Math.PI) / 4);
  });
  const heap = share(0.6 * unit) * Math.exp((-4 * (behind ** 2 + aside ** 2)) / beam ** 2);
  return smoothstep(speed / (GRAVITY * unit), 0.05, 0.25) * radius * (0.4 * heap + 3.2 * tail ** 2 * smoothstep(tip, 0, 1.5 * radius) * (divergent + transverse));
}

/**
 * @param {number} away In radii.
 * @param {number} age
 * @param {number} radius
 */
function ring(away, age, radius) {
  const now = age * Math.sqrt(GRAVITY / radius);
  const radians = Math.min(0.25 * (now / away) ** 2, 6);
  return ((-4 * radius * spectrum(radians) * smoothstep(radians, 0.03, 0.12) * Math.max(1 - now / RING_LIFE, 0)) / (away + 1)) * Math.sin(radians * away);
}
