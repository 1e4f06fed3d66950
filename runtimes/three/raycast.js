// Where a ray meets the waves. It reads the queries, since the mesh gets its shape on the GPU.

import { Ray, Vector3 } from "three";

/** The most steps along a ray, and the halvings that then narrow a hit down. */
const STEPS = 400;
const HALVINGS = 16;

/**
 * The first crossing of the surface that `accepts` takes, from above or from below.
 * @param {import("three").Raycaster} raycaster
 * @param {import("three").Box3} box All of the surface lies in it.
 * @param {number} stride Metres in a step, at least.
 * @param {(point: Vector3) => number} rise How far a point lies above the surface.
 * @param {(point: Vector3) => boolean} accepts
 */
export function firstCrossing({ ray, near, far }, box, stride, rise, accepts) {
  const at = (/** @type {number} */ distance) => ray.at(distance, new Vector3());
  const entry = box.containsPoint(ray.origin) ? ray.origin : ray.intersectBox(box, new Vector3());
  if (!entry) return undefined;
  const exit = new Ray(ray.direction.clone().multiplyScalar(2 * box.getSize(new Vector3()).length()).add(entry), ray.direction.clone().negate()).intersectBox(box, new Vector3()) ?? entry;
  const [start, end] = [Math.max(entry.distanceTo(ray.origin), near), Math.min(exit.distanceTo(ray.origin), far)];
  let [before, wasAbove] = [start, rise(at(start)) > 0];
  for (let step = 0; step < STEPS && before < end; step++) {
    // Steps grow, so that a ray that skims an ocean reaches the horizon.
    const next = Math.min(before + stride + 0.03 * (before - start), end);
    const isAbove = rise(at(next)) > 0;
    let [from, to] = [before, next];
    for (let halving = 0; halving < HALVINGS && isAbove !== wasAbove; halving++) {
      const middle = (from + to) / 2;
      [from, to] = rise(at(middle)) > 0 === wasAbove ? [middle, to] : [from, middle];
    }
    if (isAbove !== wasAbove && accepts(at(to))) return { distance: to, point: at(to) };
    [before, wasAbove] = [next, isAbove];
  }
  return undefined;
}
